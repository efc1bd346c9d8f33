package toybench.launcher.store;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.ui.text.Language;

/**
 * The settings file.
 *
 * @param language left out until the user chooses one, so that it follows the system's
 * @param quality left out while it follows the frame rate
 * @param options the last choices in each game, by game and option
 * @param keys the keys that differ from the defaults, by game and action
 */
public record Settings(
    @Nullable Language language,
    @Range(min = 0, max = 1, help = "Volume of the music") double musicVolume,
    @Range(min = 0, max = 1, help = "Volume of the effects") double effectsVolume,
    boolean muted,
    Switch reducedMotion,
    boolean shake,
    boolean rumble,
    Switch touchControls,
    boolean fullScreen,
    @Nullable Graphics quality,
    UsageSharing usage,
    SortedMap<String, SortedMap<String, String>> options,
    SortedMap<String, SortedMap<String, List<String>>> keys) {

  public static final DocumentType<Settings> TYPE =
      new DocumentType<>("toybench/settings", 1, Settings.class);

  public static final Settings DEFAULTS =
      new Settings(
          null,
          0.85,
          0.85,
          false,
          Switch.AUTO,
          true,
          true,
          Switch.AUTO,
          false,
          null,
          new UsageSharing(false, "", "https://us.i.posthog.com/batch/"),
          Collections.emptySortedMap(),
          Collections.emptySortedMap());

  /**
   * Whether and where usage events are sent.
   *
   * @param projectKey a PostHog project's public key
   * @param address of its batch capture endpoint
   */
  public record UsageSharing(boolean optIn, String projectKey, String address) {
    public boolean sends() {
      return optIn && !projectKey.isBlank();
    }
  }

  /** How much effort goes into the picture. */
  public enum Graphics {
    AUTO,
    LOW,
    MEDIUM,
    HIGH;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A setting that can be left to the system. */
  public enum Switch {
    AUTO,
    ON,
    OFF;

    public boolean isOn(boolean automatically) {
      return this == AUTO ? automatically : this == ON;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
