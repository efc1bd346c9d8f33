package toybench.engine.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Outcome;

/** The paired test, on made-up runs whose truth is known. */
class SignificanceTest {
  private static final int SEEDS = 30;

  private final Random random = new Random(5);

  @Test
  void withNoTrueDifferenceItFiresAboutOneTimeInTwenty() {
    assertThat(timesFired(4000, 0) / 4000.0).isBetween(0.04, 0.06);
  }

  @Test
  void itFindsAShiftThatIsSmallBesideTheSpreadOfTheSeeds() {
    assertThat(timesFired(200, 0.4)).isGreaterThan(180);
  }

  @Test
  void runsThatAreAllAlikeDoNotDiffer() {
    RunResult run = madeUp(0);
    assertThat(test(Collections.nCopies(SEEDS, new Comparison.Pair(run, run))).values())
        .extracting(Difference::p)
        .containsOnly(1.0);
  }

  @Test
  void sixSeedsAreTheFewestThatCanTell() {
    Comparison.Pair better = new Comparison.Pair(result(false, 10, 5), result(true, 20, 5));
    int fewest = Comparison.FEWEST_TELLING_RUNS;
    assertThat(test(Collections.nCopies(fewest, better)).get(Figure.SCORE).p()).isEqualTo(2.0 / 64);
    assertThat(test(Collections.nCopies(fewest - 1, better)).values())
        .noneMatch(Difference::significant);
  }

  @Test
  void theIntervalOfADifferenceHoldsTheTruthNineteenTimesInTwenty() {
    long held =
        Stream.generate(() ->
                test(
                    Stream.generate(() ->
                            new Comparison.Pair(
                                result(true, 0, 50), result(true, 0, 53 + random.nextGaussian())))
                        .limit(SEEDS)
                        .toList()))
            .limit(1000)
            .map(found -> found.get(Figure.SECONDS).estimate())
            .filter(shift -> shift.low() <= 3 && 3 <= shift.high())
            .count();
    assertThat(held).isBetween(930L, 970L);
  }

  private long timesFired(int studies, double shift) {
    return Stream.generate(() -> Stream.generate(() -> pair(shift)).limit(SEEDS).toList())
        .limit(studies)
        .filter(pairs -> test(pairs).values().stream().anyMatch(Difference::significant))
        .count();
  }

  /** Both runs of a seed share its luck. */
  private Comparison.Pair pair(double shift) {
    double luck = random.nextGaussian();
    return new Comparison.Pair(madeUp(luck), madeUp(luck + shift));
  }

  /** As in real runs, the three figures go together, and the score is skewed. */
  private RunResult madeUp(double luck) {
    double form = luck + 0.3 * random.nextGaussian();
    return result(
        form > 0, Math.round(1000 * Math.exp(form)), 100 + 20 * form + 3 * random.nextGaussian());
  }

  private static RunResult result(boolean won, long score, double seconds) {
    return new RunResult(0, won ? Outcome.WON : Outcome.LOST, score, seconds, "", null);
  }

  private static Map<Figure, Difference> test(List<Comparison.Pair> pairs) {
    return new PairedTest(399).differences(pairs);
  }
}
