package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static toybench.app.LevelDesks.CODEC;
import static toybench.app.LevelDesks.CONTENT;
import static toybench.app.LevelDesks.FORMAT;
import static toybench.app.LevelDesks.GAME;
import static toybench.app.LevelDesks.PALETTE;
import static toybench.app.LevelDesks.at;
import static toybench.app.LevelDesks.deskOf;
import static toybench.app.LevelDesks.drag;
import static toybench.app.LevelDesks.put;
import static toybench.app.LevelDesks.swatch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.editors.document.Draft;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Pointer;
import toybench.editors.level.edit.Tool;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/** Random edits of levels, and what edits do to their files. */
class LevelEditsTest {
  private static final int EDITS = 300;

  @TempDir private Path folder;
  private int played;

  @ParameterizedTest
  @CsvSource({
    "editing/templates/flat, 1",
    "editing/templates/blank, 3",
    "editing/templates/climb, 4",
    "editing/templates/arena, 5",
    "content/levels/forest, 6"
  })
  void randomEditsUndoRedoSaveAndPlay(String name, long seed) {
    Draft<TileLevel> draft = Draft.open(CODEC, LevelDesks.resource(name + ".json"));
    Runnable edit = new RandomLevelEdits(new Desk(draft.history(), PALETTE), new Random(seed));
    int steps =
        new EditingLaws<>(CODEC, folder.resolve("a.json"))
            .check(draft, EDITS, edit, this::playsUnlessFatal);
    assertThat(steps).isGreaterThan(EDITS / 4);
    assertThat(played).isPositive();
  }

  @ParameterizedTest
  @MethodSource("toybench.app.LevelDesks#files")
  void aShippedFileIsSavedByteForByte(Path file) {
    Path copy = folder.resolve("a.json");
    Draft.open(CODEC, file).save(copy);
    assertThat(copy).hasSameBinaryContentAs(file);
  }

  @ParameterizedTest
  @MethodSource("toybench.app.LevelDesks#files")
  void changingOneTileOrMovingOneEntityChangesOneLine(Path file) {
    Desk desk = deskOf(Draft.open(CODEC, file).state());
    assertOneLineChanges(desk, () -> put(desk, "amber", at(1, 1)));

    // A level's first back wall brings the whole layer with it.
    put(desk, "back_wall", at(0, 0));
    Pointer corner = at(desk.level().width() - 1, desk.level().height() - 1);
    boolean walled = desk.level().at(1, corner.cell()) != Grid.EMPTY;
    desk.entitiesShown().set(false);
    desk.use(walled ? Tool.ERASER : Tool.PENCIL);
    assertOneLineChanges(desk, () -> drag(desk, corner));

    put(desk, "door", at(5, 5));
    assertOneLineChanges(desk, () -> Clippings.lift(desk).accept(2, 1));
  }

  @Test
  void notesAreKept() throws IOException {
    String text =
        Files.readString(LevelDesks.resource("editing/templates/flat.json"))
            .replace(
                "  \"name\"",
                "  \"notes\": {\n    \"todo\": \"more coins\",\n    \"stars\": [1, 2.5]\n  },\n  \"name\"");
    Path file = Files.writeString(folder.resolve("a.json"), text);
    Draft<TileLevel> draft = Draft.open(CODEC, file);
    put(new Desk(draft.history(), PALETTE), "coin", at(4, 13));
    draft.save(file);
    assertThat(file)
        .content(StandardCharsets.UTF_8)
        .contains("more coins")
        .isEqualTo(text.replace("...S.", "...So"));
  }

  @Test
  void twoPeoplesAdditionsInDifferentPartsOfALevelMerge() throws Exception {
    TileLevel base = Draft.open(CODEC, LevelDesks.resource("content/levels/forest.json")).state();
    TileLevel mine = added(base, 10, 4);
    TileLevel theirs = added(base, base.width() - 10, 9);
    ProcessBuilder merge =
        new ProcessBuilder(
                "git",
                "merge-file",
                saved(mine, "mine"),
                saved(base, "base"),
                saved(theirs, "theirs"))
            .directory(folder.toFile());
    int conflicts;
    try {
      conflicts = merge.start().waitFor();
    } catch (IOException noGit) {
      conflicts = Assumptions.abort("git is not installed");
    }
    assertThat(conflicts).isZero();
    assertThat(folder.resolve("mine"))
        .hasBinaryContent(added(mine, base.width() - 10, 9).toDocument().toBytes());
  }

