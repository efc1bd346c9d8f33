package toybench.games.mousehouse.rules.ghost;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Stat;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Piece;

class GhostsTest {
  private static final Content STAIRS = Climbs.content(Climbs.stairs(7.5));

  static List<String> shipped() {
    return Climbs.shipped();
  }

  private static void assertInOrderAndApart(List<Double> times, double seconds) {
    assertThat(times).hasSize(4).allMatch(time -> time > 0);
    for (int rank = 1; rank < times.size(); rank++) {
      assertThat(times.get(rank)).as("of %s", times).isGreaterThan(times.get(rank - 1) + seconds);
    }
  }

  @Test
  void theyLineUpBesideTheStart() {
    List<Vec3> places =
        Climbs.run(STAIRS, "yard", 1).simulation().ghosts().all().stream()
            .map(ghost -> ghost.mouse().body().at())
            .toList();

    assertThat(places)
        .doesNotHaveDuplicates()
        .allMatch(at -> at.y() == 0 && at.length() > 1 && at.length() < 3);
  }

  @Test
  void theyFinishApartEvenOnTheShortestCourses() {
    for (Content content : List.of(STAIRS, Climbs.content(List.of()))) {
      assertInOrderAndApart(Climbs.ghostTimes(Climbs.run(content, "yard", 1).simulation()), 0.2);
    }
  }

