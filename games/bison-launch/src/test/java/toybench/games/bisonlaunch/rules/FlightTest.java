package toybench.games.bisonlaunch.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.bisonlaunch.rules.Strip.PRESS;
import static toybench.games.bisonlaunch.rules.Strip.hold;
import static toybench.games.bisonlaunch.rules.Strip.until;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.spec.Tile;

class FlightTest {
  private static final InputFrame REST = InputFrame.NONE;
  private static final String BEARS = "rgb".repeat(20);

  @Test
  void theGreenGivesTheBestLaunchBothForwardAndUp() {
    List<Bison> green = new ArrayList<>();
    List<Bison> missed = new ArrayList<>();
    Flight waiting = Strip.flight("");
    for (int tick = 0; tick < Ticks.of(3); tick++) {
      Flight flight = waiting.cheapCopy().orElseThrow();
      flight.step(PRESS);
      (Math.abs(flight.gauge().angle()) <= flight.tuning().gauge().green() ? green : missed)
          .add(flight.bison());
      waiting.step(REST);
    }
    assertThat(green).hasSizeGreaterThan(10);
    assertThat(missed)
        .hasSizeGreaterThan(100)
        .allSatisfy(bad ->
            assertThat(green)
                .allMatch(good -> good.speed() > bad.speed() && good.rise() > bad.rise()));
  }

  @Test
  void thePressThatLaunchesDoesNotDive() {
    Flight flight = Strip.flight("");
    hold(flight, PRESS, 30);
    assertThat(flight.haul().slams()).isZero();
    assertThat(flight.bison().y()).isGreaterThan(Bison.RING_HEIGHT);
  }

  @Test
  void aDoubleTapAtTheLaunchDoesNotSlamHimIntoTheRing() {
    Flight flight = Strip.flight("");
    hold(flight, PRESS, 4);
    hold(flight, REST, 4);
    hold(flight, PRESS, 30);
    assertThat(flight.haul().slams()).isZero();
  }

  @Test
  void theGroundBleedsSpeedFarFasterThanTheAir() {
    assertThat(speedLostInHalfASecond(Strip.flight("@")))
        .isGreaterThan(5 * speedLostInHalfASecond(aloft(Strip.content(rows("")))));
  }

  @Test
  void aBumpCostsSpeedAndBouncesHimLower() {
    Flight flight = aloft("");
    double before = flight.bison().speed();
    Happening.Bumped bump = until(flight, REST, Happening.Bumped.class);
    assertThat(flight.bison().speed()).isLessThan(before * (1 - flight.tuning().ground().bump()));
    assertThat(flight.bison().rise()).isPositive().isLessThan(bump.speed());
  }

  @Property(tries = 100, seed = "9")
  void aBearNeverSlowsHim(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Content content =
        Strip.content("@", "....g.....r..........b", ".........S", "", "r.g..b.".repeat(25))
            .tuned(
                Map.of(
                    "flight.drag",
                    0.0,
                    "flight.topSpeed",
                    dice.between(5, 200),
                    "ground.bump",
                    0.0,
                    "slam.groundLoss",
                    0.0));
    Flight flight = Strip.flight(content, Map.of());
    InputFrame input = REST;
    for (int tick = 0; tick < 600; tick++) {
      input = dice.chance(0.06) ? (input == REST ? PRESS : REST) : input;
      double before = flight.bison().speed();
      boolean scraping = flight.bison().scraping();
      flight.step(input);
      assertThat(scraping || flight.bison().speed() >= before).isTrue();
    }
    assertThat(flight.haul().bears()).isPositive();
  }

  @Test
  void aSlamOntoABearReboundsHigherAndFasterThanAPlainBounce() {
    Flight plain = aloft(BEARS);
    Flight slammed = aloft(BEARS);
    assertThat(until(plain, REST, Happening.Hit.class).slammed()).isFalse();
    assertThat(until(slammed, PRESS, Happening.Hit.class).slammed()).isTrue();
    assertThat(slammed.bison().speed()).isGreaterThan(plain.bison().speed());
    assertThat(peak(slammed)).isGreaterThan(1.3 * peak(plain));
  }

  @Test
  void holdingDrivesHimStraightDownAndLettingGoFliesOn() {
    Flight flight = aloft("");
    Bison bison = flight.bison();
    double x = bison.x();
    double y = bison.y();
    double speed = bison.speed();
    hold(flight, PRESS, 4);
    assertThat(bison.x()).isEqualTo(x);
    assertThat(y - bison.y())
        .isCloseTo(flight.tuning().slam().speed() * 4 * Ticks.SECONDS, within(1e-9));
    flight.step(REST);
    assertThat(bison.diving()).isFalse();
    assertThat(bison.x() - x).isCloseTo(speed * Ticks.SECONDS, within(0.01));
  }

  @Test
  void aSlamOntoTheGroundCostsSpeedAndSquashesTheEnemiesThere() {
    Flight flight =
        Strip.flight(
            Strip.content(".....@", "", "", "", "..r.....P.....g")
                .tuned(Map.of("slam.shock", 7.0, "slam.reach", 1.0)),
            Map.of());
    double before = flight.bison().speed();
    assertThat(until(flight, PRESS, Happening.Bumped.class).slammed()).isTrue();
    assertThat(flight.bison().speed()).isLessThan(before);
    assertThat(flight.happenings())
        .filteredOn(Happening.Squashed.class::isInstance)
        .extracting(happening -> ((Happening.Squashed) happening).thing().tile())
        .containsExactlyInAnyOrder(Tile.RED_BEAR, Tile.CAR);
    assertThat(flight.track().things()).extracting(Thing::tile).containsExactly(Tile.GREEN_BEAR);
  }

