package toybench.games.mousehouse.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.mousehouse.rules.Yard.hold;
import static toybench.games.mousehouse.rules.Yard.holdUntil;
import static toybench.games.mousehouse.rules.Yard.peak;
import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Piece;

class RaceTest {
  private static final InputFrame EAST = InputFrame.moving(1, 0);
  private static final List<Piece> TRAP_PAST_A_CHECKPOINT =
      List.of(
          piece(Kind.TRAP, 16, 0, 0),
          piece(Kind.CHECKPOINT, 8, 0, 1),
          piece(Kind.CHEESE, 12, 0, 0));

  @Test
  void aToasterThrowsTheMouseFarHigherThanItJumpsWithNoButtonHeld() {
    Race race = Yard.race(piece(Kind.TOASTER, 0, 0, 0), piece(Kind.START, 0, 3, 0));
    holdUntil(race, InputFrame.NONE, () -> race.happenings().contains(new Happening.Toasted(0)));
    assertThat(peak(race, InputFrame.NONE, 1) - 2.5).isBetween(11.5, 12.0);
  }

  @Test
  void aToastersRimAndSideThrowNothing() {
    assertThat(
            hold(
                Yard.race(piece(Kind.TOASTER, 0, 0, 0), piece(Kind.START, 2.4, 2.5, 0)),
                InputFrame.NONE,
                1))
        .isEmpty();
    assertThat(hold(Yard.race(piece(Kind.TOASTER, 5, 0, 0)), EAST, 1)).isEmpty();
  }

  @Test
  void aTrapSendsTheMouseBackToItsCheckpointWithItsCheese() {
    Race race = Yard.race(TRAP_PAST_A_CHECKPOINT.toArray(Piece[]::new));
    assertThat(hold(race, EAST, 2))
        .containsExactly(new Happening.Checked(1), new Happening.Ate(2), new Happening.Trapped(0));
    assertThat(hold(race, InputFrame.NONE, 2)).containsExactly(new Happening.Returned());
    assertThat(race.mouse().body().at()).isEqualTo(new Vec3(8, 0, 1));
    assertThat(race.cheese()).isOne();
    assertThat(race.outcome()).isEqualTo(Outcome.RUNNING);
  }

  @Test
  void withOneLifeATrapEndsTheRace() {
    Race race = Yard.race(Yard.content(Yard.spec(TRAP_PAST_A_CHECKPOINT)), Mode.ONE_LIFE);
    hold(race, EAST, 4);
    assertThat(race.outcome()).isEqualTo(Outcome.LOST);
  }

  @Test
  void aTrapCanBeJumped() {
    Race race = Yard.race(piece(Kind.TRAP, 4, 0, 0));
    assertThat(hold(race, EAST.pressing(Action.JUMP), 2))
        .noneMatch(Happening.Trapped.class::isInstance);
    assertThat(race.mouse().body().x()).isGreaterThan(10);
  }

  @Test
  void aRollingPinKnocksAWaitingMouseOffItsShelf() {
    Race race =
        Yard.race(
            piece(Kind.ROLLING_PIN, 0, 10, 0),
            sized(piece(Kind.SHELF, 0, 9, 0), 8, 1, 12),
            piece(Kind.START, 0, 10, 4));
    assertThat(hold(race, InputFrame.NONE, 3)).containsOnlyOnce(new Happening.Knocked(0));
    assertThat(race.mouse().body().y()).isZero();
    assertThat(race.mouse().body().z()).isGreaterThan(6);
  }

  @Test
  void aKnockedMouseCannotSteerForAMoment() {
    Race race = Yard.race(piece(Kind.ROLLING_PIN, 0, 0, -4));
    holdUntil(race, InputFrame.NONE, () -> race.mouse().state() == Mouse.State.DAZED);
    hold(race, EAST, 0.4);
    assertThat(race.mouse().body().x()).isZero();
    hold(race, EAST, 0.4);
    assertThat(race.mouse().body().x()).isPositive();
  }

  @Test
  void onButterItSlidesManyTimesAsFar() {
    assertThat(slide(Kind.BUTTER)).isGreaterThan(8 * slide(Kind.BOARD));
  }

  @Test
  void eachWedgeIsEatenOnceAndScores() {
    Race race =
        Yard.race(
            piece(Kind.CHEESE, 4, 0, 0), piece(Kind.CHEESE, 8, 0, 0), piece(Kind.CHEESE, 8, 0, 4));
    assertThat(hold(race, EAST, 2)).containsExactly(new Happening.Ate(0), new Happening.Ate(1));
    assertThat(hold(race, InputFrame.moving(-1, 0), 2)).isEmpty();
    assertThat(race.score()).isEqualTo(2L * race.course().tuning().score().cheese());
  }

