package toybench.games.ragdollvolleyball.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Tactics;
import toybench.games.ragdollvolleyball.rules.Tuning;

/** Plays as the CPU does, with the pointer, and with no delay and no error. */
public final class ExpertBot implements Bot<Match> {
  private static final Tuning.Skill SKILL = new Tuning.Skill(0, 0, 0, 0.9, 1);

  private final Tactics tactics;

  public ExpertBot(long seed) {
    // The CPU's dice start from the seed itself.
    tactics = new Tactics(Side.LEFT, ~seed);
  }

  @Override
  public InputFrame next(Match match) {
    tactics.think(match, SKILL);
    return new InputFrame(Vec2.ZERO, Vec2.ZERO, new Vec2(tactics.x(), tactics.y()), 0)
        .pressing(Action.GRAB);
  }
}