  @ParameterizedTest
  @MethodSource("shipped")
  void theyTakeFromAThirdLongerThanTheExpertToOverTwiceAsLong(String level) {
    for (long seed = 1; seed <= 2; seed++) {
      Race race = Climbs.played(Climbs.BUILT_IN, level, seed, BotSkill.EXPERT);
      List<Double> times = Climbs.ghostTimes(race);

      assertThat(race.outcome()).isEqualTo(Outcome.WON);
      assertThat(race.place()).isEqualTo(1);
      assertInOrderAndApart(times, 3);
      assertThat(times.getFirst() / race.seconds()).isBetween(1.15, 1.5);
      assertThat(times.getLast() / race.seconds()).isBetween(2.0, 2.5);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void onARandomCourseAllFinishAtDifferentTimesBehindTheExpert(long seed) {
    Race race =
        Climbs.played(Climbs.content(Climbs.spiral(seed, 3)), "yard", seed, BotSkill.EXPERT);

    assertThat(race.outcome()).isEqualTo(Outcome.WON);
    assertThat(Climbs.ghostTimes(race))
        .doesNotHaveDuplicates()
        .allMatch(time -> time > race.seconds());
  }

  @Test
  void theyAreKnockedTrappedAndFallAndStillFinish() {
    List<Class<?>> happened = new ArrayList<>();
    for (String level : shipped()) {
      for (long seed = 1; seed <= 4; seed++) {
        Race race = Climbs.run(Climbs.BUILT_IN, level, seed).simulation();
        while (race.seconds() < 200) {

          race.step(InputFrame.NONE);
          for (Ghost ghost : race.ghosts().all()) {
            ghost.mouse().happenings().forEach(happening -> happened.add(happening.getClass()));
          }
        }
        assertThat(race.outcome()).as("a player who stands still").isEqualTo(Outcome.RUNNING);
        assertThat(race.place()).isEqualTo(5);
        assertThat(race.ghosts().all()).allMatch(ghost -> ghost.time().isPresent());
      }
    }

    assertThat(happened).contains(Happening.Knocked.class, Happening.Trapped.class);
    assertThat(Collections.frequency(happened, Happening.Returned.class))
        .as("returns, some of them after falls")
        .isGreaterThan(Collections.frequency(happened, Happening.Trapped.class));
  }

  @Test
  void theyClimbAgainWhenTheGroundIsTakenFromUnderThem() {
    Race race = Climbs.run(STAIRS, "yard", 1).simulation();
    Body leader = race.ghosts().all().getFirst().mouse().body();
    Yard.holdUntil(race, InputFrame.NONE, () -> leader.y() == 5);

    race.retune(
        Climbs.content(
            List.of(
                Climbs.block(-6, 0, 4, 2.5),
                Climbs.block(-12, 0, 4, 5),
                piece(Kind.GOLDEN_CHEESE, -12, 5, 0))));

    assertThat(Climbs.ghostTimes(race)).doesNotHaveDuplicates().allMatch(time -> time > 0);
  }

  @Test
  void theyGetOutOfATrapThatIsPutUnderThem() {
    Race race = Climbs.run(Climbs.content(List.of()), "yard", 1).simulation();
    Mouse leader = race.ghosts().all().getFirst().mouse();
    Yard.hold(race, InputFrame.NONE, 2);

    race.retune(Climbs.content(List.of(piece(Kind.TRAP, leader.body().x(), 0, leader.body().z()))));
    race.step(InputFrame.NONE);

    assertThat(leader.state()).isEqualTo(Mouse.State.TRAPPED);
    assertThat(Climbs.ghostTimes(race)).allMatch(time -> time > 0);
  }

  @Test
  void theyGetPastAPinThatRollsAlongTheOnlyWay() {
    Content content =
        Climbs.content(
            List.of(
                piece(Kind.START, 0, 10, -14),
                sized(piece(Kind.SHELF, 0, 9, 0), 4, 1, 34),
                piece(Kind.ROLLING_PIN, 0, 10, 0),
                piece(Kind.GOLDEN_CHEESE, 0, 10, 15)));
    Race race = Climbs.played(content, "yard", 1, BotSkill.EXPERT);

    assertThat(race.stats()).contains(new Stat("mishaps", 0), new Stat("place", 1));
    assertThat(Climbs.ghostTimes(race)).allMatch(time -> time > 0);
  }

  @Test
  void theyClimbShelvesThatAreRightOverEachOther() {
    List<Piece> pieces = new ArrayList<>();
    for (int shelf = 1; shelf <= 4; shelf++) {
      pieces.add(sized(piece(Kind.SHELF, 8, 2.4 * shelf - 0.4, 0), 5, 0.4, 5));
    }
    pieces.add(piece(Kind.GOLDEN_CHEESE, 8, 11, 0));
    Race race = Climbs.run(Climbs.content(pieces), "yard", 1).simulation();

    assertThat(Climbs.ghostTimes(race)).allMatch(time -> time > 0 && time < 30);
  }

  @Test
  void aVeryFastMouseStillGetsUpSmallPlatforms() {
    Content content = Climbs.content(Climbs.spiral(1, 3)).tuned(Map.of("mouse.runSpeed", 30.0));

    assertThat(Climbs.played(content, "yard", 1, BotSkill.EXPERT).outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void whereThereIsNoWayTheyClimbAsHighAsTheyCanAndHaveNoTime() {
    Race race = Climbs.run(Climbs.content(Climbs.stairs(20)), "yard", 1).simulation();
    Yard.hold(race, InputFrame.NONE, 20);

    assertThat(race.ghosts().all()).allMatch(ghost -> ghost.mouse().body().y() == 7.5);
    assertThat(Climbs.ghostTimes(race)).containsOnly(-1.0);
  }

  @Test
  void finalTimesAreThoseOfTheRaceItselfAndLeaveItAsItWas() {
    Run<Race> run = Climbs.run(STAIRS, "yard", 5);
    Race race = run.simulation();
    Yard.hold(race, InputFrame.NONE, 1);
    String hash = run.hash();

    List<Double> foretold = Climbs.ghostTimes(race);

    assertThat(run.hash()).isEqualTo(hash);
    Yard.hold(race, InputFrame.NONE, 20);
    assertThat(race.ghosts().all()).map(ghost -> ghost.time().orElseThrow()).isEqualTo(foretold);
  }

  @Test
  void theSeedDecidesTheRace() {
    String level = shipped().getFirst();
    List<Double> first = Climbs.ghostTimes(Climbs.run(Climbs.BUILT_IN, level, 1).simulation());

    assertThat(Climbs.ghostTimes(Climbs.run(Climbs.BUILT_IN, level, 1).simulation()))
        .isEqualTo(first);
    assertThat(Climbs.ghostTimes(Climbs.run(Climbs.BUILT_IN, level, 2).simulation()))
        .isNotEqualTo(first);
  }

  @Test
  void theWayOnIsTheNextLandingsInOrder() {
    Race race = Yard.race(STAIRS, Mode.RACE);

    assertThat(race.ghosts().wayOn(race.mouse(), 3)).map(Vec3::y).containsExactly(2.5, 5.0, 7.5);
    assertThat(race.ghosts().wayOn(race.mouse(), 1)).hasSize(1);
  }

  @Test
  void copiesAndReplaysKeepTheHashWhileTheNumbersAreTuned() {
    Content content = Climbs.content(Climbs.spiral(1, 3));
    Run<Race> run = Climbs.run(content, "yard", 1);
    Bot<Race> bot = Yard.GAME.bot(BotSkill.CASUAL, 1);
    Atlas before = run.simulation().ghosts().atlas();
    Run<Race> copy = run;
    for (int tick = 1; tick <= 600; tick++) {
      run.step(bot.next(run.simulation()));
      if (tick >= 100 && tick <= 120) {
        run.retune(content.tuned(Map.of("mouse.runSpeed", 5.0)));
        run.retune(content.tuned(Map.of("mouse.jumpSpeed", tick / 6.5)));
      }
      if (tick == 122) {
        assertThat(run.simulation().ghosts().atlas()).isSameAs(before);
        copy = run.copy();
      }
    }
    Script<Race> script = run.script();
    while (!script.isOver(copy)) {
      script.step(copy);
    }

    assertThat(run.simulation().ghosts().atlas()).isNotSameAs(before);
    assertThat(copy.hash()).isEqualTo(run.hash());
    assertThat(script.play().hash()).isEqualTo(run.hash());
  }

  @Test
  void anAtlasServesEveryRunAndOutlastsNumbersThatDoNotChangeTheWay() {
    Race race = Yard.race(STAIRS, Mode.RACE);
    Atlas atlas = race.ghosts().atlas();

    race.retune(STAIRS.tuned(Map.of("score.cheese", 5.0, "hazards.pinSpeed", 9.0)));
    Yard.hold(race, InputFrame.NONE, 3);

    assertThat(race.ghosts().atlas()).isSameAs(atlas);
    assertThat(Climbs.run(STAIRS, "yard", 2).simulation().ghosts().atlas()).isSameAs(atlas);
  }
}
