package toybench.games.mousehouse.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.Pilot;
import toybench.games.mousehouse.rules.ghost.Skill;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** Races for the golden cheese, and leaves the wedges that are not on its way. */
public final class RacingBot implements Bot<Race> {
  /**
   * Runs for the landing that is marked for a player, and jumps without working out how that will
   * end. Its hands are a moment behind its eyes, and now and then it aims badly.
   */
  private static final Skill CASUAL =
      new Skill(Nerve.CAREFUL, 1, 0, 1, 0.08, BotSkill.CASUAL_DELAY_SECONDS, false);

  private final Skill skill;
  private final Pilot pilot;

  /** What it has decided on, and its hands have not yet done. */
  private final Queue<InputFrame> underWay;

  private RacingBot(Skill skill, long seed) {
    this.skill = skill;
    pilot = new Pilot(skill, seed);
    underWay = new ArrayDeque<>(Collections.nCopies(Ticks.of(skill.lateness()), InputFrame.NONE));
  }

  public static RacingBot casual(long seed) {
    return new RacingBot(CASUAL, seed);
  }

  public static RacingBot expert(long seed) {
    return new RacingBot(Skill.FLAWLESS, seed);
  }

  @Override
  public InputFrame next(Race race) {
    if (race.countdown() > 0) {
      return InputFrame.NONE;
    }
    Route route = race.ghosts().atlas().route(skill.nerve());
    int dueAt = race.tick() + 1 + underWay.size();
    underWay.add(pilot.next(expected(race), race.course(), dueAt, route));
    return underWay.remove();
  }

  /**
   * Where it feels that its own moves are taking it. It does not foresee a knock or a snap, so
   * after one it goes on for a moment as if nothing had happened.
   */
  private Mouse expected(Race race) {
    if (underWay.isEmpty()) {
      return race.mouse();
    }
    Mouse mouse = new Mouse(race.mouse());
    Course bare = race.course().bare();
    underWay.forEach(input -> mouse.step(input, bare, 0));
    return mouse;
  }
}
