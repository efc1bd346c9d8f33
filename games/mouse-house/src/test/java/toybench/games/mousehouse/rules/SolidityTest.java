package toybench.games.mousehouse.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import toybench.engine.content.Content;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.rules.spec.Tuning;

/** Random input among furniture, checked against geometry that is worked out afresh here. */
class SolidityTest {
  private static final int TICKS = 900;
  private static final double GRAZE = 1e-4;

  /** A stride round a corner may clip it by this much on a straight line between two ticks. */
  private static final double CUT_CORNER = 0.4;

  private static final Map<String, Double> WILD =
      Map.of(
          "mouse.runSpeed",
          30.0,
          "mouse.acceleration",
          400.0,
          "mouse.jumpSpeed",
          40.0,
          "mouse.gravity",
          150.0,
          "mouse.fallSpeed",
          80.0,
          "hazards.knockSpeed",
          40.0,
          "hazards.toasterSpeed",
          70.0);

  private record Block(Placing piece, Build.Part part) {
    /** Whether an upright cylinder, less a margin all round, overlaps it. */
    boolean overlaps(Vec3 feet, double margin) {
      if (feet.y() + margin >= piece.at().y() + part.at().y() + part.size().y()
          || feet.y() + 1 - margin <= piece.at().y() + part.at().y()) {
        return false;
      }
      Vec3 own = feet.minus(piece.at()).turned(-piece.turn()).minus(part.at());
      Vec3 half = part.size().times(0.5);
      double gap =
          part.round()
              ? Math.hypot(own.x(), own.z()) - half.x()
              : Math.hypot(
                  Math.max(0, Math.abs(own.x()) - half.x()),
                  Math.max(0, Math.abs(own.z()) - half.z()));
      return gap < Furniture.MOUSE_RADIUS - margin;
    }
  }

  @Property(tries = 120, seed = "8")
  void randomInputNeverTakesTheMouseIntoOrThroughAHeap(@ForAll long seed, @ForAll boolean wild) {
    Dice dice = new Dice(seed);
    CourseSpec spec = Yard.spec(Stream.generate(() -> anyPiece(dice)).limit(40).toList());
    Tuning tuning = (wild ? Tunings.WILD : Tunings.USUAL);
    scamper(Course.of(spec, tuning), new Vec3(0, dice.between(0, 12), 0), dice);
  }

  @Property(tries = 60, seed = "8")
  void norIntoOrThroughTheFurnitureOfAShippedCourse(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Course course =
        Course.of(Tunings.SHIPPED.get(dice.below(Tunings.SHIPPED.size())), Tunings.USUAL);
    scamper(
        course,
        course.spec().pieces().get(dice.below(course.spec().pieces().size())).placing().at(),
        dice);
  }

  /** Read once, since that costs more than a try. */
  private static final class Tunings {
    static final Content BUILT_IN = Yard.GAME.content().builtIn();
    static final Tuning USUAL = BUILT_IN.get(Tuning.KIND);
    static final Tuning WILD = BUILT_IN.tuned(SolidityTest.WILD).get(Tuning.KIND);
    static final List<CourseSpec> SHIPPED = List.copyOf(BUILT_IN.all(CourseSpec.KIND).values());
  }

  private static void scamper(Course course, Vec3 from, Dice dice) {
    List<Block> blocks =
        course.spec().pieces().stream()
            .flatMap(piece ->
                piece.kind().build().parts(piece.placing().size()).stream()
                    .map(part -> new Block(piece.placing(), part)))
            .toList();
    Mouse mouse = new Mouse(course, from);
    InputFrame input = InputFrame.NONE;
    for (int tick = 0; tick < TICKS; tick++) {
      if (dice.chance(0.1)) {
        input = InputFrame.moving(dice.between(-2, 2), dice.between(-2, 2));
        input = dice.chance(0.5) ? input.pressing(Action.JUMP) : input;
      }
      Vec3 before = mouse.body().at();
      mouse.step(input, course, tick);
      Vec3 after = mouse.body().at();
      // It moves across and then up or down, and a return to the checkpoint is no move at all.
      Vec3 across =
          new Vec3((before.x() + after.x()) / 2, before.y(), (before.z() + after.z()) / 2);
      Vec3 upOrDown = new Vec3(after.x(), (before.y() + after.y()) / 2, after.z());
      boolean returned = mouse.happenings().contains(new Happening.Returned());
      for (Block block : blocks) {
        if (block.overlaps(after, GRAZE)
            || (!returned
                && (block.overlaps(across, CUT_CORNER + GRAZE)
                    || block.overlaps(upOrDown, CUT_CORNER / 2 + GRAZE)))) {
          Assertions.fail("from %s to %s it met %s", before, after, block);
        }
      }
      assertThat(after.y()).isNotNegative();
    }
  }

  private static Piece anyPiece(Dice dice) {
    List<Kind> kinds = Stream.of(Kind.values()).filter(Kind::resizable).toList();
    Piece piece =
        Yard.piece(
            kinds.get(dice.below(kinds.size())),
            dice.between(-14, 14),
            dice.chance(0.5) ? 0 : dice.between(0, 8),
            dice.between(-14, 14));
    return Yard.turned(
        Yard.sized(piece, anySide(dice), anySide(dice) / 2 + 0.1, anySide(dice)),
        dice.between(-180, 180));
  }

  private static double anySide(Dice dice) {
    return dice.chance(0.2) ? 0.2 : dice.between(0.2, 9);
  }
}
