package toybench.games.mousehouse.rules.ghost;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Attempt;
import toybench.games.mousehouse.rules.ghost.atlas.Gait;
import toybench.games.mousehouse.rules.ghost.atlas.Link;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** Takes a mouse along a route from wherever it is, with only the controls that a player has. */
public final class Pilot {
  /** The ticks between thoughts on a walk. */
  private static final int THOUGHT = 5;

  /** From this near to where a hop starts, it looks for a chance to go. */
  private static final double RUN_UP = 4;

  /** From this near, a hop that does not work as planned is tried in other ways. */
  private static final double ARRIVED = 1;

  /** Going back to the checkpoint has to save this many seconds. */
  private static final double WORTH_RETURNING = 1;

  /**
   * With no headway for this long it improvises, and with none for twice as long it shuffles about.
   */
  private static final int PUZZLED = Ticks.PER_SECOND / 2;

  /** With none for this long it jumps and hopes. */
  private static final int DESPERATE = 8 * Ticks.PER_SECOND;

  /** With none for this long it gives up. */
  private static final int STUCK = 12 * Ticks.PER_SECOND;

  /** After this many mishaps with no new best, it tries to do things differently. */
  private static final int WARY = 3;

  private static final double HEADWAY_SECONDS = 0.1;
  private static final double SHUFFLE = 0.6;

  private final Dice dice;
  private final Habits habits;
  private @Nullable Attempt attempt;
  private boolean givingUp;
  private double left = Double.POSITIVE_INFINITY;
  private double leastCost = Double.POSITIVE_INFINITY;
  private int ticksWithoutHeadway;

  /** The least cost that it has ever had left, and the mishaps since then. */
  private double bestCost = Double.POSITIVE_INFINITY;

  private int relapses;

  public Pilot(Skill skill, long seed) {
    dice = new Dice(seed);
    habits = new Habits(skill, dice.nextLong());
  }

  Pilot(Pilot other) {
    dice = other.dice.copy();
    habits = new Habits(other.habits);
    attempt = other.attempt == null ? null : new Attempt(other.attempt);
    givingUp = other.givingUp;
    left = other.left;
    leastCost = other.leastCost;
    ticksWithoutHeadway = other.ticksWithoutHeadway;
    bestCost = other.bestCost;
    relapses = other.relapses;
  }

  /** The input for the race's next tick. */
  public InputFrame next(Mouse mouse, Course course, int tick, Route route) {
    steer(mouse, course, tick, route, Schedule.NONE);
    InputFrame frame = InputFrame.NONE;
    if (attempt != null) {
      frame = new InputFrame(new Vec2(attempt.stickX(), attempt.stickZ()), Vec2.ZERO, Vec2.ZERO, 0);
      frame = attempt.jump() ? frame.pressing(Action.JUMP) : frame;
    }
    return givingUp ? frame.pressing(Action.RETURN) : frame;
  }

  /** Plays a tick of a mouse of its own. */
  void drive(Mouse mouse, Course course, int tick, Route route, Schedule schedule) {
    steer(mouse, course, tick, route, schedule);
    if (attempt == null) {
      mouse.step(0, 0, false, course, tick);
    } else {
      mouse.step(attempt.stickX(), attempt.stickZ(), attempt.jump(), course, tick);
    }
    if (givingUp) {
      mouse.giveUp();
    }
  }

  void hash(StateHash hash) {
    dice.hash(hash);
    habits.hash(hash);
    hash.add(left).add(leastCost).add(ticksWithoutHeadway).add(bestCost).add(relapses);
    if (attempt != null) {
      attempt.hash(hash);
    }
  }

  private void steer(Mouse mouse, Course course, int tick, Route route, Schedule schedule) {
    givingUp = false;
    if (mouse.state() != Mouse.State.RUNNING) {
      relapses += attempt == null ? 0 : 1;
      attempt = null;
      leastCost = Double.POSITIVE_INFINITY;
      ticksWithoutHeadway = 0;
      return;
    }
    Body body = mouse.body();
    ticksWithoutHeadway++;
    boolean due =
        attempt == null
            || (attempt.gait() == Gait.WALK ? attempt.ticks() >= THOUGHT : attempt.over(body));
    if (Attempt.thrown(mouse) || (due && body.grounded())) {
      think(
          new Lookout(mouse, course, tick - habits.lateTicks(), route, habits.rehearses()),
          schedule);
    }
    if (attempt != null) {
      attempt.steer(mouse, course);
    }
  }

