package toybench.games.lightkeeper.rules.spec;

import java.util.Locale;
import java.util.SortedMap;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * A boss's file.
 *
 * @param name by language code
 */
public record BossSpec(
    SortedMap<String, String> name,
    Style style,
    @Range(min = 1, max = 30, help = "Hits that it takes") int hits,
    @Range(min = 10, max = 900, unit = "px/s", help = "Speed of its main attack") double speed,
    @Range(min = 0.1, max = 5, unit = "s", help = "Warning before an attack") double windup,
    @Range(min = 0.2, max = 10, unit = "s", help = "Time that it lies open") double open) {

  public static final ContentKind<BossSpec> KIND =
      new ContentKind<>(
          "bosses/", new DocumentType<>("toybench/lightkeeper/boss", 1, BossSpec.class));

  /** Which fight it is, and which pictures it wears. */
  public enum Style {
    BOAR,
    MOTH,
    FOREMAN,
    STORM;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
