package toybench.games.monsterblock.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import toybench.engine.sim.Outcome;
import toybench.games.monsterblock.bot.ExpertBot;
import toybench.games.monsterblock.rules.Cities;
import toybench.games.monsterblock.rules.Round;

class RankTest {
  @Test
  void flatteningASmallCityRanksAboveItsFewPoints() {
    Round round = new Round(Cities.SHIPPED, "munch", Cities.of(Cities.house(9, 9)));
    assertThat(Rank.of(round)).isEqualTo(Rank.SIGHTSEER);
    ExpertBot bot = new ExpertBot();
    while (round.outcome() == Outcome.RUNNING) {
      round.step(bot.next(round));
    }

    assertThat(Rank.of(round.score())).isEqualTo(Rank.NUISANCE);
    assertThat(Rank.of(round)).isGreaterThanOrEqualTo(Rank.DISASTER);
  }
}