  @Test
  void theLargestLevelCanBeFilledSelectedMovedAndSavedAsAPackWillReadIt() {
    int width = FORMAT.longestSide();
    Area largest = new Area(0, 0, width, FORMAT.mostTiles() / width);
    Draft<TileLevel> draft = Draft.unsaved(CODEC, flat().reframed(largest));
    Desk desk = new Desk(draft.history(), PALETTE);
    desk.use(Tool.FILL);
    put(desk, "back_wall", at(100, 100));
    desk.selection().set(desk.boxed(largest));
    Clippings.lift(desk).accept(0, 0);
    assertThat(desk.level().at(1, new Cell(width - 1, largest.height() - 1))).isEqualTo('#');
    Path file = folder.resolve("a.json");
    draft.save(file);
    assertThat(Pack.check(file, FORMAT.kind(), CONTENT)).isEmpty();
  }

  @Test
  void aLevelWithTooManyTilesIsNeitherSavedNorOpened() throws IOException {
    TileLevel vast = flat().reframed(new Area(0, 0, 2000, FORMAT.mostTiles() / 2000 + 1));
    Path file = folder.resolve("a.json");
    assertThatThrownBy(() -> Draft.unsaved(CODEC, vast).save(file))
        .hasMessageContaining("too large to edit");
    assertThat(file).doesNotExist();
    Files.write(file, vast.toDocument().toBytes());
    Cli.run(folder, "edit", file).refused("2000 by 1001", "too large to edit");
  }

  @Test
  void editRefusesWhatItCannotOpenBeforeAnyWindow() throws IOException {
    Cli.run(folder, "edit", folder.resolve("none.json")).refused("none.json", "no such file");
    Cli.run(folder, "edit", folder).refused("this is a folder");
    Path other = Files.writeString(folder.resolve("a.json"), "{\"format\": \"toybench/bests\"}");
    Cli.run(folder, "edit", other).refused("no editor opens", "toybench/lightkeeper/level");
    Path broken = Files.writeString(folder.resolve("b.json"), "{\n\"format\": ");
    Cli.run(folder, "edit", broken).refused("b.json", "cut off");
  }

  /** Random edits soon lose the start or the goal, so each level is also tried with new ones. */
  private void playsUnlessFatal(TileLevel edited) {
    TileLevel mended =
        edited.painted((Swatch.OfTile) swatch("goal"), List.of(new Cell(edited.width() - 3, 3)));
    for (TileLevel level :
        List.of(edited, FORMAT.startingAt(mended, new Cell(3, 3)).orElse(mended))) {
      boolean fatal = FORMAT.review(CONTENT, level).stream().anyMatch(Finding::fatal);
      if (!fatal) {
        String file = FORMAT.kind().file("edited");
        Content content =
            CONTENT.withDocument(file, JsonSource.of(file, level.toDocument().toJson()));
        var run = GAME.start(content, RunSetup.choose(GAME, content, 1, "edited", Map.of()));
        for (int tick = 0; tick < 10; tick++) {
          run.step(InputFrame.moving(1, 0));
        }
        played++;
        return;
      }
    }
  }

  private static TileLevel flat() {
    return FORMAT.templates().firstEntry().getValue();
  }

  private static TileLevel added(TileLevel level, int x, int y) {
    Desk desk = deskOf(level);
    put(desk, "amber", at(x, y));
    put(desk, "enemy-toad", at(x + 2, y));
    assertThat(desk.level().entities()).hasSize(level.entities().size() + 1);
    return desk.level();
  }

  private String saved(TileLevel level, String name) {
    Draft.unsaved(CODEC, level).save(folder.resolve(name));
    return name;
  }

  private static void assertOneLineChanges(Desk desk, Runnable edit) {
    List<String> before = lines(desk.level());
    edit.run();
    List<String> after = lines(desk.level());
    assertThat(after).hasSameSizeAs(before);
    assertThat(
            IntStream.range(0, after.size())
                .filter(line -> !after.get(line).equals(before.get(line))))
        .hasSize(1);
  }

  private static List<String> lines(TileLevel level) {
    return new String(level.toDocument().toBytes(), StandardCharsets.UTF_8).lines().toList();
  }
}
