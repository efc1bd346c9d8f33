package toybench.games.monsterblock.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.content.Tunable;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.games.monsterblock.MonsterBlock;

class ContentCheckTest {
  private static final Content SHIPPED = Rehearsal.SHIPPED;

  @Test
  void theShippedMonstersAreSoundAndAsTallAsTheirPageSays() {
    assertThat(SHIPPED.flaws()).isEmpty();
    assertThat(MonsterSpec.ids(SHIPPED)).containsExactly("munch", "bongo", "bolt");
    assertThat(SHIPPED.all(MonsterSpec.KIND).values())
        .extracting(MonsterSpec::height)
        .containsExactly(4.9, 4.5, 5.6);
  }

  @Test
  void aMonsterTooBigToTurnInAnAvenueIsRefused() {
    assertThatThrownBy(() -> SHIPPED.tuned(Map.of("monsters.bongo.height", 8.0)))
        .hasMessageContaining("to turn round");
    assertThatThrownBy(() -> SHIPPED.tuned(Map.of("city.size", 42.0)))
        .hasMessageContaining("narrowest avenue");
  }

  @Test
  void aModelWithNoRigOrClipsIsReported() {
    Content still =
        SHIPPED.withAsset("models/monster-animated.glb", SHIPPED.asset("models/monster.glb"));
    assertThat(still.flaws())
        .extracting(Flaw::message)
        .anyMatch(message -> message.contains("no rig"))
        .anyMatch(message -> message.contains("idle or run or slash"));
  }

  @Test
  void aModelThatFailsToLoadIsReportedAndTheRoundIsStillPlayable() {
    Content broken = SHIPPED.withAsset("models/bolt-animated.glb", new Asset(new byte[] {1, 2, 3}));
    assertThat(broken.flaws()).singleElement().matches(flaw -> !flaw.fatal());
    assertThat(new Round(broken, "bolt", 1).monster().footprint().radius()).isBetween(1.0, 2.0);
  }

  @Test
  void theFootprintFollowsAChangeOfHeightInMidRound() {
    Round round = new Rehearsal(Map.of()).idle(5).round();
    double before = round.monster().footprint().radius();
    round.retune(SHIPPED.tuned(Map.of("monsters.munch.height", 2.8)));
    assertThat(round.monster().footprint().radius()).isCloseTo(before / 2, within(1e-9));
  }

  @Test
  void everyTunableAtEitherEndOfItsRangeIsRefusedOrPlaysOut() {
    MonsterBlock game = new MonsterBlock();
    for (Tunable tunable : SHIPPED.tunables().values()) {
      for (double value : List.of(tunable.range().min(), tunable.range().max())) {
        Content content = SHIPPED.withNumbers(Map.of(tunable.key(), value));
        if (content.fatalFlaw().isEmpty()) {
          Run<Round> run =
              new Run<>(game, content, RunSetup.choose(game, content, 1, null, Map.of()));
          run.playOut(game.bot(BotSkill.EXPERT, 1));
          assertThat(run.finished()).as(tunable.key()).isTrue();
          assertThat(run.simulation().monster().x()).as(tunable.key()).isFinite();
        }
      }
    }
  }
}
