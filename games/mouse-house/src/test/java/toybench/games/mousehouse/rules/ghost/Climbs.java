package toybench.games.mousehouse.rules.ghost;

import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;
import static toybench.games.mousehouse.rules.Yard.turned;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** Small courses with a way up, and races on them. */
public final class Climbs {
  public static final Content BUILT_IN = Yard.GAME.content().builtIn();

  private static final List<Kind> STEPS = List.of(Kind.BOOK, Kind.CAKE, Kind.SHELF, Kind.BUTTER);

  private Climbs() {}

  public static List<String> shipped() {
    return Yard.GAME.levels(BUILT_IN);
  }

  /** The start and the pieces of a yard, with the usual four ghosts. */
  public static Content content(List<Piece> pieces) {
    return Yard.content(Yard.spec(pieces)).tuned(Map.of("race.ghosts", 4.0));
  }

  public static RunSetup setup(Content content, String level, long seed) {
    return RunSetup.choose(Yard.GAME, content, seed, level, Map.of());
  }

  public static Run<Race> run(Content content, String level, long seed) {
    return new Run<>(Yard.GAME, content, setup(content, level, seed));
  }

  public static Race played(Content content, String level, long seed, BotSkill skill) {
    Run<Race> run = run(content, level, seed);
    run.playOut(Yard.GAME.bot(skill, seed));
    return run.simulation();
  }

  /** With -1 for a ghost that never finishes. */
  public static List<Double> ghostTimes(Race race) {
    return race.ghosts().finalTimes(race.course(), race.tick(), Ticks.of(race.seconds())).stream()
        .map(time -> time.orElse(-1))
        .toList();
  }

  /** A block that stands on the floor. */
  public static Piece block(double x, double z, double width, double height) {
    return sized(piece(Kind.PARCEL, x, 0, z), width, height, width);
  }

  /** Three blocks in a row, each a jump higher, and the golden cheese at a height over the last. */
  public static List<Piece> stairs(double cheeseHeight) {
    return List.of(
        block(6, 0, 4, 2.5),
        block(12, 0, 4, 5),
        block(18, 0, 4, 7.5),
        piece(Kind.GOLDEN_CHEESE, 18, cheeseHeight, 0));
  }

  /** Platforms that hang in a spiral round the room, some with a hazard on them. */
  public static List<Piece> spiral(long seed, double widestGap) {
    Dice dice = new Dice(seed);
    List<Piece> pieces = new ArrayList<>();
    double radius = 20;
    double angle = 0;
    double top = 0;
    double half = 0;
    double rise = 2;
    for (int step = 0; step < 16; step++) {
      boolean roomy = step % 4 == 3;
      double width = roomy ? 9 : dice.between(2.5, 5);
      angle += Math.toDegrees((half + dice.between(1, widestGap) + width / 2) / radius);
      half = width / 2;
      top += rise;
      rise = dice.between(0.5, 2.4);
      Vec3 at = new Vec3(radius, top, 0).turned(angle);
      double turn = Math.IEEEremainder(angle, 360);
      Kind kind = roomy ? Kind.BOARD : STEPS.get(dice.below(STEPS.size()));
      if (step % 8 == 5 && dice.chance(0.7)) {
        kind = Kind.TOASTER;
        rise = dice.between(6, 9);
      }
      pieces.add(turned(sized(piece(kind, at.x(), top - 1, at.z()), width, 1, width), turn));
      if (roomy) {
        Kind extra = List.of(Kind.TRAP, Kind.ROLLING_PIN, Kind.CHECKPOINT).get(dice.below(3));
        pieces.add(
            turned(piece(step == 15 ? Kind.GOLDEN_CHEESE : extra, at.x(), top, at.z()), turn));
      }
    }
    return pieces;
  }
}
