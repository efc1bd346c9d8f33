package toybench.games.mousehouse.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.ghost.Pilot;
import toybench.games.mousehouse.rules.ghost.Skill;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Route;

/** Races for the golden cheese, and leaves the wedges that are not on its way. */
public final class RacingBot implements Bot<Race> {
  /**
   * Keeps to the marked way, and takes in each landing before it goes on. It sees rolling pins
   * where they were a moment ago, and now and then misjudges a jump.
   */
  private static final Skill CASUAL =
      new Skill(
          Nerve.CAREFUL, 1, BotSkill.CASUAL_DELAY_SECONDS, 1, 0.08, BotSkill.CASUAL_DELAY_SECONDS);

  private final Skill skill;
  private final Pilot pilot;

  private RacingBot(Skill skill, long seed) {
    this.skill = skill;
    pilot = new Pilot(skill, seed);
  }

  public static RacingBot casual(long seed) {
    return new RacingBot(CASUAL, seed);
  }

  public static RacingBot expert(long seed) {
    return new RacingBot(Skill.FLAWLESS, seed);
  }

  @Override
  public InputFrame next(Race race) {
    if (race.countdown() > 0 || race.seconds() < skill.lateness()) {
      return InputFrame.NONE;
    }
    Route route = race.ghosts().atlas().route(skill.nerve());
    return pilot.next(race.mouse(), race.course(), race.tick() + 1, route);
  }
}
