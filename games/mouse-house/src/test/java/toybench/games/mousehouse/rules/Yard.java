package toybench.games.mousehouse.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.MouseHouse;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Piece;

/** A few pieces in a bare room, with no countdown and no ghosts. The mouse starts at the origin. */
public final class Yard {
  public static final MouseHouse GAME = new MouseHouse();
  private static final Content BUILT_IN =
      GAME.content().builtIn().tuned(Map.of("race.countdown", 0.0, "race.ghosts", 0.0));
  private static final String LEVEL = "yard";

  private Yard() {}

  public static Piece piece(Kind kind, double x, double y, double z) {
    return new Piece(kind, new Piece.Point(x, y, z), null, null, null, null, null);
  }

  public static Piece sized(Piece piece, double width, double height, double depth) {
    return new Piece(
        piece.kind(),
        piece.at(),
        piece.turn(),
        new Piece.Size(width, height, depth),
        null,
        piece.travel(),
        null);
  }

  public static Piece turned(Piece piece, double turn) {
    return new Piece(piece.kind(), piece.at(), turn, piece.size(), null, piece.travel(), null);
  }

  /** A start and a far golden cheese are added after the pieces, unless these have their own. */
  public static CourseSpec spec(List<Piece> pieces) {
    List<Piece> all = new ArrayList<>(pieces);
    for (Piece needed :
        List.of(piece(Kind.START, 0, 0, 0), piece(Kind.GOLDEN_CHEESE, -28, 0, -28))) {
      if (pieces.stream().noneMatch(piece -> piece.kind() == needed.kind())) {
        all.add(needed);
      }
    }
    return new CourseSpec(
        new TreeMap<>(Map.of("en", "Yard")),
        new CourseSpec.Room(CourseSpec.Decor.KITCHEN, 60, 60, 30),
        all);
  }

  public static Content content(CourseSpec spec) {
    String file = CourseSpec.KIND.file(LEVEL);
    return BUILT_IN.withDocument(
        file, JsonSource.of(file, CourseSpec.KIND.type().of(spec).toJson()));
  }

  public static Race race(Content content, Mode mode) {
    Race race =
        GAME.start(
            content,
            RunSetup.choose(GAME, content, 1, LEVEL, Map.of(Mode.OPTION, mode.toString())));
    race.step(InputFrame.NONE);
    return race;
  }

  public static Race race(Piece... pieces) {
    return race(content(spec(List.of(pieces))), Mode.RACE);
  }

  /** Holds an input for some seconds, and gives all that happened. */
  public static List<Happening> hold(Race race, InputFrame input, double seconds) {
    List<Happening> happened = new ArrayList<>();
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      race.step(input);
      happened.addAll(race.happenings());
    }
    return happened;
  }

  /** Holds an input until something is so, which must be within ten seconds. */
  public static void holdUntil(Race race, InputFrame input, BooleanSupplier done) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      assertThat(tick).as("ticks waited").isLessThan(Ticks.of(10));
      race.step(input);
    }
  }

  /** The greatest height in some seconds of an input. */
  public static double peak(Race race, InputFrame input, double seconds) {
    double peak = 0;
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      race.step(input);
      peak = Math.max(peak, race.mouse().body().y());
    }
    return peak;
  }
}
