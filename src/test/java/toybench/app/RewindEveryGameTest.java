package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.run.Playback;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/** Rewinding knows no game, so each must hold to the simulation's contract. */
class RewindEveryGameTest {
  private static final int TICKS = Ticks.of(6);

  /** For each game, a number that shows in the state within a few seconds of play. */
  private static final Map<String, String> KEYS =
      Map.of(
          "monster-block", "movement.speed",
          "lightkeeper", "player.runSpeed",
          "odd-arms", "spawn.every",
          "circuit-puzzle", "play.holdSeconds",
          "mouse-house", "mouse.runSpeed",
          "bison-launch", "flight.gravity",
          "ragdoll-volleyball", "court.gravity");

  @TempDir private Path folder;

  static Stream<String> games() {
    return Games.installed().all().stream().map(Game::id);
  }

  @ParameterizedTest
  @MethodSource("games")
  void rewindingAndPlayingTheSameInputsAgainGivesTheSameHash(String id) {
    Playback<?> playback = botOn(Games.installed().named(id));
    Map<Integer, String> hashes = new HashMap<>(Map.of(0, playback.run().hash()));
    while (!playback.over() && playback.run().tick() < TICKS) {
      play(playback, 1);
      hashes.put(playback.run().tick(), playback.run().hash());
    }
    int end = playback.run().tick();
    assertThat(end).isGreaterThan(Ticks.of(2));

    for (int from : List.of(end - 1, end / 2 + 7, Ticks.PER_SECOND, 0)) {
      goTo(playback, from);
      assertThat(playback.run().hash()).as("back at %d", from).isEqualTo(hashes.get(from));
      playback.follow();
      play(playback, end);
      assertThat(playback.run().hash()).as("on from %d", from).isEqualTo(hashes.get(end));
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void aRunWithTuningChangesAndARewindInItReplaysTrue(String id) {
    Playback<?> playback = botOn(Games.installed().named(id));
    Content builtIn = playback.run().content();
    String key = KEYS.get(id);
    double shipped = builtIn.tunables().get(key).value();
    play(playback, 50);
    playback.retune(builtIn.tuned(Map.of(key, 1.1 * shipped)));
    play(playback, 80);
    playback.retune(builtIn.tuned(Map.of(key, 1.2 * shipped)));
    play(playback, 20);
    goTo(playback, 125);
    playback.retune(builtIn.tuned(Map.of(key, 0.9 * shipped)));
    playback.work(() -> true);
    playback.takeOver();
    play(playback, Ticks.of(20));

    Replay replay = Replay.of(playback.run(), builtIn);
    assertThat(replay.tuning())
        .containsExactly(
            new Replay.NumberChange(50, key, 1.1 * shipped),
            new Replay.NumberChange(125, key, 0.9 * shipped));
    Path file = folder.resolve("rewound.json");
    replay.save(file);
    Cli verified = Cli.run(folder, "replay", file, "--verify");
    assertThat(verified.exit()).as(verified.err()).isZero();
    assertThat(untuned(playback.run(), builtIn).hash()).isNotEqualTo(replay.hash());
  }

  private static <S extends Simulation<S>> Playback<S> botOn(Game<S> game) {
    Content content = game.content().builtIn();
    RunSetup setup = RunSetup.choose(game, content, 11, null, Map.of());
    Playback<S> playback = new Playback<>(new Run<>(game, content, setup));
    playback.setBot(BotSkill.CASUAL);
    return playback;
  }

  private static <S extends Simulation<S>> Run<S> untuned(Run<S> run, Content builtIn) {
    Run<S> again = new Run<>(run.game(), builtIn, run.setup());
    run.script().inputs().stream().takeWhile(_ -> !again.finished()).forEach(again::step);
    return again;
  }

  private static void goTo(Playback<?> playback, int tick) {
    playback.seek(tick);
    playback.work(() -> true);
  }

  private static void play(Playback<?> playback, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      playback.advance(Ticks.SECONDS, () -> InputFrame.NONE, () -> {});
    }
  }
}
