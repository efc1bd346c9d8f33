package toybench.launcher.session;

import toybench.engine.run.Run;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.ui.game.GameHost;

/** The end of an editor's trial run, which shows for a moment in place of a result screen. */
final class TrialEnd {
  private static final double SECONDS = 1.2;

  private final GameHost host;
  private double shownFor;

  TrialEnd(GameHost host) {
    this.host = host;
  }

  /** Once the moment is over, says how the run went and leaves the game. */
  void advance(double seconds, Run<?> run) {
    shownFor += seconds;
    if (shownFor >= SECONDS) {
      shownFor = 0;
      String key = run.simulation().outcome() == Outcome.WON ? "trial.won" : "trial.over";
      host.notices().inform(host.words().get(key, Ticks.toSeconds(run.tick())));
      host.flow().leave();
    }
  }
}
