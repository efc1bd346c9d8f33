package toybench.games.mousehouse.view.parts;

import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** How far up a course things are. */
public final class Climb {
  private static final double LEAST_RISE = 8;

  private Climb() {}

  /** From 0 at the start's height to 1 at the golden cheese's. A finisher is at the top. */
  public static double shareOf(Mouse mouse, Course course) {
    if (mouse.state() == Mouse.State.FINISHED) {
      return 1;
    }
    double bottom = course.start().at().y();
    Course.Spot goal = course.goal();
    double top = goal == null ? course.spec().room().height() : goal.at().y();
    // On a flat course a jump must not look like the whole climb.
    double rise = Math.max(top - bottom, LEAST_RISE);
    return Math.clamp((mouse.body().y() - bottom) / rise, 0, 1);
  }
}
