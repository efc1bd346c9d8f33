package toybench.games.mousehouse.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.ghost.Climbs;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

class BotsTest {
  static List<String> shipped() {
    return Climbs.shipped();
  }

  private static Verdict prove(Content content, String level) {
    RunSetup setup = Climbs.setup(content, level, 1);
    return new Prover<>(Yard.GAME, Climbs.BUILT_IN, content)
        .prove(
            setup,
            Yard.GAME.quests(content, setup).getFirst(),
            Budget.ofTicks(4_000_000),
            Watcher.NOBODY);
  }

  @ParameterizedTest
  @MethodSource("shipped")
  void theIdleBotNeverWins(String level) {
    assertThat(Climbs.played(Climbs.BUILT_IN, level, 1, BotSkill.IDLE).outcome())
        .isEqualTo(Outcome.RUNNING);
  }

  @Test
  void theCasualBotGetsToTheTopButIsSeldomFirstOrLast() {
    List<Integer> places = new ArrayList<>();
    for (String level : shipped()) {
      for (long seed = 1; seed <= 4; seed++) {
        Race race = Climbs.played(Climbs.BUILT_IN, level, seed, BotSkill.CASUAL);
        assertThat(race.outcome()).isEqualTo(Outcome.WON);
        places.add(race.place());
      }
    }

    assertThat(places)
        .filteredOn(place -> place == 1 || place == 5)
        .hasSizeLessThan(places.size() / 2);
  }

  @ParameterizedTest
  @MethodSource("shipped")
  void everyShippedCourseIsProved(String level) {
    assertThat(prove(Climbs.BUILT_IN, level).proved()).isTrue();
  }

  @Test
  void withAlmostNoJumpTheProofFailsOnTheFloor() {
    Content content = Climbs.BUILT_IN.tuned(Map.of("mouse.jumpSpeed", 0.01));
    Verdict verdict = prove(content, shipped().getFirst());

    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.reached()).isNotEmpty().allMatch(feet -> feet.y() < 2);
  }

  @Test
  void withTheTopOutOfReachTheProofFailsAndSaysHowFarItGot() {
    List<Piece> pieces = new ArrayList<>(Climbs.stairs(0).subList(0, 3));
    pieces.add(Climbs.block(25, 0, 6, 14));
    pieces.add(Yard.piece(Kind.GOLDEN_CHEESE, 25, 14, 0));
    Verdict verdict = prove(Climbs.content(pieces), "yard");

    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.reached()).map(Vec3::y).containsOnly(0.0, 2.5, 5.0, 7.5);
    assertThat(verdict.furthest())
        .startsWith("the parcel at x 19")
        .contains("height 7.5", "height 14.0");
  }

  @Test
  void jumpsThatTheAtlasDoesNotKnowAreFoundBySearch() {
    // Each shelf is right under the last, so a mouse must step off and turn back as it falls.
    List<Piece> pieces = new ArrayList<>();
    for (int shelf = 1; shelf <= 3; shelf++) {
      pieces.add(Yard.sized(Yard.piece(Kind.SHELF, 0, 7 * shelf, 0), 8, 0.4, 8));
    }
    pieces.add(Yard.piece(Kind.START, 0, 21.4, 0));
    pieces.add(Yard.piece(Kind.GOLDEN_CHEESE, 0, 7.4, 0));
    Content content = Climbs.content(pieces);

    assertThat(Climbs.run(content, "yard", 1).simulation().ghosts().atlas().winnable()).isFalse();
    assertThat(prove(content, "yard").proved()).isTrue();
  }
}
