package toybench.games.mousehouse.rules.course;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.rules.spec.Tuning;

/**
 * A course and the numbers that it is run by.
 *
 * @param traps the box of each
 * @param goal the golden cheese; a course being edited may have none
 */
public record Course(
    CourseSpec spec,
    Tuning tuning,
    Furniture furniture,
    Spot start,
    @Nullable Spot goal,
    List<Spot> checkpoints,
    List<Spot> cheeses,
    List<Solid> traps,
    List<RollingPin> pins) {
  /** The share of a toaster's width and depth that its slots take up. */
  public static final double SLOTS = 0.8;

  /**
   * Where a piece with no body stands.
   *
   * @param piece its index
   * @param turn in degrees; a mouse that starts there faces this way
   */
  public record Spot(int piece, Vec3 at, double turn) {}

  public static Course of(CourseSpec spec, Tuning tuning) {
    List<Piece> pieces = spec.pieces();
    List<Spot> starts = spots(spec, Kind.START);
    List<Spot> goals = spots(spec, Kind.GOLDEN_CHEESE);
    return new Course(
        spec,
        tuning,
        new Furniture(spec),
        starts.isEmpty() ? new Spot(-1, Vec3.ZERO, 0) : starts.getFirst(),
        goals.isEmpty() ? null : goals.getFirst(),
        spots(spec, Kind.CHECKPOINT),
        spots(spec, Kind.CHEESE),
        spec.indicesOf(Kind.TRAP)
            .mapToObj(index -> Solid.around(index, pieces.get(index)))
            .toList(),
        spec.indicesOf(Kind.ROLLING_PIN)
            .mapToObj(index -> RollingPin.of(index, pieces.get(index)))
            .toList());
  }

  public Course retuned(Tuning changed) {
    return new Course(spec, changed, furniture, start, goal, checkpoints, cheeses, traps, pins);
  }

  /** Only its furniture: nothing to take, to win or to be hit by. */
  public Course bare() {
    return new Course(
        spec, tuning, furniture, start, null, List.of(), List.of(), List.of(), List.of());
  }

  /** Whether a mouse that stands on a solid is thrown from it. */
  public static boolean inSlot(Solid solid, double x, double z) {
    return solid.kind() == Kind.TOASTER
        && Math.abs(solid.across(x, z)) <= solid.halfWidth() * SLOTS
        && Math.abs(solid.along(x, z)) <= solid.halfDepth() * SLOTS;
  }

  /** The trap that a mouse with its feet at a point sets off. A tail or a whisker does not. */
  public @Nullable Solid trapAt(double x, double y, double z) {
    for (int index = 0; index < traps.size(); index++) {
      Solid trap = traps.get(index);
      if (y < trap.top()
          && y + Furniture.MOUSE_HEIGHT > trap.bottom()
          && trap.gap(x, z) < Furniture.MOUSE_RADIUS / 2) {
        return trap;
      }
    }
    return null;
  }

  private static List<Spot> spots(CourseSpec spec, Kind kind) {
    return spec.indicesOf(kind)
        .mapToObj(index -> {
          Placing placing = spec.pieces().get(index).placing();
          return new Spot(index, placing.at(), placing.turn());
        })
        .toList();
  }
}
