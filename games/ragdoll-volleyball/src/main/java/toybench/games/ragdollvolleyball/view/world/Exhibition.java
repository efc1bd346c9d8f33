package toybench.games.ragdollvolleyball.view.world;

import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.ragdollvolleyball.RagdollVolleyball;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;

/** A match that a bot and the CPU play behind the title, in silence. */
final class Exhibition {
  private static final long SEED = 3;

  /** It is joined just after the serve. */
  private static final double LEAD_IN = 1.5;

  private final RagdollVolleyball game = new RagdollVolleyball();
  private final Match match;
  private final Bot<Match> bot = game.bot(BotSkill.EXPERT, SEED);
  private double owed;

  Exhibition() {
    Content content = game.content().builtIn();
    match = game.start(content, RunSetup.choose(game, content, SEED, null, Map.of()));
    advance(LEAD_IN, () -> {});
  }

  Match match() {
    return match;
  }

  double betweenTicks() {
    return owed / Ticks.SECONDS;
  }

  boolean over() {
    return match.phase() == Phase.OVER && match.phaseSeconds() > 5;
  }

  void advance(double seconds, Runnable afterTick) {
    owed += seconds;
    while (owed >= Ticks.SECONDS) {
      owed -= Ticks.SECONDS;
      match.step(bot.next(match));
      afterTick.run();
    }
  }
}
