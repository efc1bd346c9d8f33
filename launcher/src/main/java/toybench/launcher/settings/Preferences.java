package toybench.launcher.settings;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.SaveFile;
import toybench.launcher.store.Settings;
import toybench.ui.game.Comfort;
import toybench.ui.text.Language;

/** The settings as properties. A change is saved shortly after it is made. */
public final class Preferences implements Comfort {
  /** Long enough that dragging a slider saves once. */
  private static final Duration SAVE_DELAY = Duration.millis(400);

  private final SaveFile<Settings> file;
  private final PauseTransition saveSoon = new PauseTransition(SAVE_DELAY);
  private final ObjectProperty<Language> language = new SimpleObjectProperty<>();
  private final DoubleProperty musicVolume = new SimpleDoubleProperty();
  private final DoubleProperty effectsVolume = new SimpleDoubleProperty();
  private final BooleanProperty muted = new SimpleBooleanProperty();
  private final ObjectProperty<Settings.Switch> reducedMotion = new SimpleObjectProperty<>();
  private final BooleanProperty shake = new SimpleBooleanProperty();
  private final BooleanProperty rumble = new SimpleBooleanProperty();
  private final ObjectProperty<Settings.Switch> touchControls = new SimpleObjectProperty<>();
  private final BooleanProperty fullScreen = new SimpleBooleanProperty();
  private final ObjectProperty<Settings.Graphics> graphics = new SimpleObjectProperty<>();
  private final BooleanProperty shareUsage = new SimpleBooleanProperty();
  private final SortedMap<String, SortedMap<String, String>> options;
  private final SortedMap<String, SortedMap<String, List<String>>> keys;
  private @Nullable Language chosenLanguage;
  private boolean unsaved;

  /** Read by the thread that sends. */
  private volatile Settings.UsageSharing usage;

  public Preferences(SaveFile<Settings> file) {
    this.file = file;
    Settings saved = file.value();
    chosenLanguage = saved.language();
    options = new TreeMap<>(saved.options());
    keys = new TreeMap<>(saved.keys());
    load(language, Objects.requireNonNullElse(chosenLanguage, Language.of(Locale.getDefault())));
    load(musicVolume, saved.musicVolume());
    load(effectsVolume, saved.effectsVolume());
    load(muted, saved.muted());
    load(reducedMotion, saved.reducedMotion());
    load(shake, saved.shake());
    load(rumble, saved.rumble());
    load(touchControls, saved.touchControls());
    load(fullScreen, saved.fullScreen());
    load(graphics, Objects.requireNonNullElse(saved.quality(), Settings.Graphics.AUTO));
    usage = saved.usage();
    load(shareUsage, usage.optIn());
    shareUsage.addListener((_, _, optIn) ->
        usage =
            new Settings.UsageSharing(optIn, saved.usage().projectKey(), saved.usage().address()));
    language.addListener((_, _, chosen) -> chosenLanguage = chosen);
    saveSoon.setOnFinished(_ -> save());
  }

  public ObjectProperty<Language> language() {
    return language;
  }

  public DoubleProperty musicVolume() {
    return musicVolume;
  }

  public DoubleProperty effectsVolume() {
    return effectsVolume;
  }

  public BooleanProperty muted() {
    return muted;
  }

  public ObjectProperty<Settings.Switch> reducedMotionSwitch() {
    return reducedMotion;
  }

  public BooleanProperty shakeSwitch() {
    return shake;
  }

  public BooleanProperty rumble() {
    return rumble;
  }

  public ObjectProperty<Settings.Switch> touchControls() {
    return touchControls;
  }

  public BooleanProperty fullScreen() {
    return fullScreen;
  }

  public ObjectProperty<Settings.Graphics> graphics() {
    return graphics;
  }

  public BooleanProperty shareUsage() {
    return shareUsage;
  }

  public Settings.UsageSharing usage() {
    return usage;
  }

  @Override
  public boolean reducedMotion() {
    return reducedMotion.get().isOn(Platform.getPreferences().isReducedMotion());
  }

  @Override
  public boolean shake() {
    return shake.get() && !reducedMotion();
  }

  public Map<String, String> options(String gameId) {
    return options.getOrDefault(gameId, Collections.emptySortedMap());
  }

  public void rememberOptions(String gameId, SortedMap<String, String> chosen) {
    options.put(gameId, chosen);
    changed();
  }

  /** The names of the keys of each action that the user has rebound in a game. */
  public Map<String, List<String>> keys(String gameId) {
    return keys.getOrDefault(gameId, Collections.emptySortedMap());
  }

  public void rememberKeys(String gameId, SortedMap<String, List<String>> rebound) {
    keys.put(gameId, rebound);
    changed();
  }

  /** Saves now what would have been saved shortly. */
  public void save() {
    saveSoon.stop();
    if (unsaved) {
      unsaved = false;
      file.update(_ ->
          new Settings(
              chosenLanguage,
              musicVolume.get(),
              effectsVolume.get(),
              muted.get(),
              reducedMotion.get(),
              shake.get(),
              rumble.get(),
              touchControls.get(),
              fullScreen.get(),
              graphics.get() == Settings.Graphics.AUTO ? null : graphics.get(),
              usage,
              options,
              keys));
    }
  }

  private <T> void load(Property<T> property, T saved) {
    property.setValue(saved);
    property.addListener((_, _, _) -> changed());
  }

  private void changed() {
    unsaved = true;
    saveSoon.playFromStart();
  }
}
