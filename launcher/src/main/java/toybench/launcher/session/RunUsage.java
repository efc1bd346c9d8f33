package toybench.launcher.session;

import java.util.HashSet;
import java.util.Set;
import toybench.engine.run.Playback;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.launcher.usage.Usage;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.input.CommonAction;
import toybench.ui.text.Words;

/** Notes the usage events that every game's runs give. Replays give none. */
final class RunUsage {
  private final GameHost host;
  private final Playback<?> playback;
  private final Set<Enum<?>> used = new HashSet<>();

  RunUsage(GameHost host, Playback<?> playback) {
    this.host = host;
    this.playback = playback;
  }

  void started(boolean again) {
    RunSetup setup = playback.run().setup();
    if (again) {
      host.note(new Usage.Restart());
    }
    host.note(new Usage.RoundStarted(setup.level(), setup.seed(), setup.options()));
  }

  /** Passes the player's input through, noting what is in it for the first time. */
  InputFrame watch(InputFrame input) {
    // Any of the four directions stands for moving.
    if (input.move().length() > 0 && used.add(CommonAction.UP)) {
      host.note(new Usage.ActionFirstUsed("move"));
    }
    for (Enum<?> button : playback.run().game().buttons()) {
      if (input.held(button) && used.add(button)) {
        host.note(new Usage.ActionFirstUsed(Words.keyOf(button)));
      }
    }
    return input;
  }

  void ended(RunKind kind) {
    Simulation<?> state = playback.run().simulation();
    if (kind != RunKind.REPLAY) {
      double seconds = Ticks.toSeconds(playback.run().tick());
      host.note(new Usage.RoundResult(state.outcome(), state.score(), seconds, Words.keyOf(kind)));
    }
  }
}
