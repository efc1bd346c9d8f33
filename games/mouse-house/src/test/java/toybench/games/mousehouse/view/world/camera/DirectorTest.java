package toybench.games.mousehouse.view.world.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;

import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.ghost.Climbs;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

class DirectorTest {
  private static final double WIDE = 16.0 / 9;

  @ParameterizedTest
  @ValueSource(strings = {"kitchen", "lounge", "playroom"})
  void theWayUpACourseIsFilmedWithoutACut(String level) {
    Race race = Climbs.run(Climbs.BUILT_IN, level, 1).simulation();
    Bot<Race> expert = Yard.GAME.bot(BotSkill.EXPERT, 1);
    Filming filming = new Filming(race);
    while (race.outcome() == Outcome.RUNNING && race.seconds() < 120) {
      Vector3d before = filming.look();
      filming.step(expert.next(race));
      if (race.mouse().body().grounded()) {
        race.ghosts().wayOn(race.mouse(), 1).forEach(filming.director::setLanding);
      }
      if (race.countdown() == 0) {
        assertThat(Math.toDegrees(before.angle(filming.look())))
            .as("degrees turned in tick %d", race.tick())
            .isLessThan(15);
      }
    }
    assertThat(race.outcome()).isEqualTo(Outcome.WON);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 37, 90, 200, -75})
  void upTheScreenIsAwayFromTheCameraAndRightIsRight(double orbit) {
    Filming filming = new Filming(Yard.race());
    filming.director.orbit(orbit, 0);
    filming.frame(0);
    Vec2 up = filming.director.toRoom(new Vec2(0, -1));
    Vec2 right = filming.director.toRoom(new Vec2(1, 0));
    Vector3d away = filming.feet().sub(filming.eye()).mul(1, 0, 1).normalize();
    Vector3d here = filming.onScreen(filming.feet(), WIDE);
    Vector3d beside = filming.onScreen(filming.feet().add(right.x(), 0, right.y()), WIDE);

    assertThat(away.distance(up.x(), 0, up.y())).isLessThan(1e-6);
    assertThat(beside.x).isGreaterThan(here.x + 0.05);
    assertThat(beside.y).isCloseTo(here.y, within(1e-6));
  }

  @Test
  void draggingRightAndDownLooksRightAndDown() {
    Filming filming = new Filming(Yard.race());
    Vector3d ahead = filming.look().mul(30).add(filming.eye());
    filming.director.orbit(10, 10);
    filming.frame(0);

    assertThat(filming.onScreen(ahead, WIDE).x).isLessThan(-0.1);
    assertThat(filming.onScreen(ahead, WIDE).y).isGreaterThan(0.1);
  }

  @Test
  void itStaysLevelInAHop() {
    Filming filming = new Filming(Yard.race());
    double height = filming.eye().y;
    for (int tick = 0; tick < Ticks.of(1); tick++) {
      filming.step(0, 0, true);
      assertThat(filming.eye().y).isCloseTo(height, within(1e-6));
    }
  }

  @Test
  void itRisesOnAClimb() {
    Filming filming = new Filming(Yard.race(sized(piece(Kind.PARCEL, 0, 0, 12), 20, 2.5, 18)));
    double height = filming.eye().y;
    filming.hold(0, -1, true, 1);
    filming.hold(0, 0, false, 1);

    assertThat(filming.feet().y).isEqualTo(2.5);
    assertThat(filming.eye().y).isGreaterThan(height + 2.5);
  }

  @Test
  void itLooksDownInALongFall() {
    Filming filming = new Filming(Yard.race(piece(Kind.START, 0, 28, 0)));
    double level = filming.look().y;
    filming.hold(0, 0, false, 0.8);

    assertThat(filming.look().y).isLessThan(level - 0.2);
  }

  @Test
  void onlyAToasterAndALongFallShakeIt() {
    assertThat(shakes(() -> Yard.race(piece(Kind.TOASTER, 0, 0, 0), startAt(3)), false)).isTrue();
    assertThat(shakes(() -> Yard.race(startAt(12)), false)).isTrue();
    assertThat(shakes(() -> Yard.race(startAt(4)), false)).isFalse();
    assertThat(shakes(() -> Yard.race(piece(Kind.TRAP, 0, 0, 4)), false)).isFalse();
    assertThat(shakes(() -> Yard.race(piece(Kind.ROLLING_PIN, 0, 0, 4)), false)).isFalse();
  }

  @Test
  void reducedMotionHasNoShake() {
    assertThat(shakes(() -> Yard.race(startAt(12)), true)).isFalse();
  }

  @Test
  void itSwingsBehindARunningMouseButNotJustAfterAnOrbit() {
    Filming filming = new Filming(Yard.race());
    filming.director.orbit(1, 0);
    filming.hold(1, 0, false, 1.5);
    assertThat(filming.heading()).isCloseTo(-1, within(1e-6));

    filming.hold(1, 0, false, 1.5);
    assertThat(filming.heading()).isBetween(-50.0, -15.0);
  }

  @Test
  void itHardlyTurnsInAJump() {
    Filming filming = new Filming(Yard.race());
    filming.hold(1, 0, false, 1);
    double heading = filming.heading();
    filming.hold(1, 0, true, 0.75);

    assertThat(filming.race.mouse().body().grounded()).isFalse();
    assertThat(filming.heading()).isCloseTo(heading, within(7.0));
  }

  @Test
  void itShowsARestingMouseTheNextLanding() {
    Filming filming = new Filming(Yard.race());
    filming.director.setLanding(new Vec3(6, 2, -6));
    filming.hold(0, 0, false, 4);

    assertThat(filming.heading()).isCloseTo(135, within(3.0));
  }

  @Test
  void itGoesRoundACupboardRatherThanStayAtTheMousesBack() {
    Filming filming = new Filming(Yard.race(sized(piece(Kind.CUPBOARD, 0, 0, -3), 30, 25, 5)));
    filming.hold(0, 0, false, 4);

    assertThat(filming.eye().distance(filming.middle())).isGreaterThan(6);
  }

  @Test
  void afterAReturnItFacesTheCheckpointsWay() {
    Filming filming =
        new Filming(Yard.race(Yard.turned(startAt(0), 90), piece(Kind.TRAP, 0, 0, 4)));
    filming.director.orbit(90, 0);
    while (!filming.race.happenings().contains(new Happening.Returned())) {
      assertThat(filming.race.seconds()).isLessThan(5);
      filming.step(0, -1, false);
    }

    assertThat(filming.heading()).isCloseTo(90, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"1.78, 0.3, 0.6", "0.5, -0.01, 0.01"})
  void theTitleKeepsTheMouseClearOfTheMenu(double aspect, double least, double most) {
    Filming filming = new Filming(Yard.race());
    filming.director.setAspect(aspect);
    filming.director.setShot(Director.Shot.TITLE);
    filming.frame(0);

    assertThat(filming.onScreen(filming.middle(), aspect).x).isBetween(least, most);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kitchen", "lounge", "playroom"})
  void theCountdownSweepsFromTheGoldenCheeseToTheMouseWithNoJump(String level) {
    Content content = Yard.GAME.content().builtIn().tuned(Map.of("race.ghosts", 0.0));
    Race race = Yard.GAME.start(content, RunSetup.choose(Yard.GAME, content, 1, level, Map.of()));
    Filming filming = new Filming(race);
    Vec3 goal = race.course().goal().at();
    assertThat(filming.eye().distance(goal.x(), goal.y(), goal.z())).isLessThan(12);

    while (race.countdown() > 0) {
      Vector3d before = filming.eye();
      filming.step(0, 0, false);
      assertThat(filming.eye().distance(before)).isLessThan(200 * Ticks.SECONDS);
    }
    assertThat(filming.eye().distance(filming.middle())).isLessThan(10);
  }

  private static Piece startAt(double height) {
    return piece(Kind.START, 0, height, 0);
  }

  /** Whether a hop and a run look any different with the shake turned off. */
  private static boolean shakes(Supplier<Race> race, boolean reducedMotion) {
    Filming shaken = new Filming(race.get());
    Filming steady = new Filming(race.get());
    shaken.director.setComfort(reducedMotion, true);
    steady.director.setComfort(reducedMotion, false);
    double apart = 0;
    for (int tick = 0; tick < Ticks.of(3); tick++) {
      double down = tick > Ticks.of(1) ? -1 : 0;
      shaken.step(0, down, true);
      steady.step(0, down, true);
      apart = Math.max(apart, shaken.eye().distance(steady.eye()));
    }
    assertThat(apart).as("a shake is slight").isLessThan(0.4);
    return apart > 0;
  }
}
