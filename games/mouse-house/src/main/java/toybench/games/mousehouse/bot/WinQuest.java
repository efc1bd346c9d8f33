package toybench.games.mousehouse.bot;

import java.util.Locale;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.prove.Solver;
import toybench.engine.prove.SolverQuest;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Solid;

/** To take the golden cheese. */
public final class WinQuest implements SolverQuest<Race> {
  @Override
  public String name() {
    return WIN;
  }

  /** Ghosts make no difference to the way up, and would slow the search. */
  @Override
  public Content staged(Content content) {
    return content.withNumbers(Map.of("race.ghosts", 0.0));
  }

  @Override
  public Solver solver(Race from, long seed, boolean improve) {
    return new Expedition(from, seed);
  }

  @Override
  public boolean fulfilled(Race race) {
    return race.outcome() == Outcome.WON;
  }

  @Override
  public Vec3 place(Race race) {
    return race.mouse().body().at();
  }

  @Override
  public String describe(Race race) {
    return describe(place(race), race.course());
  }

  /** Names what a point is on, and how far it is from the golden cheese. */
  static String describe(Vec3 feet, Course course) {
    Solid on = course.furniture().below(feet.x(), feet.y(), feet.z());
    String place =
        String.format(
            Locale.ROOT,
            "the %s at x %.0f, z %.0f, height %.1f",
            on == null ? "floor" : on.kind(),
            feet.x(),
            feet.z(),
            feet.y());
    Course.Spot goal = course.goal();
    return goal == null
        ? place + "; there is no golden cheese"
        : String.format(
            Locale.ROOT,
            "%s; the golden cheese is %.1f away, at height %.1f",
            place,
            goal.at().minus(feet).length(),
            goal.at().y());
  }
}
