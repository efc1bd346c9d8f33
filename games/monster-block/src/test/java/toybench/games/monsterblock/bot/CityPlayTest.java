package toybench.games.monsterblock.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.monsterblock.rules.Cities.SHIPPED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Cities;
import toybench.games.monsterblock.rules.CityCheck;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Round;

class CityPlayTest {
  private static final Content LONG_ROUND = SHIPPED.tuned(Map.of("round.seconds", 300.0));

  private final MonsterBlock game = new MonsterBlock();

  @Property(tries = 8, seed = "1")
  void givenTimeBothBotsFlattenAnyLegalCityWithAnyMonster(@ForAll long seed) {
    Dice dice = new Dice(seed);
    CitySpec city = scattered(dice);
    String monster = MonsterSpec.ids(SHIPPED).get(dice.below(3));
    for (BotSkill skill : List.of(BotSkill.CASUAL, BotSkill.EXPERT)) {
      Round round = new Round(LONG_ROUND, monster, city);
      Bot<Round> bot = game.bot(skill, seed);
      while (round.outcome() == Outcome.RUNNING) {
        round.step(bot.next(round));
      }
      assertThat(round.outcome()).as("%s as %s in %s", skill, monster, city).isEqualTo(Outcome.WON);
    }
  }

  @Test
  void aSingleBuildingIsProvedAndTheProofStartsAtTheStart() {
    Verdict verdict = prove(Cities.with("mine", Cities.of(Cities.house(-20, 12))));

    Verdict.Proof proof = verdict.proof().orElseThrow();
    assertThat(proof.seconds()).isLessThan(8);
    assertThat(proof.route().getFirst().length()).isLessThan(0.1);
  }

  @Test
  void aCityTooBigForTheClockIsNotProved() {
    Verdict verdict =
        prove(Cities.with("mine", Cities.crowded()).tuned(Map.of("round.seconds", 1.0)));

    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.furthest()).endsWith("of 64 buildings");
  }

  private Verdict prove(Content content) {
    RunSetup setup = RunSetup.choose(game, content, 1, "mine", Map.of());
    return new Prover<>(game, SHIPPED, content)
        .prove(
            setup,
            game.quests(content, setup).getFirst(),
            new Budget(60, 5000, true),
            Watcher.NOBODY);
  }

  /** Things dropped anywhere; each stays if the city can still be played with it. */
  private static CitySpec scattered(Dice dice) {
    List<CitySpec.Parked> cars = new ArrayList<>();
    for (int left = dice.below(12); left > 0; left--) {
      cars.add(Cities.car(dice.between(-24.9, 24.9), dice.between(-24.9, 24.9)));
    }
    List<CitySpec.House> houses = new ArrayList<>(List.of(Cities.house(9, 9)));
    for (int left = dice.below(80); left > 0; left--) {
      houses.add(
          Cities.house(
              dice.between(-23, 23),
              dice.between(-23, 23),
              dice.between(3, 8),
              dice.between(3, 8),
              1 + dice.below(6)));
      if (CityCheck.of(SHIPPED, Cities.of(houses, cars)).stream()
          .anyMatch(found -> found.fault().fatal())) {
        houses.removeLast();
      }
    }
    return Cities.of(houses, cars);
  }
}
