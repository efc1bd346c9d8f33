package toybench.games.mousehouse.editing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import toybench.engine.scene.Caveat;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Kind;

/** What a course can be raced with, but its designer is unlikely to have meant. */
final class Doubts {
  /** Pieces this near each other count as touching. */
  private static final double TOUCH = 0.1;

  private final Course course;
  private final Furniture furniture;
  private final List<Caveat> found = new ArrayList<>();

  Doubts(Course course) {
    this.course = course;
    furniture = course.furniture();
  }

  List<Caveat> all() {
    if (course.spec().name().values().stream().allMatch(String::isBlank)) {
      found.add(new Caveat(false, "no_name", List.of(), List.of()));
    }
    if (course.spec().indicesOf(Kind.START).findAny().isPresent()) {
      checkStart();
    }
    course.checkpoints().forEach(this::checkStandingPlace);
    Stream.concat(course.cheeses().stream(), Stream.ofNullable(course.goal()))
        .forEach(this::checkCheese);
    checkFurniture();
    return found;
  }

  private void checkStart() {
    Course.Spot goal = course.goal();
    checkStandingPlace(course.start());
    if (goal != null
        && new Mouse(course, course.start().at()).reaches(goal, Kind.GOLDEN_CHEESE, course)) {
      doubt("start_at_goal", goal.piece());
    }
  }

  private void checkStandingPlace(Course.Spot spot) {
    Vec3 at = spot.at();
    if (furniture.inTheWay(at.x(), at.y() + TOUCH, at.z()) != null) {
      doubt("buried", spot.piece());
    } else if (at.y() - furniture.groundBelow(at.x(), at.y() + TOUCH, at.z()) > TOUCH) {
      doubt("no_ground", spot.piece());
    } else if (course.trapAt(at.x(), at.y(), at.z()) != null
        || course.pins().stream().anyMatch(pin -> pin.sweeps(at.x(), at.y(), at.z()))) {
      doubt("in_danger", spot.piece());
    }
  }

  private void checkCheese(Course.Spot cheese) {
    Vec3 at = cheese.at();
    double middle = at.y() + Furniture.MOUSE_HEIGHT / 2;
    if (furniture.near(at.x(), at.z()).stream()
        .anyMatch(solid ->
            solid.bottom() < middle && middle < solid.top() && solid.gap(at.x(), at.z()) == 0)) {
      doubt("buried", cheese.piece());
    }
  }

  /** A piece is held up by the floor, by a wall, or by touching one that is held up. */
  private void checkFurniture() {
    List<Solid> loose = new ArrayList<>(furniture.solids());
    loose.addAll(course.traps());
    course.pins().forEach(pin -> loose.add(pin.middle()));
    loose.stream()
        .filter(this::isOutside)
        .map(Solid::piece)
        .distinct()
        .forEach(piece -> doubt("beyond_walls", piece));
    Deque<Solid> held = new ArrayDeque<>();
    move(loose, held, solid -> solid.bottom() <= TOUCH || touchesWall(solid));
    while (!held.isEmpty()) {
      Solid holder = held.remove();
      move(loose, held, solid -> solid.piece() == holder.piece() || touch(solid, holder));
    }
    loose.stream().map(Solid::piece).distinct().sorted().forEach(piece -> doubt("floats", piece));
  }

  private static void move(List<Solid> from, Deque<Solid> to, Predicate<Solid> which) {
    from.removeIf(solid -> which.test(solid) && to.add(solid));
  }

  private boolean isOutside(Solid solid) {
    return Math.abs(solid.x()) - solid.reachX() >= furniture.room().width() / 2
        || Math.abs(solid.z()) - solid.reachZ() >= furniture.room().depth() / 2;
  }

  private boolean touchesWall(Solid solid) {
    return Math.abs(solid.x()) + solid.reachX() + TOUCH >= furniture.room().width() / 2
        || Math.abs(solid.z()) + solid.reachZ() + TOUCH >= furniture.room().depth() / 2;
  }

  private static boolean touch(Solid one, Solid other) {
    if (one.bottom() > other.top() + TOUCH || other.bottom() > one.top() + TOUCH) {
      return false;
    }
    if (one.round() || other.round()) {
      Solid round = one.round() ? one : other;
      return (one.round() ? other : one).gap(round.x(), round.z()) <= round.halfWidth() + TOUCH;
    }
    return overlapsOnAxesOf(one, other) && overlapsOnAxesOf(other, one);
  }

  /** Two boxes are apart only if a side of one of them separates them. */
  private static boolean overlapsOnAxesOf(Solid box, Solid other) {
    double cos = Math.abs(box.cos() * other.cos() + box.sin() * other.sin());
    double sin = Math.abs(box.sin() * other.cos() - box.cos() * other.sin());
    double across = box.halfWidth() + other.halfWidth() * cos + other.halfDepth() * sin;
    double along = box.halfDepth() + other.halfWidth() * sin + other.halfDepth() * cos;
    return Math.abs(box.across(other.x(), other.z())) <= across + TOUCH
        && Math.abs(box.along(other.x(), other.z())) <= along + TOUCH;
  }

  private void doubt(String key, int piece) {
    found.add(new Caveat(false, key, List.of(), List.of(piece)));
  }
}
