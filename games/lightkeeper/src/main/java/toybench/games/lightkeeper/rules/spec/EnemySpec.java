package toybench.games.lightkeeper.rules.spec;

import java.util.Locale;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * An enemy's file.
 *
 * @param sprite which of the game's pictures it wears, such as {@code beetle}
 * @param spiky whether landing on it hurts; a dash beats any enemy
 */
public record EnemySpec(
    Gait gait,
    String sprite,
    boolean spiky,
    @Range(min = 4, max = 56, unit = "px", help = "Width of its body") int width,
    @Range(min = 4, max = 56, unit = "px", help = "Height of its body") int height,
    @Range(min = 1, max = 500, unit = "px/s", help = "Its speed, or that of its shots")
        double speed,
    @Range(min = 0.2, max = 10, unit = "s", help = "Time for a hop, a wing beat or a shot")
        double beat,
    @Range(min = 0, max = 100, unit = "px", help = "Height of a hop or a swoop") double sway) {

  public static final ContentKind<EnemySpec> KIND =
      new ContentKind<>(
          "enemies/", new DocumentType<>("toybench/lightkeeper/enemy", 1, EnemySpec.class));

  /** How an enemy gets about. */
  public enum Gait {
    WALK,
    HOP,
    FLY,
    /** On a thread. */
    HANG,
    SHOOT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
