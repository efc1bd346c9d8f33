package toybench.games.mousehouse.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.mousehouse.rules.Yard.hold;
import static toybench.games.mousehouse.rules.Yard.holdUntil;
import static toybench.games.mousehouse.rules.Yard.peak;
import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.Kind;

class MovementTest {
  private static final InputFrame EAST = InputFrame.moving(1, 0);
  private static final InputFrame JUMP = InputFrame.NONE.pressing(Action.JUMP);

  @Test
  void itIsAtTopSpeedWithinAFifthOfASecondAndStopsAsSoon() {
    Race race = Yard.race();
    hold(race, EAST, 0.2);
    assertThat(race.mouse().body().speedX())
        .isCloseTo(race.course().tuning().mouse().runSpeed(), within(1e-9));
    hold(race, InputFrame.NONE, 0.2);
    assertThat(race.mouse().body().pace()).isZero();
  }

  @Test
  void aHeldJumpIsMuchHigherThanATap() {
    Race tapped = Yard.race();
    tapped.step(JUMP);
    assertThat(peak(tapped, InputFrame.NONE, 1)).isBetween(1.0, 1.6);
    assertThat(peak(Yard.race(), JUMP, 1)).isBetween(3.0, 3.2);
  }

  @Test
  void holdingJumpDoesNotJumpAgain() {
    assertThat(hold(Yard.race(), JUMP, 3)).containsOnlyOnce(new Happening.Jumped());
  }

  @Test
  void itSteersInTheAir() {
    Race race = Yard.race();
    hold(race, JUMP, 0.1);
    hold(race, EAST.pressing(Action.JUMP), 0.5);
    assertThat(race.mouse().body().grounded()).isFalse();
    assertThat(race.mouse().body().x()).isGreaterThan(3);
  }

  @ParameterizedTest
  @CsvSource({"0.1, true", "0.15, false"})
  void itCanJumpJustAfterAnEdge(double late, boolean jumps) {
    Race race = Yard.race(piece(Kind.STOOL, 0, 0, 0), piece(Kind.START, 0, 8, 0));
    holdUntil(race, EAST, () -> !race.mouse().body().grounded());
    hold(race, EAST, late);
    assertThat(hold(race, JUMP, 0.05).contains(new Happening.Jumped())).isEqualTo(jumps);
  }

  @ParameterizedTest
  @CsvSource({"1, true", "2.8, false"})
  void aPressJustBeforeLandingIsRemembered(double height, boolean jumps) {
    Race race = Yard.race(piece(Kind.START, 0, 4, 0));
    holdUntil(race, InputFrame.NONE, () -> race.mouse().body().y() < height);
    assertThat(hold(race, JUMP, 1).contains(new Happening.Jumped())).isEqualTo(jumps);
  }

  @Test
  void itScramblesOverALowEdgeAndIsStoppedByAHighOne() {
    Race race =
        Yard.race(sized(piece(Kind.BOARD, 5, 0, 0), 6, 0.3, 6), piece(Kind.PARCEL, 8, 0, 0));
    hold(race, EAST, 2);
    assertThat(race.mouse().body().y()).isEqualTo(0.3);
    assertThat(race.mouse().body().x()).isCloseTo(5.5 - Furniture.MOUSE_RADIUS, within(1e-6));
  }

  @Test
  void itSlidesAlongASlantedWall() {
    Race race = Yard.race(Yard.turned(piece(Kind.COUNTER, 14, 0, 0), 45));
    hold(race, EAST, 2);
    assertThat(race.mouse().body().z()).isLessThan(-4);
  }

  @Test
  void itRunsUnderATableAndBumpsItsHeadThere() {
    Race race = Yard.race(sized(piece(Kind.TABLE, 0, 0, 0), 12, 4, 12));
    assertThat(peak(race, JUMP, 1)).isCloseTo(4 - 0.8 - Furniture.MOUSE_HEIGHT, within(1e-6));
    hold(race, EAST, 2);
    assertThat(race.mouse().body().x()).isGreaterThan(12);
  }

  @Test
  void theWallsKeepItIn() {
    Race race = Yard.race();
    hold(race, InputFrame.moving(1, 1), 8);
    assertThat(race.mouse().body().at())
        .isEqualTo(new Vec3(30 - Furniture.MOUSE_RADIUS, 0, 30 - Furniture.MOUSE_RADIUS));
  }

  @Test
  void aLandingSaysHowFarItFell() {
    assertThat(hold(Yard.race(piece(Kind.START, 0, 20, 0)), InputFrame.NONE, 2))
        .containsExactly(new Happening.Landed(20));
  }
}
