package toybench.games.lightkeeper.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.BUILT_IN;
import static toybench.games.lightkeeper.editing.Levels.FORMAT;
import static toybench.games.lightkeeper.editing.Levels.filled;
import static toybench.games.lightkeeper.editing.Levels.flat;
import static toybench.games.lightkeeper.editing.Levels.fresh;
import static toybench.games.lightkeeper.editing.Levels.with;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.sim.RunSetup;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.Fault;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;

class LevelFormatTest {
  private static final List<Swatch> PALETTE = FORMAT.palette(BUILT_IN);

  @ParameterizedTest
  @ValueSource(strings = {"forest", "cave", "factory", "sky"})
  void aShippedLevelOpensWithNoFindingsAndSavesUnchanged(String id) {
    TileLevel level = Levels.shipped(id);

    assertThat(FORMAT.review(BUILT_IN, level)).isEmpty();
    assertThat(level.toDocument().value()).isEqualTo(BUILT_IN.all(LevelSpec.KIND).get(id));
  }

  @ParameterizedTest
  @ValueSource(strings = {"flat", "climb", "arena"})
  void aTemplateHasNoFindingsAndProves(String id) {
    Lightkeeper game = new Lightkeeper();
    TileLevel level = FORMAT.templates().get(id);
    Content content = Levels.content(level);
    RunSetup setup = RunSetup.choose(game, content, 1, Playtest.ID, Map.of());
    Budget budget = Budget.ofTicks(500_000).withoutShortening();

    assertThat(FORMAT.review(BUILT_IN, level)).isEmpty();
    assertThat(level.settings().get("name").fieldNames())
        .toIterable()
        .containsExactly("en", "ja", "zh");
    assertThat(
            new Prover<>(game, BUILT_IN, content)
                .prove(setup, game.quests(content, setup).getFirst(), budget, (_, _) -> true)
                .proved())
        .isTrue();
  }

  @Test
  void theBlankTemplateLacksOnlyItsGoal() {
    assertThat(FORMAT.review(BUILT_IN, FORMAT.templates().get("blank")))
        .extracting(Finding::key)
        .containsExactly("no_goal");
  }

  @Test
  void thePaletteStartsWithGroundAndHasEveryTileButAir() {
    assertThat(PALETTE.getFirst().id()).isEqualTo("ground");
    assertThat(PALETTE)
        .extracting(Swatch::id)
        .containsAll(
            Stream.of(Tile.values())
                .filter(tile -> tile != Tile.AIR)
                .map(tile -> tile.name().toLowerCase(Locale.ROOT))
                .toList());
  }

  @Test
  void aPacksEnemyJoinsThePaletteAndTakesNoOtherSwatchesAlias() {
    String file = EnemySpec.KIND.file("spike");
    Content content =
        BUILT_IN.withDocument(
            file, JsonSource.of(file, BUILT_IN.documents().get("enemies/toad.json").toJson()));
    List<Swatch> palette = FORMAT.palette(content);

    assertThat(palette).extracting(Swatch::id).contains("enemy-spike");
    assertThat(palette).flatMap(Swatch::aliases).doesNotHaveDuplicates().doesNotContain("");
    assertThat(palette).allMatch(swatch -> swatch.aliases().contains(swatch.id()));
    assertThat(FORMAT.choices(content, Placeable.ENEMIES.kind(), "kind")).contains("spike");
  }

  @Test
  void eachFreshEntityOnAFloorIsSoundAndIsReadBackAsItWas() {
    for (Swatch swatch : PALETTE) {
      if (swatch instanceof Swatch.OfEntity(String id, _, _, Entity fresh)) {
        int height = Math.max(fresh.body().height(), fresh.span().height());
        TileLevel level = flat().plus(fresh.placedAt(new Cell(20, 14 - height)));

        assertThat(FORMAT.review(BUILT_IN, level))
            .as(id)
            .allMatch(each -> Set.of("doors_too_dear", "door_open_above").contains(each.key()));
        assertThat(Levels.in(Levels.content(level), Playtest.ID)).as(id).isEqualTo(level);
      }
    }
  }

  @Test
  void theStartMovesToACellAndLeavesNoOtherBehind() {
    TileLevel moved = FORMAT.startingAt(flat(), new Cell(20, 10)).orElseThrow();

    assertThat(moved).isEqualTo(with(with(flat(), '.', 3, 13), 'S', 20, 10));
  }

  @Test
  void aStartInTheGroundComesUpOnlyFromNearTheSurface() {
    assertThat(startFor(flat(), 20, 15)).isEqualTo(new Cell(20, 13));
    assertThat(FORMAT.startingAt(flat(), new Cell(20, 16))).isEmpty();
    assertThat(FORMAT.startingAt(flat(), new Cell(-9, 5))).isEmpty();
  }

  @Test
  void aStartKeepsClearOfTheCageAndOfCoins() {
    assertThat(startFor(flat(), 55, 13)).isEqualTo(new Cell(53, 13));
    assertThat(startFor(with(flat(), 'o', 20, 13), 20, 13)).isEqualTo(new Cell(19, 13));
  }

  @Test
  void aMovedStartNeverMakesALevelUnplayable() {
    TileLevel level = filled(flat(), '#', new Area(24, 11, 5, 2)).plus(fresh("door", 20, 11));

    assertThat(
            new Area(16, 0, 15, 17)
                .cells()
                .flatMap(cell -> FORMAT.startingAt(level, cell).stream()))
        .hasSizeGreaterThan(200)
        .allMatch(moved -> FORMAT.review(BUILT_IN, moved).stream().noneMatch(Finding::fatal));
  }

  @Test
  void allThatTheEditorShowsHasWords() {
    List<String> explained = new ArrayList<>(List.of("property.level.name", "property.level.zone"));
    List<String> keys = new ArrayList<>(List.of("arc.jump", "arc.dash"));
    FORMAT.layers().forEach(layer -> keys.add("layer." + layer));
    FORMAT.templates().keySet().forEach(id -> explained.add("template." + id));
    PALETTE.forEach(swatch -> explained.add("swatch." + swatch.id()));
    PALETTE.forEach(swatch -> keys.add("group." + swatch.group()));
    Stream.of(Zone.values()).forEach(zone -> keys.add("choice." + zone));
    Stream.<Enum<?>>concat(Stream.of(Fault.Kind.values()), Stream.of(Doubt.values()))
        .forEach(each -> keys.add("finding." + each.name().toLowerCase(Locale.ROOT)));
    for (EntityKind kind : FORMAT.entityKinds()) {
      keys.add("entity." + kind.key());
      for (Shape.Field field : flat().shapeOf(kind).fields()) {
        explained.add("property." + kind.key() + "." + field.name());
        FORMAT.choices(BUILT_IN, kind, field.name()).forEach(each -> keys.add("choice." + each));
      }
    }
    explained.forEach(key -> keys.addAll(List.of(key, key + ".tip")));

    assertThat(
            ResourceBundle.getBundle("toybench.games.lightkeeper.view.words", Locale.ROOT).keySet())
        .containsAll(keys);
  }

  private static Cell startFor(TileLevel level, int x, int y) {
    return FORMAT
        .startingAt(level, new Cell(x, y))
        .orElseThrow()
        .layers()
        .getFirst()
        .placesOf('S')
        .getFirst();
  }
}
