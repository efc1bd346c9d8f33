package toybench.games.mousehouse.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * The game's numbers. Lengths are in mice: a mouse is 1 tall.
 *
 * @param courses the order of the courses; any others follow
 */
public record Tuning(
    Moves mouse, Hazards hazards, RaceRules race, Score score, List<String> courses) {
  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/mouse-house/game", 1, Tuning.class));

  /** How every mouse moves. */
  public record Moves(
      @Range(min = 1, max = 30, unit = "mice/s", help = "Top speed") double runSpeed,
      @Range(min = 5, max = 400, unit = "mice/s²", help = "How fast it gains speed and turns")
          double acceleration,
      @Range(min = 1, max = 400, unit = "mice/s²", help = "How fast it stops when let go")
          double braking,
      @Range(min = 0, max = 1, help = "Share of its grip that it keeps in the air")
          double airControl,
      @Range(min = 0.01, max = 40, unit = "mice/s", help = "Upward speed of a jump")
          double jumpSpeed,
      @Range(min = 5, max = 150, unit = "mice/s²", help = "Gravity") double gravity,
      @Range(min = 1, max = 6, help = "How much heavier it is once the jump is let go")
          double releaseGravity,
      @Range(min = 5, max = 80, unit = "mice/s", help = "Fastest fall") double fallSpeed,
      @Range(min = 0, max = 0.5, unit = "s", help = "How long after an edge it can still jump")
          double coyoteTime,
      @Range(min = 0, max = 0.5, unit = "s", help = "How long before landing a jump is remembered")
          double jumpBuffer,
      @Range(min = 0, max = 0.6, unit = "mice", help = "Highest edge that it scrambles over")
          double stepHeight) {}

  /** What the things in the way do. */
  public record Hazards(
      @Range(min = 1, max = 70, unit = "mice/s", help = "Upward speed from a toaster")
          double toasterSpeed,
      @Range(min = 0.01, max = 1, help = "Share of its grip that a mouse keeps on butter")
          double butterGrip,
      @Range(min = 0.5, max = 30, unit = "mice/s", help = "Average speed of a rolling pin")
          double pinSpeed,
      @Range(
              min = 1,
              max = 40,
              unit = "mice/s",
              help = "Speed at which a rolling pin knocks a mouse away")
          double knockSpeed,
      @Range(min = 0.1, max = 3, unit = "s", help = "How long a knocked mouse cannot steer")
          double dazedTime,
      @Range(min = 0.1, max = 5, unit = "s", help = "Time lost in a mousetrap") double trapTime) {}

  /** The race round the climbing. */
  public record RaceRules(
      @Range(min = 0, max = 10, unit = "s", help = "Countdown before the start") double countdown,
      @Range(min = 0, max = 4, help = "Number of ghost mice", nextRun = true) int ghosts,
      @Range(min = 0.1, max = 5, unit = "s", help = "Time that a return to the checkpoint takes")
          double returnTime,
      @Range(min = 0.2, max = 5, unit = "mice", help = "Distance from which cheese is taken")
          double cheeseReach,
      @Range(min = 0.5, max = 10, unit = "mice", help = "Distance from which a checkpoint counts")
          double checkpointReach) {}

  /** Points. Only cheese counts before the win. */
  public record Score(
      @Range(min = 0, max = 10_000, help = "Points for a wedge of cheese") int cheese,
      @Range(min = 0, max = 100_000, help = "Points for the golden cheese") int win,
      @Range(min = 0, max = 10_000, help = "Points for each ghost beaten") int ghost,
      @Range(min = 0, max = 1000, help = "Points for each second under the slow time") int second,
      @Range(min = 0, max = 600, unit = "s", help = "The slow time, which earns no points")
          double slowTime) {}
}
