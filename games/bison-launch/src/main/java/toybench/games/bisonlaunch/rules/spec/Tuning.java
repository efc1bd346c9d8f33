package toybench.games.bisonlaunch.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * The game's numbers, before upgrades.
 *
 * @param shop the order of the upgrades; any others follow
 */
public record Tuning(
    GaugeRules gauge,
    Launch launch,
    Air flight,
    Ground ground,
    Bear bear,
    Car car,
    Sweet sweet,
    Slam slam,
    TankRules tank,
    Coins coins,
    Hardening track,
    List<String> shop) {
  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/bison-launch/game", 1, Tuning.class));

  /** The needle, which goes from -90 to 90 degrees and back. */
  public record GaugeRules(
      @Range(
              min = 0.2,
              max = 10,
              unit = "s",
              help = "Time that the needle takes from one side to the other")
          double sweep,
      @Range(min = 1, max = 80, unit = "degrees", help = "How far the green reaches to each side")
          double green,
      @Range(min = 0.1, max = 1, help = "Share of full power just outside the green")
          double nearMiss,
      @Range(min = 0.1, max = 1, help = "Share of that which is left at the far ends")
          double farMiss) {}

  /** At full power. */
  public record Launch(
      @Range(min = 0.1, max = 1, help = "Forward speed, as a share of top speed") double forward,
      @Range(min = 1, max = 80, unit = "m/s", help = "Upward speed") double up) {}

  /** In the air. */
  public record Air(
      @Range(min = 5, max = 200, unit = "m/s", help = "Top speed") double topSpeed,
      @Range(min = 0, max = 80, unit = "m/s²", help = "Gravity") double gravity,
      @Range(min = 0, max = 1, help = "Share of his speed that the air takes in a second")
          double drag,
      @Range(
              min = 1,
              max = 200,
              unit = "m/s",
              help = "Speed below which bears give less and the ground takes more")
          double slow) {}

  /** Meeting the ground without a slam. */
  public record Ground(
      @Range(min = 0, max = 1, help = "Share of his speed that a bump takes") double bump,
      @Range(min = 0, max = 0.9, help = "Share of his fall that he bounces back") double bounce,
      @Range(min = 0.5, max = 100, unit = "m/s²", help = "Speed that scraping takes")
          double scrape) {}

  /** A plain bounce off a gummy bear. */
  public record Bear(
      @Range(min = 1, max = 60, unit = "m/s", help = "Upward speed of a bounce, when he is fast")
          double bounce,
      @Range(min = 0, max = 20, unit = "m/s", help = "Forward speed gained") double gain) {}

  /** Running into a police car. */
  public record Car(
      @Range(min = 0, max = 1, help = "Share of his speed that it takes") double loss) {}

  /** A giant fizzy sweet. */
  public record Sweet(
      @Range(min = 0, max = 60, unit = "m/s", help = "Forward speed gained") double gain,
      @Range(min = 1, max = 60, unit = "m/s", help = "Upward speed") double up,
      @Range(min = 1, max = 2, unit = "×", help = "How far over top speed it can take him")
          double overdrive) {}

  /** The rocket slam. */
  public record Slam(
      @Range(min = 5, max = 200, unit = "m/s", help = "Speed of the dive") double speed,
      @Range(min = 0, max = 6, unit = "m", help = "How much wider he is in a dive") double reach,
      @Range(min = 1, max = 4, unit = "×", help = "Rebound from a bear, against a plain bounce")
          double rebound,
      @Range(min = 0, max = 30, unit = "m/s", help = "Forward speed gained from a bear")
          double gain,
      @Range(min = 0, max = 1, help = "Share of his speed that the ground takes") double groundLoss,
      @Range(min = 0, max = 40, unit = "m/s", help = "Upward speed from the ground")
          double groundBounce,
      @Range(
              min = 0,
              max = 30,
              unit = "m",
              help = "How far to each side the ground's shock squashes")
          double shock) {}

  /** In shares of a full tank. */
  public record TankRules(
      @Range(min = 0, max = 1, help = "Fuel that lighting the rocket takes") double ignition,
      @Range(min = 0, max = 10, help = "Fuel that a second of diving takes") double burn,
      @Range(min = 0, max = 2, help = "Fuel regained in a second") double refill,
      @Range(min = 0, max = 1, help = "Fuel in a can") double can) {}

  /** What he earns. */
  public record Coins(
      @Range(min = 0, max = 1000, help = "Coins for a coin") int coin,
      @Range(min = 0, max = 1000, help = "Coins for a bear") int bear,
      @Range(min = 0, max = 1000, help = "Coins for a police car") int car) {}

  /** How the track grows harder. */
  public record Hardening(
      @Range(
              min = 100,
              max = 10_000_000,
              unit = "m",
              help = "Distance at which the last bears and sweets are gone")
          double barrenAt,
      @Range(min = 0, max = 10, help = "Drag added by then, as a share of the first")
          double headwind) {}
}
