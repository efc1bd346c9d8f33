package toybench.games.lightkeeper.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.Quest;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * The prover finds no way through a built-in level that has been spoilt, and says where it stops.
 */
class HonestyTest {
  /** A level's first screens are passed in a small part of this, when they can be. */
  private static final Budget SMALL = Budget.ofTicks(150_000).withoutShortening();

  private static final Budget AMPLE = Budget.ofTicks(5_000_000).withoutShortening();

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void aLevelAsItShipsIsWonFromNothingInBothModes(String level) {
    assertThat(Trial.of(level).prove(Quest.WIN, AMPLE).proved()).isTrue();
    assertThat(Trial.of(level).inPlus().prove(Quest.WIN, AMPLE).proved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void aWallAcrossALevelStopsTheSearchAtThatWall(String level) {
    int wall = firstDoor(Trial.of(level)).at().x() + 2;

    Verdict verdict = Trial.of(level).walledAt(wall).prove(Quest.WIN, SMALL);

    assertThat(verdict.proved()).isFalse();
    assertThat(furthestColumn(verdict)).isBetween(wall - 2, wall - 1);
    assertThat(verdict.furthest()).startsWith("column ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void tooFewCoinsStopTheSearchAtTheDoor(String level) {
    Trial trial = Trial.of(level).edited(json -> json.withObject("/doors/0").put("price", 999));

    Verdict verdict = trial.prove(Quest.WIN, SMALL);

    assertThat(verdict.proved()).isFalse();
    assertThat(furthestColumn(verdict)).isLessThan(firstDoor(trial).at().x());
    assertThat(verdict.furthest()).endsWith(" of 999 coins for door 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void jumpsAndADashOfAlmostNothingDoNotReachTheFirstDoor(String level) {
    stopsBeforeTheFirstDoor(level, Map.of("player.jumpSpeed", 1.0, "dash.speed", 1.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void aLevelNeedsTheWallJump(String level) {
    stopsBeforeTheFirstDoor(level, Map.of("wall.jumpSpeed", 0.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void aLevelNeedsTheDash(String level) {
    stopsBeforeTheFirstDoor(level, Map.of("dash.charges", 0.0));
  }

  @Test
  void thereIsNoWayOverOrUnderAWallThatStandsInAPit() {
    Trial pit =
        Trial.ofRows("............", "............", "............", ".S........G.", "###......###")
            .walledAt(6);
    Verdict verdict = pit.prove(Quest.WIN, SMALL);
    assertThat(verdict.proved()).isFalse();
    assertThat(furthestColumn(verdict)).isEqualTo(5);
  }

  @Test
  void aBossThatCannotBeStruckIsWhereTheSearchEnds() {
    Trial noDash =
        Trial.ofRows(
                "#".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".".repeat(30),
                ".S..........................G.",
                "#".repeat(30))
            .edited(json -> {
              var boss = json.putObject("boss").put("kind", "foreman");
              boss.put("width", 20).put("height", 8).putObject("at").put("x", 4).put("y", 1);
            })
            .tuned(Map.of("dash.charges", 0.0));

    assertThat(noDash.prove(Quest.WIN, SMALL).furthest()).startsWith("the boss, with 0 of ");
  }

  private static void stopsBeforeTheFirstDoor(String level, Map<String, Double> numbers) {
    Verdict verdict = Trial.of(level).tuned(numbers).prove(Quest.WIN, SMALL);

    assertThat(verdict.proved()).isFalse();
    assertThat(furthestColumn(verdict)).isLessThan(firstDoor(Trial.of(level)).at().x() - 1);
  }

  private static LevelSpec.Door firstDoor(Trial trial) {
    return trial.spec().doors().getFirst();
  }

  private static int furthestColumn(Verdict verdict) {
    return verdict.reached().stream()
        .mapToInt(place -> Tile.at((int) place.x()))
        .max()
        .orElseThrow();
  }
}
