package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.editors.Workshop;
import toybench.editors.document.Draft;
import toybench.editors.scene.SceneGame;
import toybench.editors.scene.edit.Additions;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Held;
import toybench.editors.scene.edit.Pointer;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.SceneLevel;
import toybench.engine.sim.Game;
import toybench.engine.sim.Vec2;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;

/** Random edits of 3D levels, and what edits do to their files. */
class SceneEditsTest {
  private static final int EDITS = 150;
  private static final String COURSES =
      "games/mouse-house/src/main/resources/toybench/games/mousehouse";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"course, hazards, 1", "city, tower, 2"})
  void randomEditsUndoRedoAndSave(String kind, String template, long seed) {
    SceneSite scene = SceneSite.of(kind, template, folder);
    Random random = new Random(seed);
    int steps =
        new EditingLaws<>(scene.game, folder.resolve("a.json"))
            .check(
                scene.draft,
                EDITS,
                () -> edit(scene, random),
                level ->
                    assertThat(SceneLevel.of(level.format(), level.toDocument())).isEqualTo(level));
    assertThat(steps).isGreaterThan(EDITS / 4);
  }

  static List<Path> courses() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : List.of("content/courses", "templates")) {
      try (Stream<Path> listed =
          Files.list(Path.of(System.getProperty("toybench.root"), COURSES, name))) {
        listed.sorted().forEach(files::add);
      }
    }
    return files;
  }

  @ParameterizedTest
  @MethodSource("courses")
  void aShippedCourseIsSavedByteForByte(Path file) {
    Path copy = folder.resolve("a.json");
    Draft.open(SceneSite.game("course", folder), file).save(copy);
    assertThat(copy).hasSameBinaryContentAs(file);
  }

  @Test
  void twoPeoplesAdditionsInDifferentPartsOfACourseMerge() throws Exception {
    SceneGame game = SceneSite.game("course", folder);
    SceneLevel base = game.builtInLevels().get("kitchen");
    SceneLevel mine = added(game, base, -40);
    Map<String, SceneLevel> levels =
        Map.of("base", base, "mine", mine, "theirs", added(game, base, 40));
    levels.forEach((name, level) -> Draft.unsaved(game, level).save(folder.resolve(name)));
    int conflicts;
    try {
      conflicts =
          new ProcessBuilder("git", "merge-file", "mine", "base", "theirs")
              .directory(folder.toFile())
              .start()
              .waitFor();
    } catch (IOException noGit) {
      conflicts = Assumptions.abort("git is not installed");
    }
    assertThat(conflicts).isZero();
    assertThat(folder.resolve("mine"))
        .hasBinaryContent(added(game, mine, 40).toDocument().toBytes());
  }

  @Test
  void aCityCannotBeSavedUnderTheNameOfTheNumberedBlock() {
    SceneGame cities = SceneSite.game("city", folder);
    assertThat(List.of("block", "block-7")).filteredOn(cities::reserves).containsExactly("block");
  }

  @Test
  void editTakesACourseAndACityButNotOneTooLargeToDraw() throws IOException {
    List<Game<?>> games = Shell.installedGames().stream().<Game<?>>map(GameFront::game).toList();
    Path file = folder.resolve("a.json");
    for (SceneSite scene :
        List.of(SceneSite.of("city", "tower", folder), SceneSite.of("course", "steps", folder))) {
      scene.draft.save(file);
      Workshop.requireOpenable(file, games);
    }
    SceneLevel level = Draft.open(SceneSite.game("course", folder), file).state();
    Files.write(
        file,
        level
            .withItems(Collections.nCopies(Site.MOST_ITEMS + 1, level.items().getFirst()))
            .toDocument()
            .toBytes());
    Cli.run(folder, "edit", file).refused("too much to edit", "5000");
  }

  private static SceneLevel added(SceneGame game, SceneLevel level, double x) {
    SceneSite scene = new SceneSite(game, level);
    scene.orbit.lookFrom(Sight.Side.TOP);
    scene.put("cheese", x, 0, 0);
    return scene.site.level();
  }

  private static void edit(SceneSite scene, Random random) {
    Site site = scene.site;
    Additions additions = new Additions(site);
    if (site.selected().isEmpty() || random.nextInt(4) == 0) {
      site.select(
          random.ints(1 + random.nextInt(3), 0, site.level().items().size()).boxed().toList());
    }
    scene.orbit.lookFrom(Sight.Side.values()[random.nextInt(8) % 6 % 4]);
    site.snapping().grid().set(random.nextBoolean());
    site.tool().set(Tool.values()[random.nextInt(3)]);
    List<Grip> grips = scene.grips();
    switch (random.nextInt(10)) {
      case 0, 1 -> {
        site.choose(site.palette().get(random.nextInt(site.palette().size())));
        scene.drag(anywhere(scene, random), anywhere(scene, random));
      }
      case 2 ->
          scene.drag(scene.at(Boxes.middle(site.span().orElseThrow())), anywhere(scene, random));
      case 3 -> additions.delete();
      case 4 -> additions.paste(additions.copy(), anywhere(scene, random));
      case 5 -> additions.duplicate(scene.orbit.now());
      case 6 -> {
        new Held(site).drop();
        site.history().commit("drop", site.level());
      }
      default ->
          grips.stream()
              .skip(random.nextInt(1 + grips.size()))
              .findFirst()
              .flatMap(grip -> scene.orbit.now().project(grip.line().getLast()))
              .ifPresent(pixel ->
                  scene.drag(
                      new Pointer(scene.orbit.now(), pixel, false),
                      anywhere(scene, random),
                      anywhere(scene, random)));
    }
  }

  private static Pointer anywhere(SceneSite scene, Random random) {
    return new Pointer(
        scene.orbit.now(),
        new Vec2(random.nextDouble(800), random.nextDouble(600)),
        random.nextInt(5) == 0);
  }
}
