package toybench.games.monsterblock.rules;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * The numbers of {@code game.json}.
 *
 * @param lineup the order of the monsters, the default first; those not named follow
 */
public record Tuning(
    RoundRules round,
    ClawRules claw,
    StompRules stomp,
    CarRules car,
    ScoreRules score,
    ComboRules combo,
    Movement movement,
    Start start,
    CityPlan city,
    BuildingPlan building,
    CameraPlan camera,
    List<String> lineup) {

  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/monster-block/game", 1, Tuning.class));

  /** The clock. */
  public record RoundRules(
      @Range(min = 1, max = 600, unit = "s", help = "Length of a round") double seconds,
      @Range(
              min = 0,
              max = 1000,
              unit = "points",
              help = "Bonus for each second left when the last building falls")
          int bonusPerSecond) {}

  /** The swipe. */
  public record ClawRules(
      @Range(min = 0, max = 20, unit = "HP", help = "Damage of one swipe") int damage,
      @Range(min = 0.05, max = 3, unit = "s", help = "Time between swipes while held")
          double interval,
      @Range(min = 0.1, max = 10, unit = "m", help = "Reach beyond the monster's footprint")
          double reach,
      @Range(min = 30, max = 360, unit = "degrees", help = "Width of a swipe") double arc,
      @Range(min = 0.1, max = 1, help = "Share of walking speed left while clawing")
          double moveFactor) {}

  /** The stomp. */
  public record StompRules(
      @Range(min = 0, max = 20, unit = "HP", help = "Damage to each building in range") int damage,
      @Range(min = 0, max = 60, unit = "s", help = "Wait between stomps") double cooldown,
      @Range(min = 1, max = 40, unit = "m", help = "Range from the monster's centre")
          double radius) {}

  /** Grabbing and throwing. */
  public record CarRules(
      @Range(min = 0, max = 20, unit = "HP", help = "Damage to each building in the blast")
          int damage,
      @Range(min = 0, max = 1000, unit = "points", help = "Base points for an impact")
          int impactPoints,
      @Range(min = 0.5, max = 30, unit = "m", help = "Range of the blast") double blastRadius,
      @Range(min = 1, max = 20, unit = "m", help = "How near a car must be to grab")
          double grabReach,
      @Range(min = 0.02, max = 2, unit = "s", help = "Time for a car to rise to the hand")
          double liftSeconds,
      @Range(min = 3, max = 60, unit = "m", help = "Length of the longest throw") double throwRange,
      @Range(min = 2, max = 60, unit = "m/s", help = "Speed of a thrown car") double throwSpeed,
      @Range(
              min = 0,
              max = 180,
              unit = "degrees",
              help = "A throw homes on a building within this cone")
          double aimCone) {}

  /** Base points, before the multiplier. */
  public record ScoreRules(
      @Range(min = 0, max = 1000, unit = "points", help = "Base points for a hit") int hit,
      @Range(min = 0, max = 5000, unit = "points", help = "Base points for a demolition")
          int demolition,
      @Range(
              min = 0,
              max = 1000,
              unit = "points",
              help = "More base points for each metre of its height")
          double perHeight) {}

  /** The multiplier. */
  public record ComboRules(
      @Range(min = 0, max = 30, unit = "s", help = "Time allowed between demolitions")
          double window,
      @Range(min = 1, max = 20, help = "Highest multiplier") int maxMultiplier,
      @Range(min = 1, max = 16, help = "Demolitions for each step of the multiplier")
          int demolitionsPerStep) {}

  /** Walking and turning. */
  public record Movement(
      @Range(min = 0.5, max = 30, unit = "m/s", help = "Walking speed") double speed,
      @Range(min = 2, max = 300, unit = "m/s²", help = "How fast it starts and stops")
          double acceleration,
      @Range(min = 60, max = 1500, unit = "degrees/s", help = "Turning speed") double turnRate,
      @Range(min = 0.01, max = 1, unit = "m", help = "Gap kept between monster and building")
          double margin) {}

  /** Where the monster stands at first. */
  public record Start(
      @Range(min = -50, max = 50, unit = "m", help = "Start, left to right", nextRun = true)
          double x,
      @Range(min = -50, max = 50, unit = "m", help = "Start, back to front", nextRun = true)
          double z,
      @Range(
              min = -50,
              max = 50,
              unit = "m",
              help = "Place on the title screen, back to front",
              nextRun = true)
          double titleZ) {}

  /** The platform and its streets. */
  public record CityPlan(
      @Range(min = 40, max = 100, unit = "m", help = "Width of the platform", nextRun = true)
          double size,
      @Range(
              min = 8,
              max = 20,
              unit = "m",
              help = "Distance between building centres",
              nextRun = true)
          double spacing,
      @Range(min = 0, max = 2, unit = "m", help = "Height of the streets", nextRun = true)
          double ground,
      @Range(
              min = 0.5,
              max = 5,
              unit = "m",
              help = "Width of the green rim, where no monster walks",
              nextRun = true)
          double verge,
      @Range(
              min = 0,
              max = 36,
              help = "Parked cars, besides the one near the start",
              nextRun = true)
          int cars,
      @Range(min = 0, max = 36, help = "How many of those are yellow", nextRun = true)
          int sponsoredCars) {}

  /** The buildings. */
  public record BuildingPlan(
      @Range(
              min = 0,
              max = 20,
              unit = "HP",
              help = "Hit points beyond one for each floor",
              nextRun = true)
          int extraHitPoints,
      @Range(min = 1, max = 12, help = "Fewest floors", nextRun = true) int minFloors,
      @Range(min = 1, max = 12, help = "Most floors", nextRun = true) int maxFloors,
      @Range(min = 1, max = 2.5, unit = "m", help = "Height of a floor", nextRun = true)
          double floorHeight,
      @Range(min = 3, max = 10, unit = "m", help = "Shortest side", nextRun = true) double minSide,
      @Range(min = 3, max = 10, unit = "m", help = "Longest side", nextRun = true) double maxSide,
      @Range(
              min = 0.1,
              max = 0.5,
              unit = "m",
              help = "How far roof rims and plinths stand out",
              nextRun = true)
          double rim,
      @Range(
              min = 0.1,
              max = 1.5,
              unit = "m",
              help = "How much further an awning stands out",
              nextRun = true)
          double awningDepth,
      @Range(min = 0, max = 1, help = "Share of buildings with an awning", nextRun = true)
          double awningChance) {}

  /** The camera. The rules do not read it. */
  public record CameraPlan(
      @Range(min = -150, max = 150, unit = "m", help = "Starting place, left to right") double x,
      @Range(min = 12, max = 150, unit = "m", help = "Starting height") double y,
      @Range(min = 5, max = 150, unit = "m", help = "Starting place, back to front") double z,
      @Range(min = 0, max = 10, unit = "m", help = "Height of the point it looks at")
          double targetY,
      @Range(min = 15, max = 90, unit = "degrees", help = "Field of view in a wide window")
          double wideView,
      @Range(min = 15, max = 90, unit = "degrees", help = "Field of view in a medium window")
          double mediumView,
      @Range(min = 15, max = 90, unit = "degrees", help = "Field of view in a narrow window")
          double narrowView,
      @Range(min = 0.3, max = 1.5, help = "Distance in play, as a share of the starting one")
          double playDistance,
      @Range(min = 0, max = 1, help = "How far it leaves the city's centre for the monster")
          double follow,
      @Range(min = 0.01, max = 3, unit = "s", help = "How slowly it catches up") double lag,
      @Range(min = 0, max = 4, help = "Strength of the shake") double shake) {}
}
