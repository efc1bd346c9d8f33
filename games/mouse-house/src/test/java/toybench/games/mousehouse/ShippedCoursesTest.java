package toybench.games.mousehouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.bot.RacingBot;
import toybench.games.mousehouse.bot.WinQuest;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** The courses that come with the game. */
@ParameterizedClass
@MethodSource("ids")
class ShippedCoursesTest {
  private static final MouseHouse GAME = new MouseHouse();
  private static final Content CONTENT = GAME.content().builtIn();

  private final RunSetup setup;
  private final Course course;
  private final Atlas atlas;

  ShippedCoursesTest(String id) {
    setup = RunSetup.choose(GAME, CONTENT, 1, id, Map.of());
    course = GAME.start(CONTENT, setup).course();
    atlas = Survey.shared(CONTENT, id, course).finish();
  }

  static List<String> ids() {
    return CourseSpec.ids(CONTENT);
  }

  @Test
  void itsFileIsWhatSavingItWouldWrite() throws IOException {
    try (InputStream file =
        MouseHouse.class.getResourceAsStream("content/" + CourseSpec.KIND.file(setup.level()))) {
      assertThat(file).hasBinaryContent(CourseSpec.KIND.type().of(course.spec()).toBytes());
    }
  }

  @Test
  void itHasThreeNamesEveryHazardCheeseAndRisingCheckpoints() {
    assertThat(course.spec().name()).containsOnlyKeys("en", "ja", "zh");
    assertThat(course.spec().pieces())
        .extracting(Piece::kind)
        .contains(Kind.TOASTER, Kind.TRAP, Kind.ROLLING_PIN, Kind.BUTTER);
    assertThat(course.cheeses()).hasSizeBetween(15, 25);
    assertThat(course.checkpoints())
        .extracting(spot -> spot.at().y())
        .hasSizeBetween(4, 6)
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void theExpertNeedsManyJumpsAndBeatsFourGhostsThatFinishApart() {
    Race race = GAME.start(CONTENT, setup);
    RacingBot expert = RacingBot.expert(setup.seed());
    List<Happening> happened = new ArrayList<>();
    while (race.outcome() == Outcome.RUNNING && race.seconds() < 180) {
      race.step(expert.next(race));
      happened.addAll(race.happenings());
    }

    assertThat(race.outcome()).isEqualTo(Outcome.WON);
    assertThat(race.place()).isOne();
    assertThat(race.seconds()).isGreaterThan(55);
    assertThat(happened)
        .filteredOn(Happening.Jumped.class::isInstance)
        .hasSizeGreaterThanOrEqualTo(25);
    assertThat(happened)
        .filteredOn(Happening.Checked.class::isInstance)
        .hasSizeGreaterThanOrEqualTo(4);
    assertThat(race.ghosts().finalTimes(course, race.tick(), Ticks.of(race.seconds())))
        .hasSize(4)
        .allMatch(OptionalDouble::isPresent)
        .doesNotHaveDuplicates();
  }

  @Test
  void aShortCutBeatsTheSafeWay() {
    assertThat(atlas.pieces(Nerve.CAREFUL)).isNotEqualTo(atlas.pieces(Nerve.RECKLESS));
    assertThat(atlas.route(Nerve.RECKLESS).secondsFromStart())
        .isLessThan(atlas.route(Nerve.CAREFUL).secondsFromStart() - 3);
  }

  @Test
  void everyWedgeCanBeTakenOnTheWayToAWin() {
    assertThat(course.cheeses())
        .allSatisfy(wedge -> {
          Vec3 at = wedge.at();
          double ground = course.furniture().groundBelow(at.x(), at.y(), at.z());
          Perch perch = Objects.requireNonNull(atlas.under(at));
          assertThat(perch.at().y()).isEqualTo(ground);
          assertThat(atlas.fromStart().get(perch.index())).isTrue();
          assertThat(atlas.route(Nerve.RECKLESS).secondsFrom(perch)).isFinite();
          assertThat(isTakenFrom(new Vec3(at.x(), ground, at.z()), wedge)).isTrue();
        });
  }

  @Test
  void theProverFindsAWin() {
    Budget budget = Budget.ofTicks(4_000_000).withoutShortening();
    assertThat(
            new Prover<>(GAME, CONTENT, CONTENT)
                .prove(setup, new WinQuest(), budget, Watcher.NOBODY)
                .proved())
        .isTrue();
  }

  /** The mouse is given a second, in which a toaster can throw it to a wedge in the air. */
  private boolean isTakenFrom(Vec3 feet, Course.Spot wedge) {
    Mouse mouse = new Mouse(course, feet);
    for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
      mouse.step(0, 0, false, course, tick);
      if (mouse.reaches(wedge, Kind.CHEESE, course)) {
        return true;
      }
    }
    return false;
  }
}
