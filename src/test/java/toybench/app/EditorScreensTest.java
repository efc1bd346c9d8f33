package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.level.LevelEditor;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Selection;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.launcher.store.Home;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Language;

/** The Create area, the level editor and its dialogs have whole, readable text. */
class EditorScreensTest {
  private static final String LONG_NAME = "a-long-walk-through-the-forest-at-night-second-try";

  @TempDir private Path folder;
  private ScreenTour tour;
  private Shell shell;
  private Path file;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,1280,720", "JAPANESE,1280,720", "CHINESE,1280,720",
    "ENGLISH,800,500", "JAPANESE,800,500", "CHINESE,800,500",
    "ENGLISH,320,568", "JAPANESE,320,568", "CHINESE,320,568"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) throws IOException {
    Home home = new Home(folder);
    new TinyStory(home).walk(LONG_NAME, "forest");
    file = home.pack().resolve("lightkeeper/levels/" + LONG_NAME + ".json");
    Files.writeString(file, "// A comment.\n" + Files.readString(file));
    // Saving over a folder is asked about, and then fails.
    Files.createDirectories(file.resolveSibling("taken.json/inside"));
    tour = new ScreenTour(folder, "editor", language, width, height);
    shell = tour.shell();

    tour.visit(this::visitLauncher);
    tour.visit(this::visitLevel);
    FxThread.waitWhile(() -> !shell.scene().lookup("#proof-watch").isVisible());
    tour.visit(this::visitProofAndPlaceADoor);
    FxThread.waitWhile(() -> shell.scene().lookup("#problem-0") == null);
    tour.visit(this::visitDialogs);
    Files.writeString(file, Files.readString(file).replace("forest", "cave"));
    tour.visit(this::visitDiskChange);

    assertThat(tour.finish()).isEmpty();
  }

  @Test
  void aWindowTooLowForTheMapKeepsItsEditor() {
    new TinyStory(new Home(folder)).walk("walk", "forest");
    tour = new ScreenTour(folder, "editor", Language.ENGLISH, 1280, 720);
    shell = tour.shell();
    tour.visit(() -> {
      shell.workshop().open(folder.resolve("pack/lightkeeper/levels/walk.json"));
      tour.run(0.1);
      editor().map().resize(700, -0.0);
      editor().map().layout();
      shell.frame(0);
      assertThat(shell.editor()).isPresent();
    });
    tour.finish();
  }

  private void visitLauncher() {
    shell.workshop().open(file);
    tour.fire("#close");
    Offscreen.layOut(shell.scene());
    shell.scene().lookup("#pack-export").requestFocus();
    tour.look("launcher");
    tour.fire("#create-level");
    lookAndDismiss("new");
    shell.workshop().open(folder.resolve("missing.json"));
    lookAndDismiss("not-opened");
    tour.fire("#recent-0");
  }

  private void visitLevel() {
    look("level");
    tour.fire("#show-left");
    look("map");
    for (String id : List.of("#close", "#save", "#play", "#pan", "#fit")) {
      Node button = shell.scene().lookup(id);
      assertThat(button.localToScene(button.getLayoutBounds()).getMaxX())
          .as(id)
          .isLessThan(shell.scene().getWidth());
    }
    tour.fire("#prove");
  }

  private void visitProofAndPlaceADoor() {
    look("proof");
    assertThat(shell.scene().lookup(".right-panel").isVisible()).isTrue();
    tour.fire("#proof-cancel");
    Desk desk = editor().desk();
    tour.fire("#swatch-door");
    Swatch.OfEntity door = (Swatch.OfEntity) desk.swatch().getValue();
    desk.history().commit("place", desk.level().plus(door.fresh().placedAt(new Cell(19, 10))));
    desk.selection().set(Selection.of(0));
  }

  private void visitDialogs() {
    look("entity");
    choose("resize");
    lookAndDismiss("resize");
    choose("saveAs");
    tour.look("save");
    saveAs("taken");
    tour.look("replace");
    tour.fire("#answer-overwrite");
    lookAndDismiss("not-saved");
    tour.fire("#save");
    lookAndDismiss("comments");
    tour.fire("#close");
    lookAndDismiss("unsaved");
  }

  private void visitDiskChange() {
    tour.run(0.6);
    look("banner");
    tour.fire("#save");
    lookAndDismiss("overwrite");
    shell.fail(new IllegalStateException("out of paint"));
    tour.fire("#failure-close");
    assertThat(((Labeled) shell.scene().lookup("#answer-recover")).getText()).isNotBlank();
    tour.look("recovery");
  }

  private void saveAs(String name) {
    ((TextField) shell.scene().lookup("#save-id")).setText(name);
    tour.fire("#save-in-pack");
  }

  private void look(String screen) {
    tour.run(0.1);
    tour.look(screen);
  }

  private void lookAndDismiss(String screen) {
    tour.look(screen);
    assertThat(shell.studio().dialogs().dismissTop()).as(screen).isTrue();
  }

  /** A hidden window can show no menu. */
  private void choose(String command) {
    ((MenuBar) shell.scene().lookup(".menu-bar"))
        .getMenus().stream()
            .flatMap(menu -> menu.getItems().stream())
            .filter(item -> ("menu-" + command).equals(item.getId()))
            .findFirst()
            .orElseThrow()
            .fire();
  }

  private LevelEditor editor() {
    return (LevelEditor) shell.editor().orElseThrow();
  }
}
