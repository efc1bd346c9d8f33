package toybench.games.lightkeeper.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static toybench.games.lightkeeper.Playtest.BUILT_IN;
import static toybench.games.lightkeeper.editing.Levels.FORMAT;
import static toybench.games.lightkeeper.editing.Levels.filled;
import static toybench.games.lightkeeper.editing.Levels.flat;
import static toybench.games.lightkeeper.editing.Levels.fresh;
import static toybench.games.lightkeeper.editing.Levels.with;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.json.Json;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.TileLevel;

class ReviewTest {
  private static final IntNode ZERO = IntNode.valueOf(0);

  static Stream<Arguments> faults() {
    return Stream.of(
        row("unknown_tile", with(flat(), 'Z', 9, 4), 9, 4),
        row("many_starts", with(flat(), 'S', 9, 13), 9, 13),
        row("many_goals", with(flat(), 'G', 9, 13), 55, 13),
        row("no_headroom", with(flat(), '#', 3, 12), 3, 13),
        row("door_on_hero", flat().plus(fresh("door", 3, 11).with("price", ZERO)), 3, 13),
        row("outside", flat().withEntities(List.of(fresh("enemy-bat", 58, 5))), 59, 5),
        row("arena_outside", flat().plus(fresh("boss-boar", 40, 0)), 59, 13),
        row("unknown_enemy", changed(fresh("enemy-bat", 9, 5), "kind", "ghost"), 9, 5),
        row("unknown_boss", changed(fresh("boss-boar", 9, 0), "kind", "ghost"), 9, 0),
        row("no_path", flat().plus(fresh("platform-block", 9, 5).withPath(List.of())), 0, 0),
        row("bad_colour", changed(fresh("light", 9, 5), "colour", "red"), 9, 5));
  }

  static Stream<Arguments> doubts() {
    return Stream.of(
        row("over_pit", filled(flat(), '.', new Area(3, 14, 1, 3)), 3, 13),
        row("over_spikes", with(with(flat(), 'C', 9, 10), '^', 9, 13), 9, 10),
        row("in_trap", flat().plus(fresh("trap", 3, 10)), 3, 13),
        row("in_movers_way", flat().plus(fresh("platform-block", 0, 11)), 3, 13),
        row("enemy_at_start", flat().plus(fresh("enemy-beetle", 1, 13)), 3, 13),
        row("start_in_cage", with(with(flat(), '.', 3, 13), 'S', 54, 13), 54, 13),
        row("goal_floating", with(flat(), '.', 55, 14), 55, 13),
        row("goal_walled", with(flat(), '#', 56, 11), 55, 13),
        row(
            "doors_too_dear",
            filled(flat(), '#', new Area(9, 0, 1, 11)).plus(fresh("door", 9, 11)),
            9,
            11),
        row(
            "door_open_above",
            filled(flat(), 'o', new Area(5, 13, 3, 1)).plus(fresh("door", 9, 11)),
            9,
            11),
        row("door_buried", flat().plus(fresh("door", 9, 14).with("price", ZERO)), 9, 14),
        row("enemy_buried", flat().plus(fresh("enemy-bat", 9, 14)), 9, 14),
        row("enemy_floating", with(flat(), '.', 11, 14).plus(fresh("enemy-cog", 9, 13)), 11, 13),
        row("enemy_blocked", with(flat(), '#', 11, 13).plus(fresh("enemy-cog", 9, 13)), 11, 13),
        row(
            "arena_without_floor",
            with(flat(), '.', 20, 14).plus(fresh("boss-boar", 9, 0)),
            20,
            13),
        row(
            "sign_empty",
            flat().plus(fresh("sign", 9, 13).with("text", Json.object().put("en", " "))),
            9,
            13),
        row("wind_still", flat().plus(fresh("wind", 9, 5).with("push", ZERO)), 9, 5));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void whatTheGameRefusesIsFatalAndHasASpot(String key, TileLevel level, Cell spot) {
    assertFound(level, key, true, spot);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("doubts")
  void whatIsOnlyDoubtfulIsFoundAndIsNoFlaw(String key, TileLevel level, Cell spot) {
    assertFound(level, key, false, spot);
  }

  @Test
  void aBlockThatJustMissesTheStartIsNotInItsWay() {
    TileLevel level =
        flat().plus(fresh("platform-block", 0, 10)).plus(fresh("platform-block", 4, 12));

    assertThat(FORMAT.review(BUILT_IN, level)).isEmpty();
  }

  @Test
  void doorsAreHeldAgainstTheCoinsTogether() {
    TileLevel level =
        filled(filled(flat(), '#', new Area(20, 10, 11, 1)), 'o', new Area(5, 13, 4, 1))
            .plus(fresh("door", 20, 11))
            .plus(fresh("door", 30, 11));

    assertThat(FORMAT.review(BUILT_IN, level))
        .containsExactly(new Finding(false, "doors_too_dear", List.of(6L, 4L), new Cell(30, 11)));
  }

  @Test
  void anUnknownTileHidesNoOtherFinding() {
    assertThat(FORMAT.review(BUILT_IN, with(flat(), 'Z', 55, 13)))
        .extracting(Finding::key)
        .containsExactly("unknown_tile", "no_goal");
  }

  @Test
  void theListStopsAtAHundredWithTheFatalOnesFirst() {
    TileLevel level = with(filled(flat(), 'C', new Area(0, 1, 60, 5)), '.', 55, 13);
    List<Finding> findings = FORMAT.review(BUILT_IN, filled(level, '^', new Area(0, 6, 60, 1)));

    assertThat(findings).hasSize(100).first().matches(Finding::fatal);
  }

  private static void assertFound(TileLevel level, String key, boolean fatal, Cell spot) {
    assertThat(FORMAT.review(BUILT_IN, level))
        .extracting(Finding::key, Finding::fatal, Finding::spot)
        .containsExactly(tuple(key, fatal, spot));
    assertThat(Levels.content(level).flaws()).hasSize(fatal ? 1 : 0);
  }

  private static TileLevel changed(Entity entity, String key, String text) {
    return flat().plus(entity.with(key, TextNode.valueOf(text)));
  }

  private static Arguments row(String key, TileLevel level, int x, int y) {
    return Arguments.of(key, level, new Cell(x, y));
  }
}