  @Test
  void theTankDrainsInADiveAndRefillsSlowly() {
    Flight flight = aloft(BEARS);
    until(flight, PRESS, Happening.Hit.class);
    double left = flight.tank().fuel();
    assertThat(left).isLessThan(0.9);
    hold(flight, REST, Ticks.of(1));
    assertThat(flight.tank().fuel() - left)
        .isPositive()
        .isCloseTo(flight.tuning().tank().refill(), within(1e-9));
  }

  @Test
  void anEmptyTankEndsTheDiveAndRefusesTheNext() {
    Flight flight =
        aloft(Strip.content(rows("")).tuned(Map.of("tank.burn", 10.0, "slam.speed", 10.0)));
    until(flight, PRESS, Happening.Sputtered.class);
    assertThat(flight.bison().diving()).isFalse();
    flight.step(REST);
    flight.step(PRESS);
    assertThat(flight.happenings()).containsExactly(new Happening.Sputtered());
  }

  @Test
  void aCanRefillsTheTank() {
    Flight flight = Strip.flight("@", "", "", "", "", "f", "", "");
    hold(flight, PRESS, 3);
    double before = flight.tank().fuel();
    assertThat(until(flight, PRESS, Happening.Hit.class).thing().tile()).isEqualTo(Tile.CAN);
    assertThat(flight.tank().fuel()).isGreaterThan(before);
  }

  @Test
  void aPoliceCarBreaksAndSlowsHimUnlessHeSlamsIt() {
    Content content =
        Strip.content("@", "", "", "P" + ".P".repeat(40)).tuned(Map.of("flight.drag", 0.0));
    Flight crash = Strip.flight(content, Map.of());
    Flight slam = Strip.flight(content, Map.of());
    double speed = crash.bison().speed();
    Thing broken = until(crash, REST, Happening.Hit.class).thing();
    until(slam, PRESS, Happening.Hit.class);
    assertThat(crash.track().things()).doesNotContain(broken);
    assertThat(crash.bison().speed()).isLessThan(speed);
    assertThat(slam.bison().speed()).isEqualTo(speed);
  }

  @Test
  void aSweetBoostsHimPastTopSpeed() {
    Flight flight = Strip.flight("@..S", "");
    until(flight, REST, Happening.Hit.class);
    assertThat(flight.bison().speed()).isGreaterThan(flight.topSpeed());
    assertThat(flight.bison().rise()).isPositive();
  }

  @Test
  void aRunEndsAtSpeedZeroAndScoresItsDistance() {
    Flight flight = aloft("");
    while (flight.bison().speed() > 0) {
      assertThat(flight.outcome()).isEqualTo(Outcome.RUNNING);
      flight.step(REST);
    }
    assertThat(flight.outcome()).isEqualTo(Outcome.ENDED);
    assertThat(flight.score()).isGreaterThan(50).isEqualTo((long) flight.bison().x());
  }

  /** At this speed he covers eight cells in a tick. */
  @Property(tries = 60, seed = "9")
  void nothingIsPassedThroughAtTheHighestSpeed(
      @ForAll @IntRange(min = 3, max = 190) int column, @ForAll("things") Tile tile) {
    Content content =
        Strip.content("@" + ".".repeat(column - 1) + tile.symbol(), "", "")
            .tuned(
                Map.of(
                    "flight.topSpeed",
                    200.0,
                    "launch.forward",
                    1.0,
                    "flight.gravity",
                    0.0,
                    "flight.drag",
                    0.0,
                    "upgrades.top-speed.gain",
                    4.0));
    Flight flight = Strip.flight(content, Map.of("top-speed", "1"));
    assertThat(until(flight, REST, Happening.Hit.class).thing().id()).isZero();
  }

  @Provide
  Arbitrary<Tile> things() {
    return Arbitraries.of(Tile.class).filter(tile -> tile.radius() > 0);
  }

  @Test
  void theFastestDiveMissesNeitherACoinNorTheGround() {
    Flight flight =
        Strip.flight(
            Strip.content("@", "", "o", "o", "o", "", "").tuned(Map.of("slam.speed", 200.0)),
            Map.of());
    until(flight, PRESS, Happening.Bumped.class);
    assertThat(flight.haul().coins()).isEqualTo(3 * flight.tuning().coins().coin());
    assertThat(flight.bison().y()).isGreaterThanOrEqualTo(Bison.RADIUS);
  }

  private static String[] rows(String ground) {
    return new String[] {"@", "", "", "", "", ground};
  }

  private static Flight aloft(String ground) {
    return aloft(Strip.content(rows(ground)));
  }

  private static Flight aloft(Content content) {
    return Strip.flight(content, Map.of());
  }

  private static double speedLostInHalfASecond(Flight flight) {
    double before = flight.bison().speed();
    hold(flight, REST, Ticks.of(0.5));
    return before - flight.bison().speed();
  }

  private static double peak(Flight flight) {
    while (flight.bison().rise() > 0) {
      flight.step(REST);
    }
    return flight.bison().y();
  }
}
