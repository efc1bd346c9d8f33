package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.balance.Lab;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.engine.content.Content;
import toybench.engine.csv.Csv;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.engine.sim.RunSetup;

/** The lab's engine and its command, on the real games. */
class BalanceTest {
  @TempDir private Path home;

  static Stream<String> games() {
    return Games.installed().all().stream().map(Game::id);
  }

  @Test
  void fewerEnemiesMakeOddArmsDiffer() {
    JsonNode line = balance("odd-arms", "--set", "enemies.max=20", "--runs", 10, "--json").line();
    assertThat(line.fieldNames())
        .toIterable()
        .containsExactly("runs", "base", "changed", "significant");
    assertThat(line.get("base").fieldNames())
        .toIterable()
        .containsExactly("winRate", "score", "seconds");
    assertThat(line.get("significant").asBoolean()).isTrue();
  }

  @Test
  void aValueSetToItsOwnDefaultMakesNoDifferenceAndTheRunsAreThoseOfSim() {
    double shipped =
        Games.installed()
            .named("monster-block")
            .content()
            .builtIn()
            .tunable("stomp.cooldown")
            .value();
    JsonNode line =
        balance(
                "monster-block",
                "--set",
                "stomp.cooldown=" + shipped,
                "--runs",
                8,
                "--seed",
                3,
                "--json")
            .line();
    assertThat(line.get("significant").asBoolean()).isFalse();
    assertThat(line.get("changed")).isEqualTo(line.get("base"));
    double simulated =
        Cli.run(home, "sim", "monster-block", "--bot", "casual", "--runs", 8, "--seed", 3, "--json")
            .lines()
            .stream()
            .mapToDouble(run -> run.get("score").asDouble())
            .average()
            .orElseThrow();
    assertThat(line.at("/base/score").asDouble()).isEqualTo(simulated);
  }

  @ParameterizedTest
  @MethodSource("games")
  void resultsDoNotDependOnTheNumberOfThreadsAndAnyRunReplays(String id) {
    Series series = series(id, BotSkill.CASUAL, 2);
    Sample alone = new Lab(1).play(series);
    assertThat(alone.failures()).isEmpty();
    assertThat(new Lab(2).play(series).runs()).isEqualTo(alone.runs());
    RunResult last = alone.runs().getLast();
    assertThat(new Lab().replay(series, last.seed(), series.content()).hash())
        .isEqualTo(last.hash());
  }

  @Test
  void aJumpTooLowForALevelNamesThatLevel() {
    Cli run =
        balance(
            "lightkeeper",
            "--set",
            "player.jumpSpeed=60",
            "--level",
            "factory",
            "--ticks",
            300_000,
            "--runs",
            1,
            "--prove",
            "--json");
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.out()).contains("\"noLongerProved\": [\"factory\"]");
  }

  @Test
  void cancelStopsTheRunsInHandAndLeavesNoThread() throws InterruptedException {
    Lab lab = new Lab(2);
    Series endless = series("odd-arms", BotSkill.EXPERT, Series.MAX_RUNS);
    FutureTask<Sample> job = new FutureTask<>(() -> lab.play(endless));
    Thread caller = Thread.ofPlatform().start(job);
    while (lab.progress().done() == 0) {
      Thread.sleep(5);
    }
    lab.cancel();
    int done = lab.progress().done();
    caller.join();
    assertThat(job.exceptionNow()).isInstanceOf(CancellationException.class);
    assertThat(lab.progress().done()).isLessThanOrEqualTo(done + 2);
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("balance-lab-"));
  }

  @Test
  void theCsvHasARowForEachRunAndTheTextSaysWhoPlayed() throws IOException {
    Path csv = home.resolve("my runs.csv");
    Cli run =
        balance(
            "monster-block", "--set", "round.seconds=10", "--runs", 6, "--no-prove", "--csv", csv);
    assertThat(run.out())
        .contains(
            "round.seconds from 45 to 10",
            "A significant difference",
            "bots' results, not people's");
    assertThat(Csv.read(Files.readString(csv))).hasSize(1 + 2 * 6);
  }

  @Test
  void badInputIsRefusedBeforeAnyRunIsPlayed() {
    balance("odd-arms").refused("--set");
    balance("odd-arms", "--set", "enemies.mox=20").refused("enemies.max");
    balance("odd-arms", "--set", "enemies.max=20", "--runs", 0).refused("--runs", "1 to");
    balance("odd-arms", "--set", "enemies.max=20", "--runs", Series.MAX_RUNS, "--csv", home)
        .refused(home.getFileName().toString());
  }

  private Cli balance(Object... arguments) {
    return Cli.run(home, Stream.concat(Stream.of("balance"), Stream.of(arguments)).toArray());
  }

  private static Series series(String id, BotSkill bot, int runs) {
    Game<?> game = Games.installed().named(id);
    Content shipped = game.content().builtIn();
    // A whole match of ragdolls is slow to play.
    Content content =
        shipped.tunables().containsKey("match.points")
            ? shipped.tuned(Map.of("match.points", 2.0))
            : shipped;
    return new Series(game, content, bot, RunSetup.choose(game, content, 1, null, Map.of()), runs);
  }
}
