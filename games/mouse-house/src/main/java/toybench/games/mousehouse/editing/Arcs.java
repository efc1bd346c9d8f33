package toybench.games.mousehouse.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import toybench.engine.scene.Placing;
import toybench.engine.scene.Reach;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** Running jumps off a piece in every direction, played by a real mouse. */
final class Arcs {
  private static final int DIRECTIONS = 12;

  /** An arc is drawn until it has fallen this far below where it began. */
  private static final double DEEPEST = 6;

  private static final int LONGEST_FLIGHT = 5 * Ticks.PER_SECOND;
  private static final int LONGEST_RUN = 20 * Ticks.PER_SECOND;

  private final Course course;

  /** Hazards that move or snap would cut the arcs short by chance, so they are taken away. */
  Arcs(Course course) {
    this.course = course.bare();
  }

  Reach from(int piece) {
    Placing placing = course.spec().pieces().get(piece).placing();
    Optional<Solid> top =
        course.furniture().solids().stream()
            .filter(solid -> solid.piece() == piece)
            .max(Comparator.comparingDouble(Solid::top));
    Vec3 middle =
        top.map(solid -> new Vec3(solid.x(), solid.top(), solid.z())).orElse(placing.at());
    List<List<Vec3>> arcs = new ArrayList<>();
    SortedSet<Integer> landedOn = new TreeSet<>();
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      Vec3 way = new Vec3(0, 0, 1).turned(placing.turn() + 360.0 * direction / DIRECTIONS);
      Mouse mouse = new Mouse(course, middle);
      mouse.step(0, 0, false, course, 0);
      if (top.isPresent()) {
        mouse = runToEdge(mouse, way);
      }
      arcs.add(jump(mouse, way));
      Optional.ofNullable(mouse.body().footing()).map(Solid::piece).ifPresent(landedOn::add);
    }
    landedOn.remove(piece);
    return new Reach(arcs, List.copyOf(landedOn));
  }

  /** The mouse in the last tick before it would run off, or into something. */
  private Mouse runToEdge(Mouse from, Vec3 way) {
    Mouse mouse = from;
    for (int tick = 0; tick < LONGEST_RUN && mouse.body().grounded(); tick++) {
      Mouse next = new Mouse(mouse);
      next.step(way.x(), way.z(), false, course, 0);
      if (!next.body().grounded() || next.body().pace() < mouse.body().pace() - Furniture.SLACK) {
        break;
      }
      mouse = next;
    }
    return mouse;
  }

  private List<Vec3> jump(Mouse mouse, Vec3 way) {
    List<Vec3> arc = new ArrayList<>(List.of(mouse.body().at()));
    double lowest = mouse.body().y() - DEEPEST;
    do {
      mouse.step(way.x(), way.z(), true, course, 0);
      arc.add(mouse.body().at());
    } while (!mouse.body().grounded() && mouse.body().y() > lowest && arc.size() < LONGEST_FLIGHT);
    return arc;
  }
}
