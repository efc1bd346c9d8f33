package toybench.games.mousehouse.rules.ghost;

import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.ghost.atlas.Attempt;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.mouse.Body;

/** What keeps a pilot from being flawless: it hesitates, aims badly, and has lapses. */
final class Habits {
  private static final double LONGEST_DAWDLE = 1.5;

  /** It slows to a stroll as it gets this many seconds ahead of its schedule. */
  private static final double STROLLING_LEAD = 0.6;

  /** After a mistake it takes care, until it is this many seconds past the place. */
  private static final double CHASTENED = 3;

  /** About the seconds that a fall or a trap costs, besides the way back from the checkpoint. */
  private static final double MISHAP_SECONDS = 2;

  /** A fluffed hop goes this share of the way, at least and at most. */
  private static final double SHORTEST = 0.35;

  private static final double LONGEST = 0.7;

  private final Skill skill;
  private final Dice dice;
  private int pauseTicks;
  private boolean relaxed;
  private boolean heedless;

  /** It makes no mistake while a flawless mouse would have more than these seconds left. */
  private double carefulUntil = Double.POSITIVE_INFINITY;

  Habits(Skill skill, long seed) {
    this.skill = skill;
    dice = new Dice(seed);
  }

  Habits(Habits other) {
    skill = other.skill;
    dice = other.dice.copy();
    pauseTicks = other.pauseTicks;
    relaxed = other.relaxed;
    heedless = other.heedless;
    carefulUntil = other.carefulUntil;
  }

  int lateTicks() {
    return relaxed ? Ticks.of(skill.lateness()) : 0;
  }

  boolean rehearses() {
    return skill.rehearses();
  }

  /** Whether it is not looking out for pins, traps and edges. */
  boolean heedless() {
    return heedless;
  }

  /**
   * Settles its mood until the next landing.
   *
   * @param setback the seconds of way that a return to the checkpoint would cost
   */
  void land(double left, double setback, Schedule schedule) {
    double pause = skill.pause() * dice.between(1, 1.6);
    pauseTicks = Ticks.of(pause + Math.clamp(schedule.lead(left), 0, LONGEST_DAWDLE));
    double atStake = Double.isFinite(setback) ? Math.max(0, setback) : 0;
    relaxed = left < carefulUntil && schedule.spare(left) > MISHAP_SECONDS + atStake;
    heedless = relaxed && dice.chance(skill.lapses());
    if (heedless) {
      carefulUntil = left - CHASTENED;
    }
  }

  /** Whether it is still making up its mind to a hop, after some more ticks. */
  boolean hesitates(int ticks) {
    boolean waiting = pauseTicks > 0;
    pauseTicks = Math.max(0, pauseTicks - ticks);
    return waiting;
  }

  double pace(double left, Schedule schedule) {
    double stroll = Math.min(skill.pace(), 1 / schedule.stretch());
    double ease = Math.clamp(schedule.lead(left) / STROLLING_LEAD, 0, 1);
    return skill.pace() + (stroll - skill.pace()) * ease;
  }

  /** A hop as it really makes it. */
  Attempt flawed(Attempt hop, Body body, double left) {
    if (!relaxed || skill.scatter() == 0) {
      return hop;
    }
    Vec3 target = hop.target().at();
    double shortfall = heedless ? 1 - dice.between(SHORTEST, LONGEST) : 0;
    carefulUntil = Math.min(carefulUntil, left);
    Perch aim =
        hop.target()
            .shifted(
                (body.x() - target.x()) * shortfall + stray(),
                (body.z() - target.z()) * shortfall + stray());
    return new Attempt(body, aim, hop.gait(), 1);
  }

  void hash(StateHash hash) {
    dice.hash(hash);
    hash.add(pauseTicks).add(relaxed).add(heedless).add(carefulUntil);
  }

  /** More often small than large. */
  private double stray() {
    double first = dice.between(0, 1);
    return skill.scatter() * (first - dice.between(0, 1));
  }
}
