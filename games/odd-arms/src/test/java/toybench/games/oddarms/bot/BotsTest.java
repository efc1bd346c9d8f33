package toybench.games.oddarms.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.rules.spec.WeaponSpec;

class BotsTest {
  private static final OddArms GAME = new OddArms();
  private static final Content SHIPPED = GAME.content().builtIn();
  private static final int SEEDS = 40;

  @ParameterizedTest
  @CsvSource({"IDLE, 0, 0", "CASUAL, 20, 70", "EXPERT, 80, 100"})
  void eachBotWinsItsShareWithTheDefaultLoadout(BotSkill skill, double least, double most) {
    long wins =
        LongStream.rangeClosed(1, SEEDS)
            .parallel()
            .filter(seed -> play(skill, seed, Map.of()).outcome() == Outcome.WON)
            .count();
    assertThat(100.0 * wins / SEEDS).isBetween(least, most);
  }

  @Test
  void all200LoadoutsFinishAndTheExpertWinsWithEveryHeroAndWeapon() {
    List<Map<String, String>> loadouts = new ArrayList<>();
    for (String hero : Loadout.heroes(SHIPPED)) {
      for (String returning : Loadout.weapons(SHIPPED, WeaponSlot.RETURNING)) {
        for (String shooter : Loadout.weapons(SHIPPED, WeaponSlot.SHOOTER)) {
          loadouts.add(Map.of("hero", hero, "returning", returning, "shooter", shooter));
        }
      }
    }
    List<Fight> fights =
        IntStream.range(0, loadouts.size())
            .parallel()
            .mapToObj(i -> play(BotSkill.EXPERT, i, loadouts.get(i)))
            .toList();
    assertThat(fights).hasSize(200).noneMatch(fight -> fight.outcome() == Outcome.RUNNING);
    assertThat(fights).map(Fight::loadout).doesNotHaveDuplicates();

    List<Fight> wins = fights.stream().filter(fight -> fight.outcome() == Outcome.WON).toList();
    assertThat(wins).map(fight -> fight.hero().id()).containsAll(Loadout.heroes(SHIPPED));
    assertThat(
            wins.stream()
                .flatMap(fight ->
                    Stream.of(WeaponSlot.values()).map(slot -> fight.arsenal().in(slot).id())))
        .containsAll(SHIPPED.all(WeaponSpec.KIND).keySet());
  }

  @Test
  void latePeaksPass100AliveEvenForTheExpert() {
    assertThat(play(BotSkill.EXPERT, 1, Map.of()).stats())
        .anyMatch(stat -> stat.name().equals("peakEnemies") && stat.value() > 100);
  }

  private static Fight play(BotSkill skill, long seed, Map<String, String> choices) {
    Run<Fight> run = new Run<>(GAME, SHIPPED, RunSetup.choose(GAME, SHIPPED, seed, null, choices));
    run.playOut(GAME.bot(skill, seed));
    return run.simulation();
  }
}
