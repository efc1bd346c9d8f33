package toybench.games.mousehouse.rules.ghost;

import java.util.List;
import java.util.OptionalDouble;
import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** A rival, which passes through other mice and takes no cheese. */
public final class Ghost {
  /** How many times longer than the fastest way takes each ghost means to take, by rank. */
  private static final List<Double> PARS = List.of(1.3, 1.6, 1.9, 2.2);

  /** A par differs by up to this much from race to race. */
  private static final double FORM = 0.05;

  /** A pilot on the move takes this share of a route's time, which is from perch to perch. */
  private static final double CORNERS_CUT = 0.96;

  /** The share of its handicap that it keeps however long its own way is. */
  private static final double LEAST_HANDICAP = 0.6;

  private static final List<Skill> SKILLS =
      List.of(
          new Skill(Nerve.BOLD, 0.97, 0.03, 0.4, 0.06, 0.05, true),
          new Skill(Nerve.CAREFUL, 0.92, 0.08, 0.6, 0.1, 0.1, true),
          new Skill(Nerve.CAREFUL, 0.86, 0.16, 0.8, 0.14, 0.2, true),
          new Skill(Nerve.CAREFUL, 0.8, 0.25, 1, 0.18, 0.3, true));

  private final Mouse mouse;
  private final Skill skill;
  private final double par;
  private final Pilot pilot;
  private int finishTicks;

  /** Rank 0 is the most skilful. */
  Ghost(Mouse mouse, int rank, Dice dice) {
    this.mouse = mouse;
    skill = SKILLS.get(rank);
    par = PARS.get(rank) + dice.between(-FORM, FORM);
    pilot = new Pilot(skill, dice.nextLong());
  }

  Ghost(Ghost other) {
    mouse = new Mouse(other.mouse);
    skill = other.skill;
    par = other.par;
    pilot = new Pilot(other.pilot);
    finishTicks = other.finishTicks;
  }

  public Mouse mouse() {
    return mouse;
  }

  /** Its time in seconds, once it has one. */
  public OptionalDouble time() {
    return finishTicks == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(Ticks.toSeconds(finishTicks));
  }

  /** Its time in ticks; 0 until it has one. */
  int finishTicks() {
    return finishTicks;
  }

  void finish(int racingTicks) {
    finishTicks = racingTicks;
  }

  void step(Course course, int tick, int racingTicks, Atlas atlas) {
    Route route = atlas.route(skill.nerve());
    double whole = route.secondsFromStart();
    double fastest = CORNERS_CUT * atlas.route(Nerve.RECKLESS).secondsFromStart();
    // Where the safe way is far longer than the fastest, the ghosts on it still keep apart.
    double aim = Math.max(par * fastest, (1 + (par - 1) * LEAST_HANDICAP) * whole);
    Schedule schedule =
        whole > 0 && Double.isFinite(whole)
            ? new Schedule(aim - Ticks.toSeconds(racingTicks), aim / whole)
            : Schedule.NONE;
    pilot.drive(mouse, course, tick, route, schedule);
  }

  void hash(StateHash hash) {
    mouse.hash(hash);
    pilot.hash(hash);
    hash.add(finishTicks);
  }
}