  @ParameterizedTest
  @EnumSource(names = {"CHEESE", "GOLDEN_CHEESE", "CHECKPOINT"})
  void nothingIsTakenThroughTheShelfThatItIsOn(Kind kind) {
    Race race =
        Yard.race(
            sized(piece(Kind.SHELF, 0, 2, 0), 8, 0.2, 8),
            piece(kind, 0, 2.2, 0),
            piece(Kind.START, -6, 0, 0));
    holdUntil(race, EAST, () -> race.mouse().body().x() > -1);
    assertThat(hold(race, InputFrame.NONE.pressing(Action.JUMP), 1))
        .allMatch(happening ->
            happening instanceof Happening.Jumped || happening instanceof Happening.Landed);
  }

  @Test
  void theGoldenCheeseWinsAndStopsTheClock() {
    Race race = Yard.race(piece(Kind.GOLDEN_CHEESE, 11, 0, 0));
    assertThat(hold(race, EAST, 5)).containsExactly(new Happening.Finished());
    assertThat(race.outcome()).isEqualTo(Outcome.WON);
    assertThat(race.place()).isOne();
    assertThat(race.seconds()).isBetween(1.0, 1.2);
    assertThat(race.score()).isEqualTo(1000 + Math.round((300 - race.seconds()) * 20));
  }

  @Test
  void nobodyMovesAndNoTimePassesInTheCountdown() {
    Race race =
        Yard.race(
            Yard.content(Yard.spec(List.of())).tuned(Map.of("race.countdown", 3.0)), Mode.RACE);
    holdUntil(race, EAST, () -> race.countdown() == 0);
    assertThat(race.tick()).isEqualTo(Ticks.of(3));
    assertThat(race.seconds()).isZero();
    assertThat(race.mouse().body().x()).isZero();
  }

  @Test
  void afterAFallItCanGoBackToTheHighestCheckpoint() {
    Race race =
        Yard.race(
            sized(piece(Kind.COUNTER, 0, 0, 0), 20, 10, 10),
            piece(Kind.START, -8, 10, 0),
            piece(Kind.CHECKPOINT, 0, 10, 0),
            piece(Kind.CHECKPOINT, 22, 0, 0));
    hold(race, EAST, 4);
    assertThat(race.mouse().body().x()).isGreaterThan(22);
    race.step(InputFrame.NONE.pressing(Action.RETURN));
    hold(race, InputFrame.NONE, 1);
    assertThat(race.mouse().body().at()).isEqualTo(new Vec3(0, 10, 0));
  }

  @Test
  void aTunedJumpActsOnTheNextOne() {
    Content content = Yard.content(Yard.spec(List.of()));
    Race race = Yard.race(content, Mode.RACE);
    race.retune(content.tuned(Map.of("mouse.jumpSpeed", 32.0)));
    assertThat(peak(race, InputFrame.NONE.pressing(Action.JUMP), 2)).isGreaterThan(12);
  }

  @Test
  void furniturePutWhereTheMouseStandsLiftsItOut() {
    Race race = Yard.race();
    race.retune(Yard.content(Yard.spec(List.of(piece(Kind.PARCEL, 0, 0, 0)))));
    race.step(InputFrame.NONE);
    assertThat(race.mouse().body().y()).isEqualTo(4.5);
  }

  @Test
  void anEditThatIsTakenBackBeforeTheNextTickLeavesNoTrace() {
    Race race = Yard.race();
    race.retune(Yard.content(Yard.spec(List.of(piece(Kind.PARCEL, 0, 0, 0)))));
    race.retune(Yard.content(Yard.spec(List.of())));
    race.step(InputFrame.NONE);
    assertThat(race.mouse().body().y()).isZero();
  }

  @Test
  void anEatenWedgeStaysEatenWhenAnotherIsPutBeforeItInTheFile() {
    Race race = Yard.race(piece(Kind.CHEESE, 4, 0, 0));
    hold(race, EAST, 1);
    race.retune(
        Yard.content(Yard.spec(List.of(piece(Kind.CHEESE, 4, 0, 9), piece(Kind.CHEESE, 4, 0, 0)))));
    race.step(InputFrame.NONE);
    assertThat(List.of(race.eaten(0), race.eaten(1))).containsExactly(false, true);
  }

  private static double slide(Kind ground) {
    Race race = Yard.race(sized(piece(ground, 16, 0, 0), 26, 0.3, 8));
    holdUntil(race, EAST, () -> race.mouse().body().x() > 4);
    hold(race, InputFrame.NONE, 3);
    return race.mouse().body().x() - 4;
  }
}
