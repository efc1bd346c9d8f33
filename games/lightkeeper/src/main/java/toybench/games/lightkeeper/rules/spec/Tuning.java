package toybench.games.lightkeeper.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * The numbers of {@code game.json}. A tile is 14 px.
 *
 * @param story the ids of the levels that are played in order; the last ends the game
 */
public record Tuning(
    PlayerRules player,
    WallRules wall,
    DashRules dash,
    HealthRules health,
    WorldRules world,
    PlusRules plus,
    ScoreRules score,
    List<String> story) {

  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/lightkeeper/game", 1, Tuning.class));

  /** Running and jumping. */
  public record PlayerRules(
      @Range(min = 1, max = 600, unit = "px/s", help = "Top running speed") double runSpeed,
      @Range(min = 10, max = 20_000, unit = "px/s²", help = "How quickly it starts and stops")
          double acceleration,
      @Range(min = 0, max = 1, help = "Share of that left in the air") double airControl,
      @Range(min = 100, max = 6000, unit = "px/s²", help = "Gravity") double gravity,
      @Range(min = 20, max = 800, unit = "px/s", help = "Fastest fall") double fallSpeed,
      @Range(min = 0, max = 800, unit = "px/s", help = "Upward speed of a jump") double jumpSpeed,
      @Range(min = 0, max = 1, unit = "s", help = "How long a held jump keeps its speed")
          double jumpHold,
      @Range(
              min = 0,
              max = 300,
              unit = "px/s",
              help = "Under this speed, a held jump has half gravity")
          double hangBelow,
      @Range(min = 0, max = 0.5, unit = "s", help = "Time to jump after leaving a ledge")
          double coyoteTime,
      @Range(min = 0, max = 0.5, unit = "s", help = "How early a jump may be pressed")
          double jumpBuffer,
      @Range(min = 0, max = 9, unit = "px", help = "How far it is nudged round a corner")
          int cornerCorrection) {}

  /** Sliding down walls and jumping off them. */
  public record WallRules(
      @Range(
              min = 0,
              max = 800,
              unit = "px/s",
              help = "Outward speed of a wall jump; 0 turns them off")
          double jumpSpeed,
      @Range(min = 1, max = 14, unit = "px", help = "How near a wall must be") int reach,
      @Range(min = 0, max = 1, unit = "s", help = "How long a wall jump steers") double steering,
      @Range(min = 1, max = 800, unit = "px/s", help = "Speed of a slide") double slideSpeed) {}

  /** The dash. */
  public record DashRules(
      @Range(min = 0, max = 3, help = "Dashes between landings; 0 turns them off") int charges,
      @Range(min = 0, max = 1200, unit = "px/s", help = "Speed of a dash") double speed,
      @Range(min = 0.02, max = 1, unit = "s", help = "Length of a dash") double seconds,
      @Range(min = 0, max = 0.3, unit = "s", help = "Freeze before it") double freeze,
      @Range(min = 0, max = 5, unit = "s", help = "Wait after it") double cooldown,
      @Range(min = 0, max = 0.5, unit = "s", help = "How early a dash may be pressed")
          double buffer,
      @Range(min = 0, max = 1, help = "Share of its speed that is left at the end") double exit) {}

  /** Hearts, and losing them. */
  public record HealthRules(
      @Range(min = 1, max = 9, help = "Hearts") int hearts,
      @Range(min = 0, max = 10, unit = "s", help = "Invulnerability after a hit")
          double invulnerable,
      @Range(min = 0, max = 600, unit = "px/s", help = "How hard a hit throws") double knockback,
      @Range(min = 0.05, max = 5, unit = "s", help = "Wait before a respawn") double respawn) {}

  /** What the level does to the hero. */
  public record WorldRules(
      @Range(min = 0, max = 800, unit = "px/s", help = "Upward speed off an enemy") double bounce,
      @Range(min = 0, max = 1000, unit = "px/s", help = "Upward speed off a spring") double spring,
      @Range(min = 0, max = 400, unit = "px/s", help = "Speed of a belt") double belt,
      @Range(min = 0.05, max = 5, unit = "s", help = "Time until a ledge crumbles") double crumble,
      @Range(min = 0.2, max = 30, unit = "s", help = "Time until it is back") double regrow) {}

  /** New Game Plus. */
  public record PlusRules(
      @Range(min = 1, max = 3, unit = "×", help = "Factor on enemies' pace") double enemyPace,
      @Range(min = 1, max = 3, unit = "×", help = "Factor on bosses' pace") double bossPace,
      @Range(min = 0, max = 10, help = "More hits that a boss takes") int bossHits) {}

  /** Points. */
  public record ScoreRules(
      @Range(min = 0, max = 1000, unit = "points", help = "For a coin") int coin,
      @Range(min = 0, max = 10_000, unit = "points", help = "For a hidden star") int secret,
      @Range(min = 0, max = 10_000, unit = "points", help = "For a win") int win,
      @Range(min = 0, max = 3600, unit = "s", help = "Each second under this is a point more")
          int par) {}
}
