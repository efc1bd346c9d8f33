package toybench.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.testing.CounterGame;

class PlaybackTest {
  private final CounterGame game = new CounterGame();
  private final Playback<CounterGame.State> playback =
      new Playback<>(game.run(game.content().builtIn().tuned(Map.of("round.seconds", 600.0))));

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 144, 240})
  void tenSecondsAreSixHundredTicksOnAnyDisplay(int hertz) {
    frames(10 * hertz, 1.0 / hertz);
    assertThat(playback.run().tick() + playback.betweenTicks()).isCloseTo(600, within(1e-6));
    assertThat(playback.assisted()).isFalse();
  }

  @Test
  void aLongStallDropsTime() {
    frames(1, 30);
    assertThat(playback.run().tick()).isEqualTo(15);
  }

  @Test
  void anotherSpeedScalesTheTicksAndMarksTheRun() {
    playback.setSpeed(4);
    frames(60, Ticks.SECONDS);
    assertThat(playback.run().tick()).isEqualTo(240);
    assertThat(playback.assisted()).isTrue();
  }

  @Test
  void aFrozenRunMovesOnlyWhenStepped() {
    playback.setFrozen(true);
    frames(10, Ticks.SECONDS);
    playback.stepOnce();
    frames(10, Ticks.SECONDS);
    assertThat(playback.run().tick()).isEqualTo(1);
  }

  @Test
  void aLateBotActsOnWhatItSawAQuarterOfASecondAgo() {
    Bot<Double> echo = x -> InputFrame.moving(x, 0);
    Bot<Double> late = echo.lateBy(BotSkill.CASUAL_DELAY_SECONDS);
    List<Double> given =
        IntStream.rangeClosed(1, 17).mapToObj(i -> late.next(i / 100.0).move().x()).toList();
    assertThat(given).endsWith(0.0, 0.01, 0.02);
  }

  private void frames(int count, double seconds) {
    for (int frame = 0; frame < count; frame++) {
      playback.advance(seconds, () -> InputFrame.NONE, () -> {});
    }
  }
}