  private void think(Lookout lookout, Schedule schedule) {
    Body body = lookout.mouse().body();
    Route route = lookout.route();
    boolean landed =
        attempt == null
            || attempt.gait() != Gait.WALK
            || Math.abs(attempt.target().at().y() - body.y()) > 1;
    Perch perch = route.join(body);
    left = route.secondsFrom(body, perch);
    if (perch == null) {
      attempt = wander(lookout);
      return;
    }
    noteHeadway(route.cost(perch), landed);
    if (landed || ticksWithoutHeadway > STUCK) {
      Perch checkpoint = route.atlas().under(lookout.mouse().checkpoint().at());
      double returning = lookout.course().tuning().race().returnTime() + WORTH_RETURNING;
      givingUp =
          ticksWithoutHeadway > STUCK
              || (route.secondsFrom(checkpoint) + returning < left
                  && route.cost(checkpoint) < route.cost(perch));
      habits.land(left, route.secondsFrom(checkpoint) - left, schedule);
    }
    attempt = body.grounded() ? onFoot(lookout, perch, schedule) : thrown(lookout, perch);
  }

  private void noteHeadway(double cost, boolean landed) {
    boolean fell = landed && cost > leastCost + WORTH_RETURNING;
    relapses = cost < bestCost ? 0 : relapses + (fell ? 1 : 0);
    bestCost = Math.min(bestCost, cost);
    if (cost == 0 || cost < leastCost - HEADWAY_SECONDS || fell) {
      leastCost = cost;
      ticksWithoutHeadway = 0;
    }
  }

  /** If it cannot get on from this throw, it comes down in the middle of the slot for another. */
  private static Attempt thrown(Lookout lookout, Perch slot) {
    Link link = lookout.route().next(slot);
    Attempt onward = link == null ? null : lookout.hop(link, true);
    return onward != null ? onward : new Attempt(lookout.mouse().body(), slot, Gait.DROP, 1);
  }

  private Attempt onFoot(Lookout lookout, Perch perch, Schedule schedule) {
    Body body = lookout.mouse().body();
    Perch aim = lookout.aim(perch, habits.heedless());
    Link link = lookout.route().next(aim);
    double distance = aim.distanceTo(body.x(), body.z());
    // Doing the same again would end the same way, so it varies its run-up and its timing.
    boolean wary = relapses >= WARY && dice.chance(0.7);
    if (link != null && link.hop() && !aim.springy() && distance < RUN_UP) {
      if (habits.hesitates(THOUGHT) || wary) {
        ticksWithoutHeadway = wary ? ticksWithoutHeadway : 0;

      } else {
        boolean improvise =
            distance < ARRIVED || ticksWithoutHeadway > PUZZLED || lookout.mouse().onButter();
        Attempt hop = lookout.hop(link, improvise);
        if (hop != null) {
          return habits.flawed(hop, body, left);
        }
        if (ticksWithoutHeadway > DESPERATE && dice.chance(0.2)) {
          return new Attempt(body, link.to(), link.gait(), 1);
        }
      }
    }
    if (ticksWithoutHeadway > 2 * PUZZLED && !aim.springy()) {
      aim = aim.shifted(dice.between(-SHUFFLE, SHUFFLE), dice.between(-SHUFFLE, SHUFFLE));
    }
    double pace = habits.pace(left, schedule);
    return habits.heedless() ? new Attempt(body, aim, Gait.WALK, pace) : lookout.walk(aim, pace);
  }

  /**
   * Off the route: it casts about for a moment, in case it is only in a nook, and then goes back.
   */
  private @Nullable Attempt wander(Lookout lookout) {
    Body body = lookout.mouse().body();
    List<Perch> perches = lookout.route().atlas().perches();
    givingUp = ticksWithoutHeadway > 4 * PUZZLED;
    if (perches.isEmpty()) {
      return null;
    }
    Perch here = new Perch(0, body.at(), perches.getFirst().on());
    return lookout.walk(here.shifted(dice.between(-2, 2), dice.between(-2, 2)), 1);
  }
}
