package toybench.games.ragdollvolleyball.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Stat;

class WholeMatchTest {
  @Test
  void theCasualBotAndTheMiddleCpuHaveRealRalliesAndEachWinsSome() {
    List<Match> matches = matches(BotSkill.CASUAL, Rival.MIDDLE, 20);
    assertThat(matches).extracting(Match::outcome).containsOnly(Outcome.WON, Outcome.LOST);
    assertThat(mean(matches, "crossingsPerRally")).isGreaterThanOrEqualTo(3);
    assertThat(mean(matches, "failedServeShare")).isLessThan(0.2);
  }

  @Test
  void theExpertBeatsTheEasyCpuNineTimesInTen() {
    assertThat(matches(BotSkill.EXPERT, Rival.EASY, 10))
        .filteredOn(match -> match.outcome() == Outcome.WON)
        .hasSizeGreaterThanOrEqualTo(9);
  }

  @Test
  void theIdleBotLosesEvenToTheEasyCpu() {
    assertThat(matches(BotSkill.IDLE, Rival.EASY, 5))
        .extracting(Match::outcome)
        .containsOnly(Outcome.LOST);
  }

  @Test
  void fourKeysAreEnoughToWin() {
    Tactics tactics = new Tactics(Side.LEFT, 2);
    Tuning.Skill skill = new Tuning.Skill(0.25, 0.5, 0, 0.3, 1);
    Run<Match> run = new Run<>(Gym.GAME, Gym.CONTENT, Gym.setup(Rival.EASY, 1));
    run.playOut(match -> {
      tactics.think(match, skill);
      double away = tactics.x() - match.athlete(Side.LEFT).chestX();
      return InputFrame.moving(
          Math.abs(away) < 0.5 ? 0 : Math.signum(away),
          Math.signum(Athlete.STANDING - tactics.y()));
    });
    assertThat(run.simulation().outcome()).isEqualTo(Outcome.WON);
    assertThat(run.simulation().score()).isGreaterThan(1200);
  }

  @Test
  void aMatchReplaysToTheSameHashWhileOthersRunOnOtherThreads() throws Exception {
    Content brief = Gym.CONTENT.tuned(Map.of("match.points", 2.0));
    Run<Match> alone = play(brief, BotSkill.CASUAL, Rival.MIDDLE, 1);
    List<Callable<String>> jobs = new ArrayList<>();
    for (int seed = 2; seed <= 3; seed++) {
      long other = seed;
      jobs.add(() -> alone.script().play().hash());
      jobs.add(() -> play(brief, BotSkill.CASUAL, Rival.MIDDLE, other).hash());
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(jobs.size())) {
      List<Future<String>> hashes = threads.invokeAll(jobs);
      assertThat(hashes.get(0).get()).isEqualTo(alone.hash());
      assertThat(hashes.get(2).get()).isEqualTo(alone.hash());
      assertThat(hashes.get(1).get()).isNotEqualTo(alone.hash());
    }
  }

  private static List<Match> matches(BotSkill skill, Rival rival, int count) {
    return IntStream.rangeClosed(1, count)
        .parallel()
        .mapToObj(seed -> play(Gym.CONTENT, skill, rival, seed).simulation())
        .toList();
  }

  private static Run<Match> play(Content content, BotSkill skill, Rival rival, long seed) {
    Run<Match> run = new Run<>(Gym.GAME, content, Gym.setup(rival, seed));
    run.playOut(Gym.GAME.bot(skill, seed));
    return run;
  }

  private static double mean(List<Match> matches, String name) {
    return matches.stream()
        .flatMap(match -> match.stats().stream())
        .filter(stat -> stat.name().equals(name))
        .mapToDouble(Stat::value)
        .average()
        .orElseThrow();
  }
}
