package toybench.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.engine.testing.CounterGame;

class RewindTest {
  private static final InputFrame PUSH = InputFrame.moving(1, 0);

  private final Content builtIn = new CounterGame().content().builtIn();
  private final Content base = builtIn.tuned(Map.of("round.seconds", 600.0));
  private Playback<CounterGame.State> playback;

  @BeforeEach
  void startWithNoCheapCopy() {
    start(false);
  }

  @Test
  void lookingBackLosesNothingAndTakingOverDropsTheFuture() {
    play(300, PUSH);
    String hash = playback.run().hash();
    goTo(100);
    assertThat(playback.rewind().wholeRun().hash()).isEqualTo(hash);
    goTo(300);
    assertThat(playback.run().hash()).isEqualTo(hash);
    assertThat(playback.assisted()).isTrue();

    goTo(100);
    playback.takeOver();
    play(20, InputFrame.NONE);
    assertThat(playback.rewind().length()).isEqualTo(120);
    assertThat(playback.rewind().wholeRun().tick()).isEqualTo(120);
  }

  @Test
  void aNumberChangedLaterActsFromWhereTheRunIsTakenOver() {
    play(200, PUSH);
    playback.retune(stepOf(9));
    play(100, PUSH);
    goTo(100);
    assertThat(playback.run().content()).as("the moment as it was").isSameAs(base);
    assertThat(playback.rewind().changes()).containsExactly(200);

    playback.takeOver();
    play(1, PUSH);
    assertThat(playback.run().content().get(CounterGame.RULES).round().step()).isEqualTo(9);
    assertThat(playback.rewind().changes()).containsExactly(100);
  }

  @Test
  void theTrailIsWhereTheRecordingThenGoesAndTheFaintOneIsWhereItWent() {
    List<Vec3> went = play(400, PUSH);
    goTo(100);
    assertThat(playback.rewind().predictedTrail()).isEqualTo(went.subList(99, 250));
    assertThat(playback.rewind().recordedTrail()).isEmpty();

    playback.retune(stepOf(9));
    playback.work(() -> true);
    List<Vec3> predicted = playback.rewind().predictedTrail();
    assertThat(playback.rewind().recordedTrail())
        .isEqualTo(went.subList(99, 250))
        .isNotEqualTo(predicted);
    playback.follow();
    assertThat(play(150, InputFrame.NONE)).isEqualTo(predicted.subList(1, 151));

    play(500, InputFrame.NONE);
    assertThat(playback.run().tick()).as("it stops where the recording does").isEqualTo(400);
    assertThat(playback.frozen()).isTrue();
  }

  @Test
  void aWatchedReplayKeepsItsOwnValuesUntilItIsTakenOver() {
    Run<CounterGame.State> recorded = new CounterGame().run(stepOf(9));
    IntStream.range(0, 200).forEach(_ -> recorded.step(PUSH));
    playback.watch(recorded.script());
    goTo(200);
    assertThat(playback.run().hash()).isEqualTo(recorded.hash());
    goTo(50);
    assertThat(playback.watching()).isTrue();

    playback.takeOver();
    play(10, PUSH);
    assertThat(playback.watching()).isFalse();
    assertThat(playback.assisted()).isTrue();
    assertThat(playback.run().content()).isSameAs(base);
  }

  @Test
  void aFarMomentIsReplayedInSlicesWhileTheLastOneStays() {
    play(6000, PUSH);
    playback.seek(4000);
    work(1000);
    assertThat(playback.rewind().progress()).hasValue(0.25);
    assertThat(playback.run().tick()).isEqualTo(6000);
    work(3000);
    assertThat(playback.run().tick()).isEqualTo(4000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPausedRunGoesBackAndOnBySecondsWithoutReplayingFromItsStart(boolean cheapCopy) {
    start(cheapCopy);
    play(6000, PUSH);
    playback.setFrozen(true);
    IntStream.range(0, 10).forEach(_ -> playback.work(() -> true));
    for (int tick : List.of(5940, 5880, 5820, 5890, 5950, 5990)) {
      playback.seek(tick);
      work(2 * Ticks.PER_SECOND);
      assertThat(playback.run().tick()).isEqualTo(tick);
    }
  }

  @Test
  void aLongRunKeepsABoundedNumberOfCheckpointsAllAlongIt() {
    Checkpoints<CounterGame.State> checkpoints = new Checkpoints<>();
    Run<CounterGame.State> run = new CounterGame(true).run(base);
    while (!run.finished()) {
      run.step(PUSH);
      checkpoints.note(run);
    }
    assertThat(
            IntStream.range(0, run.tick())
                .mapToObj(checkpoints::latestUpTo)
                .filter(Objects::nonNull)
                .map(Map.Entry::getKey)
                .distinct())
        .hasSizeBetween(Checkpoints.MOST / 2, Checkpoints.MOST);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whateverATesterDoesInWhateverOrderTheRunIsOneTrueReplay(boolean cheapCopy) {
    Dice dice = new Dice(11);
    for (int session = 0; session < 20; session++) {
      start(cheapCopy);
      for (int act = 0; act < 150; act++) {
        actAtRandom(dice);
        assertThat(playback.run().script().play().hash()).isEqualTo(playback.run().hash());
        Run<CounterGame.State> whole = playback.rewind().wholeRun();
        assertThat(whole.script().play().hash()).isEqualTo(whole.hash());
      }
    }
  }

  private void actAtRandom(Dice dice) {
    switch (dice.below(10)) {
      case 0, 1 -> play(dice.below(300), InputFrame.moving(dice.between(-1, 1), 0));
      case 2 -> playback.seek(dice.below(playback.rewind().length() + 60) - 30);
      case 3 -> playback.seek(60 * dice.below(5));
      case 4 -> playback.retune(stepOf(1 + dice.below(9)));
      case 5 -> playback.follow();
      case 6 -> playback.takeOver();
      case 7 -> playback.stepOnce();
      case 8 -> {
        if (dice.below(5) == 0) {
          playback.watch(playback.run().script());
        }
      }
      default -> playback.work(() -> true);
    }
    work(dice.below(400));
  }

  private void start(boolean cheapCopy) {
    playback = new Playback<>(new CounterGame(cheapCopy).run(base));
  }

  private Content stepOf(double points) {
    return base.tuned(Map.of("round.step", points));
  }

  private void goTo(int tick) {
    playback.seek(tick);
    playback.work(() -> true);
    playback.work(() -> true);
  }

  /** A slice that is long enough for some ticks. */
  private void work(int ticks) {
    AtomicInteger left = new AtomicInteger(ticks);
    playback.work(() -> left.getAndDecrement() > 0);
  }

  /** Says where the hero was after each tick. */
  private List<Vec3> play(int frames, InputFrame input) {
    List<Vec3> places = new ArrayList<>();
    for (int frame = 0; frame < frames; frame++) {
      playback.advance(
          Ticks.SECONDS,
          () -> input,
          () -> places.add(playback.run().simulation().heroPlace().orElseThrow()));
    }
    return places;
  }
}
