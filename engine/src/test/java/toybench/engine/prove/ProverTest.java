package toybench.engine.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.prove.FerryGame.Crossing;
import toybench.engine.prove.FerryGame.Walker;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;

class ProverTest {
  private static final Budget AMPLE = Budget.ofTicks(2_000_000);

  private final FerryGame game = new FerryGame();
  private final Content builtIn = game.content().builtIn();
  private final Content noHop = builtIn.tuned(Map.of("hop", 0.0));

  @Test
  void aProofIsAReplayThatWinsThoughTheHintMisleads() {
    for (long seed = 1; seed <= 10; seed++) {
      Replay replay = prove(builtIn, seed, AMPLE).proof().orElseThrow().replay();
      Script<Walker> script = replay.script(game, builtIn);
      Run<Walker> run = script.play();

      assertThat(run.simulation().outcome()).isEqualTo(Outcome.WON);
      assertThat(replay.mismatch(script, run)).isEmpty();
    }
  }

  @Test
  void shorteningCatchesTheFirstFerryThatCanBeCaught() {
    // The key and back to the river is 300 steps, so that ferry leaves at tick 400.
    int byThatFerry = 2 * FerryGame.ROUND_TRIP + FerryGame.GATE - FerryGame.NEAR_BANK;
    for (long seed = 1; seed <= 5; seed++) {
      Verdict rough = prove(builtIn, seed, AMPLE.withoutShortening());
      Verdict shortened = prove(builtIn, seed, AMPLE);

      assertThat(route(shortened)).hasSizeLessThan(route(rough).size());
      assertThat(route(shortened)).hasSizeLessThanOrEqualTo(byThatFerry);
    }
  }

  @Test
  void aBudgetInTicksGivesTheSameProofEachTime() {
    assertThat(prove(builtIn, 3, AMPLE).proof()).isEqualTo(prove(builtIn, 3, AMPLE).proof());
  }

  @Test
  void theSizeOfTheSlicesDoesNotChangeTheWay() {
    Search<Walker> atOnce = search();
    Search<Walker> sliced = search();
    atOnce.advance(Long.MAX_VALUE);
    while (!sliced.finished()) {
      sliced.advance(7);
    }

    assertThat(sliced.way()).isPresent().isEqualTo(atOnce.way());
  }

  @Test
  void withNoWayItSpendsItsBudgetAndSaysHowFarItGot() {
    Verdict verdict = prove(noHop, 1, Budget.ofTicks(100_000));

    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.ticksPlayed()).isBetween(100_000L, 101_000L);
    assertThat(verdict.furthest()).matches("step 14[789]");
    assertThat(verdict.reached()).isNotEmpty().allMatch(place -> place.x() < FerryGame.DITCH);
  }

  @Test
  void aBudgetInSecondsEndsASearchThatWouldGoOnForEver() {
    assertThat(prove(noHop, 1, Budget.ofSeconds(1e-9)).proved()).isFalse();
  }

  @Test
  void aBudgetThatEndsDuringShorteningStillGivesAProof() {
    Verdict rough = prove(builtIn, 1, AMPLE.withoutShortening());

    assertThat(prove(builtIn, 1, Budget.ofTicks(rough.ticksPlayed() + 1)).proof())
        .isEqualTo(rough.proof());
  }

  @Test
  void aWatcherSeesProgressAndCanCancel() {
    List<Long> seen = new ArrayList<>();
    Watcher thrice = (search, _) -> seen.add(search.ticksPlayed()) && seen.size() < 3;

    Verdict verdict =
        new Prover<>(game, builtIn, noHop).prove(setup(1), new Crossing(), AMPLE, thrice);

    assertThat(seen).hasSize(3).isSorted().endsWith(verdict.ticksPlayed());
  }

  @Test
  void aQuestThatStartsElsewhereSaysSoInItsReplay() {
    Quest<Walker> besideTheKey =
        new Crossing() {
          @Override
          public Content staged(Content content) {
            return content.tuned(Map.of("start", 5.0));
          }
        };

    Verdict verdict =
        new Prover<>(game, builtIn, builtIn).prove(setup(1), besideTheKey, AMPLE, Watcher.NOBODY);

    assertThat(verdict.proof().orElseThrow().replay().tuning())
        .containsExactly(new Replay.NumberChange(0, "start", 5));
  }

  private Verdict prove(Content content, long seed, Budget budget) {
    return new Prover<>(game, builtIn, content)
        .prove(setup(seed), new Crossing(), budget, Watcher.NOBODY);
  }

  private Search<Walker> search() {
    return new Search<>(new Crossing(), game.start(builtIn, setup(1)), 1, 12, 36_000);
  }

  private RunSetup setup(long seed) {
    return RunSetup.choose(game, builtIn, seed, null, Map.of());
  }

  private static List<Vec3> route(Verdict verdict) {
    return verdict.proof().orElseThrow().route();
  }
}
