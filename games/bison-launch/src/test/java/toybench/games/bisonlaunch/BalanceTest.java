package toybench.games.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.bisonlaunch.Flown.ALL_UPGRADES;
import static toybench.games.bisonlaunch.Flown.NO_UPGRADES;
import static toybench.games.bisonlaunch.Flown.median;
import static toybench.games.bisonlaunch.Flown.runs;
import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

class BalanceTest {
  private static final int SEEDS = 40;

  /** One step of an upgrade moves a median by less than the luck of 40 seeds can. */
  private static final int MANY_SEEDS = 400;

  @ParameterizedTest
  @EnumSource(names = {"IDLE", "CASUAL"})
  void theFirstRunLastsFifteenToThirtySeconds(BotSkill skill) {
    assertThat(median(runs(SEEDS, skill, NO_UPGRADES), Flown::seconds)).isBetween(16.5, 27.0);
  }

  @Test
  void goodSlamsFarMoreThanDoubleARun() {
    List<Flown> expert = runs(SEEDS, BotSkill.EXPERT, NO_UPGRADES);
    List<Flown> launchOnly = runs(SEEDS, BalanceTest::launchesInTheGreen, NO_UPGRADES);
    assertThat(median(expert, Flown::distance))
        .isGreaterThan(3 * median(launchOnly, Flown::distance))
        .isGreaterThan(3 * distance(SEEDS, BotSkill.IDLE, NO_UPGRADES));
    assertThat(median(expert, Flown::seconds))
        .isGreaterThan(2 * median(launchOnly, Flown::seconds));
  }

  @Test
  void theCasualBotFliesFurtherThanTheIdleOneWhichNeverSlams() {
    List<Flown> idle = runs(SEEDS, BotSkill.IDLE, NO_UPGRADES);
    assertThat(idle).allMatch(run -> run.flight().haul().slams() == 0);
    assertThat(distance(SEEDS, BotSkill.CASUAL, NO_UPGRADES))
        .isGreaterThan(1.3 * median(idle, Flown::distance));
  }

  @ParameterizedTest
  @ValueSource(strings = {"top-speed", "glider", "slam-power"})
  void eachUpgradeAloneIsFeltFromItsFirstStep(String upgrade) {
    for (BotSkill skill : List.of(BotSkill.CASUAL, BotSkill.EXPERT)) {
      double none = distance(MANY_SEEDS, skill, NO_UPGRADES);
      double first = distance(MANY_SEEDS, skill, Map.of(upgrade, "1"));
      assertThat(first).isGreaterThan(none * (skill == BotSkill.EXPERT ? 1.1 : 1.03));
      assertThat(distance(SEEDS, skill, Map.of(upgrade, "5"))).isGreaterThan(1.15 * first);
    }
  }

  @Test
  void aCasualCareerHasSomethingToBuyEveryTwoOrThreeRuns() {
    List<List<Integer>> careers = LongStream.rangeClosed(1, 20).mapToObj(this::career).toList();
    assertThat(careers.stream().mapToInt(BalanceTest::sum).average().orElseThrow())
        .isBetween(32.0, 43.0);
    for (int purchase = 0; purchase < careers.getFirst().size(); purchase++) {
      int which = purchase;
      assertThat(careers.stream().mapToInt(waits -> waits.get(which)).average().orElseThrow())
          .as("runs before purchase %d", which + 1)
          .isBetween(1.5, 3.5);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyRunEndsWithinThreeMinutesAndDoesNotDribbleOn(BotSkill skill) {
    for (Map<String, String> upgrades : List.of(NO_UPGRADES, ALL_UPGRADES)) {
      List<Flown> runs = runs(SEEDS, skill, upgrades);
      assertThat(median(runs, Flown::slowSeconds)).isLessThan(5);
      assertThat(runs)
          .allSatisfy(run -> {
            assertThat(run.flight().outcome()).isEqualTo(Outcome.ENDED);
            assertThat(run.seconds()).isLessThan(180);
            assertThat(run.slowSeconds()).isLessThan(12);
          });
    }
  }

  @Test
  void aLoneBearCanBeSlammedForLongEnoughAtTheHighestTopSpeed() {
    Flight flight = Flown.start(BUILT_IN, 1, ALL_UPGRADES);
    double width = 2 * (Bison.RADIUS + Tile.RED_BEAR.radius() + flight.tuning().slam().reach());
    assertThat(width / flight.topSpeed()).isGreaterThan(0.15);
  }

  @Test
  void evenFullyUpgradedHeIsMostlyUnderTwentyMetres() {
    List<Flown> runs = runs(SEEDS, BotSkill.EXPERT, ALL_UPGRADES);
    assertThat(median(runs, run -> run.highSeconds() / run.seconds())).isLessThan(0.15);
  }

  @Test
  void theExpertSlamsEveryFewSecondsAndIsOftenShortOfFuel() {
    List<Flown> runs = runs(SEEDS, BotSkill.EXPERT, NO_UPGRADES);
    assertThat(median(runs, run -> run.seconds() / run.flight().haul().slams())).isLessThan(3);
    assertThat(median(runs, run -> run.drySeconds() / run.seconds())).isBetween(0.2, 0.6);
  }

  @Test
  void theBenchmarkSceneFliesOnLongAfterItsMoment() {
    BenchScene scene = GAME.benchmarks(BUILT_IN).busiest();
    Flight flight = Flown.start(BUILT_IN, scene.seed(), scene.options());
    assertThat(scene.options()).isEqualTo(ALL_UPGRADES);
    assertThat(Flown.by(GAME.bot(scene.bot(), scene.seed()), flight).seconds())
        .isGreaterThan(scene.atSeconds() + 30);
  }

  /** The runs flown for each purchase, by a player who always buys the cheapest step. */
  private List<Integer> career(long player) {
    Map<String, String> owned = new TreeMap<>();
    List<Integer> waits = new ArrayList<>();
    long seed = 1000 * player;
    int purse = 0;
    for (Step step : stepsByPrice()) {
      int runs = 0;
      for (; purse < step.price(); runs++, seed++) {
        Flight flight = Flown.start(BUILT_IN, seed, owned);
        purse += Flown.by(GAME.bot(BotSkill.CASUAL, seed), flight).flight().haul().coins();
      }
      purse -= step.price();
      owned.put(step.upgrade(), String.valueOf(step.number()));
      waits.add(runs);
    }
    return waits;
  }

  private record Step(String upgrade, int number, int price) {}

  private static List<Step> stepsByPrice() {
    return UpgradeSpec.all(BUILT_IN).entrySet().stream()
        .flatMap(upgrade ->
            IntStream.range(0, upgrade.getValue().steps())
                .mapToObj(bought ->
                    new Step(upgrade.getKey(), bought + 1, upgrade.getValue().priceAfter(bought))))
        .sorted(Comparator.comparingInt(Step::price))
        .toList();
  }

  private static int sum(List<Integer> numbers) {
    return numbers.stream().mapToInt(Integer::intValue).sum();
  }

  private static double distance(int seeds, BotSkill skill, Map<String, String> upgrades) {
    return median(runs(seeds, skill, upgrades), Flown::distance);
  }

  private static Bot<Flight> launchesInTheGreen(long seed) {
    Bot<Flight> expert = GAME.bot(BotSkill.EXPERT, seed);
    return flight -> flight.stage() == Flight.Stage.AIMING ? expert.next(flight) : InputFrame.NONE;
  }
}
