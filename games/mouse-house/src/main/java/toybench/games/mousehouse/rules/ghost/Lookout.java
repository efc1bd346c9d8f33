package toybench.games.mousehouse.rules.ghost;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Attempt;
import toybench.games.mousehouse.rules.ghost.atlas.Gait;
import toybench.games.mousehouse.rules.ghost.atlas.Link;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Mouse;

/**
 * Looks before a mouse leaps, by trying things on a copy of it. That is how pins are timed, and how
 * a slide on butter is caught.
 *
 * @param tick the race's next tick, as the pilot believes it to be
 * @param rehearses whether it tries hops too; if not, it trusts that each will work
 */
record Lookout(Mouse mouse, Course course, int tick, Route route, boolean rehearses) {
  private static final int WALK_TICKS = 20;
  private static final int PERCHES_AHEAD = 4;

  /** A sidestep in each of eight directions. */
  private static final List<Vec3> SIDES =
      IntStream.range(0, 8).mapToObj(side -> new Vec3(2.5, 0, 0).turned(45.0 * side)).toList();

  private static final List<Gait> HOPS = List.of(Gait.JUMP, Gait.VAULT, Gait.CLIMB, Gait.LUNGE);

  /**
   * A hop that works from where the mouse is now, if there is one.
   *
   * @param improvise whether to try other gaits, and other places to land, than the link's own
   */
  @Nullable Attempt hop(Link link, boolean improvise) {
    Attempt planned = working(link.to(), link.gait());
    for (int index = 0; improvise && planned == null && index < HOPS.size(); index++) {
      planned = working(link.to(), HOPS.get(index));
    }
    for (int side = 0; improvise && planned == null && side < SIDES.size(); side++) {
      Perch beside = link.to().shifted(SIDES.get(side).x(), SIDES.get(side).z());
      if (route.atlas().paths().lead(link.to(), beside)) {
        planned = working(beside, link.gait());
      }
    }
    return planned;
  }

  /** The furthest of the next few perches of a walk that it can make straight for. */
  Perch aim(Perch from, boolean heedless) {
    Perch aim = from;
    for (int ahead = 0; ahead < PERCHES_AHEAD; ahead++) {
      Link link = route.next(aim);
      if (link == null
          || link.hop()
          || !(heedless || route.atlas().paths().lead(mouse.body(), link.to()))) {
        break;
      }
      aim = link.to();
    }
    return aim;
  }

  /** A walk to a perch if that is safe, and otherwise a jump toward it, a wait or a dodge. */
  Attempt walk(Perch aim, double pace) {
    Body body = mouse.body();
    Attempt walk = new Attempt(body, aim, Gait.WALK, pace);
    if (safe(walk)) {
      return walk;
    }
    Attempt vault = working(aim, Gait.VAULT);
    if (vault != null) {
      return vault;
    }
    Perch here = new Perch(aim.index(), body.at(), aim.on());
    Attempt escape = escapeTo(here);
    for (int side = 0; escape == null && side < SIDES.size(); side++) {
      escape = escapeTo(here.shifted(SIDES.get(side).x(), SIDES.get(side).z()));
    }
    return escape == null ? walk : escape;
  }

  private @Nullable Attempt escapeTo(Perch perch) {
    Attempt walk = new Attempt(mouse.body(), perch, Gait.WALK, 1);
    return safe(walk) ? walk : working(perch, Gait.VAULT);
  }

  private boolean safe(Attempt walk) {
    return walk.safeFor(WALK_TICKS, mouse, course, tick);
  }

  private @Nullable Attempt working(Perch to, Gait gait) {
    Attempt attempt = new Attempt(mouse.body(), to, gait, 1);
    return rehearses
            && attempt.rehearse(mouse, course, tick, route.atlas().paths()) == Attempt.FAILS
        ? null
        : attempt;
  }
}
