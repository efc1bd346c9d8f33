package toybench.games.lightkeeper.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.run.Run;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;

class BotsTest {
  /** A gap, a shaft to climb, and amber. */
  private static final Trial PRIMER =
      Trial.ofRows(
          "##################################################",
          ".........................#...........X............",
          ".........................#...........X............",
          ".........................#...........X..........G.",
          ".........................#...#####################",
          ".........................#...#####################",
          ".........................#...#####################",
          ".........................#...#####################",
          ".............................#####################",
          ".............................#####################",
          "....S........................#####################",
          "############....##################################");

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void theExpertWinsWithoutAFall(String level) {
    Journey journey = playedOut(Trial.of(level), BotSkill.EXPERT).simulation();

    assertThat(journey.outcome()).isEqualTo(Outcome.WON);
    assertThat(journey.count(Happening.Kind.FELL)).isZero();
  }

  @Test
  void theExpertPlansAgainWhenTheGameIsTunedUnderIt() {
    Run<Journey> run = PRIMER.run();
    Bot<Journey> bot = Trial.GAME.bot(BotSkill.EXPERT, 1);
    play(run, bot, 1);

    run.retune(run.content().tuned(Map.of("player.runSpeed", 100.0)));
    play(run, bot, 20);

    assertThat(run.simulation().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void theCasualBotJumpsClimbsAndDashes() {
    Journey journey = playedOut(PRIMER, BotSkill.CASUAL).simulation();

    assertThat(journey.outcome()).isEqualTo(Outcome.WON);
    assertThat(journey.count(Happening.Kind.WALL_JUMPED)).isPositive();
    assertThat(journey.count(Happening.Kind.SMASHED)).isPositive();
  }

  @Test
  void theCasualBotGoesBackForACoinOnceADoorHasTurnedItAway() {
    Trial trial =
        Trial.ofRows("################", "................", "o...S.........G.", "################")
            .withDoor(10, 1, 1);

    Journey journey = playedOut(trial, BotSkill.CASUAL).simulation();

    assertThat(journey.count(Happening.Kind.DOOR_LOCKED)).isPositive();
    assertThat(journey.outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void theCasualBotGetsThroughTheForestWithItsLiftsAndGlimmersAndBeatsTheBoar() {
    Journey journey = playedOut(Trial.of("forest"), BotSkill.CASUAL).simulation();

    assertThat(journey.outcome()).isEqualTo(Outcome.WON);
    assertThat(journey.count(Happening.Kind.BOSS_DOWN)).isOne();
  }

  @Test
  void theCasualBotIsAQuarterOfASecondLate() {
    Run<Journey> run = PRIMER.run();

    play(run, Trial.GAME.bot(BotSkill.CASUAL, 1), 1);

    List<InputFrame> inputs = run.script().inputs();
    assertThat(inputs.subList(0, 15)).containsOnly(InputFrame.NONE);
    assertThat(inputs.get(15)).isEqualTo(InputFrame.moving(1, 0));
  }

  @Test
  void aBotPlaysTheSameEachTime() {
    Stream.of(BotSkill.CASUAL, BotSkill.EXPERT)
        .forEach(skill ->
            assertThat(playedOut(PRIMER, skill).hash()).isEqualTo(playedOut(PRIMER, skill).hash()));
  }

  private static Run<Journey> playedOut(Trial trial, BotSkill skill) {
    Run<Journey> run = trial.run();
    run.playOut(Trial.GAME.bot(skill, 1));
    return run;
  }

  private static void play(Run<Journey> run, Bot<Journey> bot, double seconds) {
    for (int tick = 0; tick < Ticks.of(seconds) && !run.finished(); tick++) {
      run.step(bot.next(run.simulation()));
    }
  }
}
