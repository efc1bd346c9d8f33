package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Zone;

/**
 * The instant that a frame shows.
 *
 * @param tick what sets the enemies, platforms and traps; behind the menus it is not the journey's
 * @param between how far from the tick before to this one, from 0 to 1
 * @param clock seconds of animation so far
 * @param calm whether motion is reduced, so that nothing may flash
 */
record Moment(Journey journey, int tick, double between, double clock, boolean calm) {
  /** The first instant of a course, with the hero out of the way. It need have no start. */
  static Moment still(Course course) {
    return new Moment(new Journey(course, new LevelSpec.Point(-1, -1)), 0, 1, 0, true);
  }

  Course course() {
    return journey.course();
  }

  TileMap map() {
    return course().map();
  }

  Zone zone() {
    return course().level().zone();
  }

  /** Where something is shown that moved in this tick. */
  Box blend(Box before, Box now) {
    return now.moved(
        (int) Math.round((before.x() - now.x()) * (1 - between)),
        (int) Math.round((before.y() - now.y()) * (1 - between)));
  }

  Box hero() {
    return blend(journey.hero().before(), journey.hero().box());
  }

  /** On and off so many times a second. With reduced motion it stays on. */
  boolean blink(double rate) {
    return calm || Scatter.wrapped(clock * rate, 1) < 0.5;
  }

  /** A whole number of pixels, to and fro. */
  int bob(double rate, double phase, double reach) {
    return (int) Math.round(Math.sin(clock * rate + phase) * reach);
  }
}
