package toybench.games.monsterblock.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Round;

class BotsTest {
  private static final MonsterBlock GAME = new MonsterBlock();
  private static final Content SHIPPED = GAME.content().builtIn();

  @Test
  void overTwentySeedsTheIdleBotScoresNothingAndTheExpertBeatsTheCasual() {
    List<Outcome> expertOutcomes = new ArrayList<>();
    for (long seed = 1; seed <= 20; seed++) {
      Round expert = play(BotSkill.EXPERT, seed).simulation();
      assertThat(play(BotSkill.IDLE, seed).simulation().score()).isZero();
      assertThat(play(BotSkill.CASUAL, seed).simulation().score())
          .isPositive()
          .isLessThan(expert.score());
      expertOutcomes.add(expert.outcome());
    }
    assertThat(expertOutcomes).contains(Outcome.WON);
  }

  @Property(tries = 20, seed = "6")
  void aCopyTakenAtAnyTickPlaysOnToTheSameHashAndLeavesTheOriginalAlone(
      @ForAll @IntRange(min = 0, max = 1200) int at) {
    Script<Round> script = play(BotSkill.EXPERT, at).script();
    Run<Round> original = script.begin();
    IntStream.range(0, at).forEach(_ -> script.step(original));
    String hashThen = original.hash();
    Run<Round> copy = original.copy();
    while (!script.isOver(copy)) {
      script.step(copy);
    }
    assertThat(copy.hash()).isEqualTo(script.play().hash());
    assertThat(original.hash()).isEqualTo(hashThen);
  }

  private static Run<Round> play(BotSkill skill, long seed) {
    Run<Round> run = new Run<>(GAME, SHIPPED, RunSetup.choose(GAME, SHIPPED, seed, null, Map.of()));
    run.playOut(GAME.bot(skill, seed));
    return run;
  }
}
