package toybench.games.ragdollvolleyball.rules;

import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/** The game's numbers. */
public record Tuning(
    MatchRules match,
    CourtRules court,
    NetRules net,
    BallRules ball,
    SpringRules spring,
    BodyRules body,
    HitRules hit,
    ServeRules serve,
    ScoreRules score,
    Skills cpu) {
  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/ragdoll-volleyball/game", 1, Tuning.class));

  /** The score and the pauses. */
  public record MatchRules(
      @Range(min = 1, max = 99, help = "Points that win a match") int points,
      @Range(min = 1, max = 9, help = "Touches in a row that a side may take") int touches,
      @Range(min = 0.2, max = 10, unit = "s", help = "Wait between a point and the next serve")
          double pause) {}

  /** The hall. */
  public record CourtRules(
      @Range(min = 4, max = 30, unit = "m/s²", help = "Pull on the athletes and the ball")
          double gravity,
      @Range(
              min = 5,
              max = 9,
              unit = "m",
              help = "Distance from the net to each wall",
              nextRun = true)
          double halfWidth) {}

  /** The net, which bends from its foot. */
  public record NetRules(
      @Range(min = 1.5, max = 3.5, unit = "m", help = "Height of the net", nextRun = true)
          double height,
      @Range(min = 20, max = 400, unit = "1/s²", help = "How hard the net springs back")
          double stiffness,
      @Range(min = 0.5, max = 20, unit = "1/s", help = "How soon the net stops swaying")
          double damping) {}

  /** The ball. */
  public record BallRules(
      @Range(min = 0.2, max = 0.5, unit = "m", help = "Radius of the ball", nextRun = true)
          double radius,
      @Range(min = 0.2, max = 1.5, help = "Share of gravity that the ball feels") double weight,
      @Range(min = 0, max = 1, help = "Share of its speed that the ball keeps in a bounce")
          double bounce,
      @Range(min = 6, max = 25, unit = "m/s", help = "Greatest speed of the ball") double topSpeed,
      @Range(
              min = 0.5,
              max = 10,
              unit = "s",
              help = "Time at rest after which the ball is served again")
          double restTime) {}

  /** What pulls the torso. Forces are given for each kilogram of athlete. */
  public record SpringRules(
      @Range(
              min = 10,
              max = 120,
              unit = "1/s²",
              help = "Pull for each metre between chest and target")
          double stiffness,
      @Range(min = 2, max = 16, unit = "1/s", help = "Drag on the chest, which stops an overshoot")
          double damping,
      @Range(min = 32, max = 70, unit = "m/s²", help = "Greatest pull, sideways or upward")
          double force,
      @Range(
              min = 0.5,
              max = 2,
              unit = "m",
              help = "Sideways distance beyond which the pull grows no more")
          double stretch,
      @Range(
              min = 2,
              max = 16,
              unit = "m/s",
              help = "Upward pull that an athlete can spend in one leap")
          double lift,
      @Range(min = 0.05, max = 2, unit = "s", help = "Time on the floor that brings all lift back")
          double recovery,
      @Range(
              min = 0.3,
              max = 2,
              unit = "m",
              help = "How far to the side keys or a stick put the target")
          double stickReach) {}

  /** The muscles. */
  public record BodyRules(
      @Range(min = 0, max = 4, help = "Strength of the joints; at 0 the limbs hang loose")
          double tone,
      @Range(min = 0, max = 2, help = "Strength with which the torso rights itself")
          double balance) {}

  /** What a touch does to the ball, beyond the bounce. */
  public record HitRules(
      @Range(min = 0, max = 8, unit = "m/s", help = "Speed that a touch adds, away from the chest")
          double pop,
      @Range(
              min = 0,
              max = 12,
              unit = "m/s",
              help = "Least upward speed of a shot that would not clear the net")
          double leastRise,
      @Range(min = 4, max = 20, unit = "m/s", help = "Greatest upward speed of a shot")
          double mostRise,
      @Range(
              min = 0,
              max = 1,
              help = "How far a shot that would not clear the net is turned toward the other court")
          double assist,
      @Range(
              min = 1,
              max = 60,
              unit = "s",
              help =
                  "An athlete left alone for this long only bounces the ball up, and does not aim it")
          double attention,
      @Range(min = 0.05, max = 1, unit = "s", help = "Contacts this close together are one touch")
          double grace,
      @Range(
              min = 0.3,
              max = 3,
              unit = "s",
              help = "Time of carrying the ball that counts as another touch")
          double carry) {}

  /** The ball hangs over the server until she hits it. */
  public record ServeRules(
      @Range(min = 3, max = 4.5, unit = "m", help = "Height at which the ball hangs") double height,
      @Range(min = 0, max = 2, unit = "s", help = "Wait before the ball can be hit") double ready,
      @Range(
              min = 0,
              max = 1,
              help =
                  "How far a serve that would not clear the net is turned toward the other court")
          double assist,
      @Range(min = 2, max = 20, unit = "s", help = "Time after which the ball drops by itself")
          double drop) {}

  /** A match's score, before the opponent's multiplier. */
  public record ScoreRules(
      @Range(min = 0, max = 10000, help = "Score for each point won") int point,
      @Range(min = 0, max = 10000, help = "Score for winning the match") int win,
      @Range(min = 0, max = 10000, help = "Score for each point of a winning lead") int lead,
      @Range(min = 0, max = 10000, help = "Score for each crossing of the longest rally")
          int rally) {}

  /** The three CPUs. */
  public record Skills(Skill easy, Skill middle, Skill hard) {}

  /** How well a CPU plays. Her body and her spring are the same as the player's. */
  public record Skill(
      @Range(min = 0, max = 2, unit = "s", help = "Time that the CPU takes to react to a hit")
          double reaction,
      @Range(
              min = 0,
              max = 5,
              unit = "m",
              help = "How far the CPU can misjudge where a fast ball comes down")
          double error,
      @Range(
              min = 0,
              max = 1,
              help = "Share by which that error grows each time the ball crosses the net")
          double tiring,
      @Range(
              min = 0,
              max = 1,
              help = "How often the CPU attacks instead of only returning the ball")
          double aim,
      @Range(min = 1, max = 10, help = "What the score is multiplied by against this CPU")
          int multiplier) {}

  /** Downward, in m/s². */
  public double ballGravity() {
    return court.gravity() * ball.weight();
  }
}
