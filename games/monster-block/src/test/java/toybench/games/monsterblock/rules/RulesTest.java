package toybench.games.monsterblock.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.monsterblock.rules.Rehearsal.CLAW;
import static toybench.games.monsterblock.rules.Rehearsal.GRAB;
import static toybench.games.monsterblock.rules.Rehearsal.STOMP;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;

class RulesTest {
  private static final Map<String, Double> ALL_STURDY = Map.of("building.minFloors", 5.0);

  private final Tuning tuning = Rehearsal.SHIPPED.get(Tuning.KIND);
  private final Rampage rampage = new Rampage(Layout.of(1, tuning));

  @Test
  void aRoundLasts45Seconds() {
    Rehearsal play = new Rehearsal(Map.of()).idle(45 * 60 - 1);
    assertThat(play.round().outcome()).isEqualTo(Outcome.RUNNING);
    assertThat(play.idle(1).round().outcome()).isEqualTo(Outcome.ENDED);
  }

  @Test
  void nothingScoresAfterTheEndACarInTheAirIncluded() {
    Rehearsal play = new Rehearsal(Map.of()).tap(GRAB).idle(45 * 60 - 5).tap(GRAB).idle(1);
    assertThat(play.round().cars().getFirst().state()).isEqualTo(Car.State.FLYING);
    play.idle(120).tap(STOMP).hold(CLAW, 60);
    assertThat(play.round().score()).isZero();
  }

  @Test
  void aBuildingHasOneHitPointMoreThanFloors() {
    List<Plot> plots = Layout.of(1, tuning).plots();
    assertThat(plots).allMatch(plot -> plot.hitPoints() == plot.floors() + 1);
    assertThat(plots).extracting(Plot::hitPoints).containsOnly(3, 4, 5, 6);
  }

  @Test
  void aClawDealsOneDamageToOneBuildingAtOnce() {
    assertThat(Rehearsal.facingBuilding(5).hold(CLAW, 1).losses()).containsExactly(1);
  }

  @Test
  void aHeldClawSwipesEvery042Seconds() {
    Rehearsal play = Rehearsal.facingBuilding(5).hold(CLAW, 26);
    assertThat(play.losses()).containsExactly(1);
    assertThat(play.hold(CLAW, 1).losses()).containsExactly(2);
    // 42 s hold exactly 100 intervals, so no rounding to ticks builds up.
    assertThat(new Rehearsal(Map.of()).hold(CLAW, 42 * 60 - 2).all(Happening.Swiped.class))
        .hasSize(100);
  }

  @Test
  void tappingIsNoFasterThanHolding() {
    Rehearsal play = Rehearsal.facingBuilding(5);
    IntStream.range(0, 12).forEach(_ -> play.tap(CLAW));
    assertThat(play.losses()).containsExactly(1);
  }

  @Test
  void aSwipeAtNothingIsAMissAndScoresNothing() {
    Rehearsal play = new Rehearsal(Map.of()).hold(CLAW, 1);
    assertThat(play.all(Happening.Swiped.class)).containsExactly(new Happening.Swiped(false));
    assertThat(play.round().score()).isZero();
  }

  @Test
  void aStompDealsThreeDamageToEveryBuildingInRange() {
    assertThat(new Rehearsal(ALL_STURDY).tap(STOMP).losses()).containsExactly(3, 3, 3, 3);
  }

  @Test
  void aStompCoolsDownForSevenSecondsAndSaysSo() {
    Rehearsal early = new Rehearsal(ALL_STURDY).hold(STOMP, 1).idle(7 * 60 - 2).hold(STOMP, 1);
    assertThat(early.all(Happening.Stomped.class)).hasSize(1);
    assertThat(early.all(Happening.Refused.class))
        .containsExactly(new Happening.Refused(Happening.Reason.STOMP_RECHARGING));
    Rehearsal onTime = new Rehearsal(ALL_STURDY).hold(STOMP, 1).idle(7 * 60 - 1).hold(STOMP, 1);
    assertThat(onTime.all(Happening.Stomped.class)).hasSize(2);
  }

  @Test
  void aTunedCooldownActsOnTheWaitInProgress() {
    Rehearsal play = new Rehearsal(ALL_STURDY).tap(STOMP).idle(60);
    play.round().retune(Rehearsal.SHIPPED.tuned(Map.of("stomp.cooldown", 1.0)));
    assertThat(play.tap(STOMP).all(Happening.Stomped.class)).hasSize(2);
  }

