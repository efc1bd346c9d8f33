package toybench.launcher.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.run.Playback;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Edition;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;

/** Keeps a game's best scores and its last run. */
final class RunArchive<S extends Simulation<S>> {
  /** Whether a run was tuned, as of some number of its changes of content. */
  private record Verdict(Run<?> run, int retunes, boolean tuned) {}

  private final Studio studio;
  private final GameFront<S> front;
  private final Content builtIn;
  private final String gameId;
  private boolean trials;
  private @Nullable Verdict verdict;

  RunArchive(Studio studio, GameFront<S> front, Content builtIn) {
    this.studio = studio;
    this.front = front;
    this.builtIn = builtIn;
    gameId = front.game().id();
  }

  /** From now on runs are an editor's, and are neither ranked nor kept as the last. */
  void holdTrials() {
    trials = true;
  }

  boolean holdsTrials() {
    return trials;
  }

  RunKind kindOf(Playback<S> playback) {
    if (playback.watching()) {
      return RunKind.REPLAY;
    }
    if (trials || tuned(playback.run())) {
      return RunKind.TUNED;
    }
    return playback.assisted() ? RunKind.ASSISTED : RunKind.RANKED;
  }

  long best(Content content, RunSetup setup) {
    return studio
        .bests()
        .value()
        .on(gameId, front.scoreboard(setup), Edition.of(content, setup.level()));
  }

  /** Enters the score of a run that is over, if it counts. */
  RunResult enter(Playback<S> playback) {
    RunSetup setup = playback.run().setup();
    Content content = playback.run().content();
    long score = playback.run().simulation().score();
    RunKind kind = kindOf(playback);
    boolean newBest = kind == RunKind.RANKED && score > best(content, setup);
    if (newBest) {
      studio
          .bests()
          .update(bests ->
              bests.with(
                  gameId, front.scoreboard(setup), Edition.of(content, setup.level()), score));
    }
    return new RunResult(kind, best(content, setup), newBest);
  }

  void keepAsLast(Playback<S> playback) {
    Run<S> run = playback.rewind().wholeRun();
    if (!trials && !playback.watching() && run.tick() > 0) {
      keep(run, studio.home().lastRun(gameId));
    }
  }

  /** Keeps a run in which the game threw, and says where. */
  Path keepAsFailed(Run<S> run) {
    Path file = studio.home().failedRun(gameId);
    keep(run, file);
    return file;
  }

  boolean hasLast() {
    return Files.exists(studio.home().lastRun(gameId));
  }

  /** The last run; empty, after a notice that says why, if it cannot be played. */
  Optional<Script<S>> last() {
    try {
      Replay replay = Replay.TYPE.read(Replay.source(studio.home().lastRun(gameId))).value();
      return Optional.of(scriptOf(replay));
    } catch (BadInputException unusable) {
      studio.notices().warn(String.valueOf(unusable.getMessage()));
      return Optional.empty();
    }
  }

  /** The script of a replay, with a notice if it no longer plays out as recorded. */
  Script<S> scriptOf(Replay replay) {
    Script<S> script = replay.script(front.game(), builtIn);
    if (studio.outside().attended() && replay.mismatch(script, script.play()).isPresent()) {
      studio.notices().warn(studio.words().get("replay.mismatch"));
    }
    return script;
  }

  /** This is asked in every frame, so contents are compared only after a change. */
  private boolean tuned(Run<S> run) {
    if (verdict == null || !verdict.run().equals(run) || verdict.retunes() != run.retunes()) {
      verdict = new Verdict(run, run.retunes(), run.everOverrode(builtIn));
    }
    return verdict.tuned();
  }

  private void keep(Run<S> run, Path file) {
    try {
      if (studio.outside().attended()) {
        Replay.of(run, builtIn).save(file);
      }
    } catch (BadInputException failure) {
      studio.notices().warn(String.valueOf(failure.getMessage()));
    }
  }
}