  @Test
  void aThrownCarDealsFourDamageToEveryBuildingInTheBlastAndScores75() {
    // Thrown this far along the avenue, it comes down on the next crossing.
    Rehearsal play =
        new Rehearsal(
            Map.of(
                "building.minFloors",
                5.0,
                "start.z",
                -10.4,
                "car.throwRange",
                10.4,
                "car.aimCone",
                0.0,
                "car.blastRadius",
                4.8));
    Car car = play.round().cars().getFirst();
    assertThat(play.tap(GRAB).round().heldCar()).isSameAs(car);
    play.tap(GRAB).idle(60);
    assertThat(car.state()).isEqualTo(Car.State.WRECKED);
    assertThat(play.losses()).containsExactly(4, 4, 4, 4);
    assertThat(play.round().score()).isEqualTo(75 + 4 * 20);
  }

  @Test
  void aRefusedGrabSaysWhyAndDoesNotBlockWalking() {
    Rehearsal play = new Rehearsal(Map.of("car.grabReach", 1.0));
    play.hold(InputFrame.moving(-1, 0).pressing(Action.GRAB), 30);
    assertThat(play.all(Happening.Refused.class))
        .containsExactly(new Happening.Refused(Happening.Reason.NO_CAR_NEAR));
    assertThat(play.round().monster().x()).isLessThan(-2);
  }

  @Test
  void aHitScoresTwentyTimesTheMultiplier() {
    assertThat(scoreOfHitOn(standing())).isEqualTo(20);
    demolish();
    demolish();
    assertThat(scoreOfHitOn(standing())).isEqualTo(40);
  }

  @Test
  void aDemolitionRaisesTheComboFirstAndThenScoresByHeight() {
    Happening.BuildingFell first = demolish();
    assertThat(first.points()).isEqualTo(Math.round(180 + first.plot().height() * 50));
    Happening.BuildingFell second = demolish();
    assertThat(second.points()).isEqualTo(Math.round(180 + second.plot().height() * 50) * 2);
  }

  @Test
  void theLastBlowScoresAsAHitBesidesTheDemolition() {
    // Two floors of 1.15: three hits, then round(180 + 2.3 × 50).
    assertThat(Rehearsal.facingBuilding(2).hold(CLAW, 52).round().score()).isEqualTo(3 * 20 + 295);
  }

  @Test
  void theComboGoesOnWithinThreeAndAHalfSecondsAndNoLonger() {
    demolish();
    age(210);
    assertThat(demolish().combo()).isEqualTo(2);
    age(211);
    assertThat(demolish().combo()).isEqualTo(1);
    assertThat(rampage.combo().best()).isEqualTo(2);
  }

  @Test
  void plainHitsDoNotExtendTheCombo() {
    demolish();
    age(200);
    scoreOfHitOn(standing());
    age(11);
    assertThat(rampage.combo().length()).isZero();
  }

  @Test
  void theMultiplierRisesWithEverySecondDemolitionUpToFive() {
    assertThat(Stream.generate(this::demolish).limit(11).map(Happening.BuildingFell::multiplier))
        .containsExactly(1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5);
  }

  @Test
  void allSixteenDownEndsTheRoundAtOnceWithAHundredForEachSecondBegun() {
    Rehearsal play =
        new Rehearsal(Map.of("stomp.radius", 40.0, "stomp.damage", 6.0)).idle(100).hold(STOMP, 1);
    long earned =
        play.all(Happening.BuildingHit.class).stream()
                .mapToLong(Happening.BuildingHit::points)
                .sum()
            + play.all(Happening.BuildingFell.class).stream()
                .mapToLong(Happening.BuildingFell::points)
                .sum();
    assertThat(play.round().outcome()).isEqualTo(Outcome.WON);
    assertThat(play.round().score()).isEqualTo(earned + 44 * 100);
  }

  private Building standing() {
    return rampage.city().nearest(0, 0, 100);
  }

  private long scoreOfHitOn(Building building) {
    long before = rampage.score();
    rampage.hit(building, Happening.Cause.CLAW, 0, 0, tuning);
    return rampage.score() - before;
  }

  private Happening.BuildingFell demolish() {
    Building building = standing();
    while (building.standing()) {
      scoreOfHitOn(building);
    }
    return (Happening.BuildingFell) rampage.happenings().getLast();
  }

  private void age(int ticks) {
    IntStream.range(0, ticks)
        .forEach(_ -> rampage.combo().age(tuning.combo(), rampage.happenings()));
  }
}
