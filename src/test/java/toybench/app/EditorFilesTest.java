package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import toybench.engine.tiles.TileLevel;

/** Whatever happens to the window or to the file, an editor loses no work unasked. */
class EditorFilesTest extends LevelEditorTest {
  @Test
  void closingWithChangesAsksAndHeedsEachAnswer() throws IOException {
    Path file = writeWalk("walk");
    String first = Files.readString(file);
    openLevel(file);
    paint(cell(5, 5));
    shortcut(KeyCode.W);
    click("#answer-none");
    assertThat(tileAt(5, 5)).isEqualTo('#');
    click("#close");
    click("#answer-discard");
    assertThat(file).hasContent(first);
    assertThat(recoveryCopies()).isEmpty();

    click("#recent-0");
    paint(cell(15, 5));
    click("#close");
    click("#answer-save");
    click("#recent-0");
    assertThat(tileAt(15, 5)).isEqualTo('#');

    paint(cell(16, 5));
    askWindowToClose();
    askWindowToClose();
    keys(KeyCode.ESCAPE);
    assertThat(shows("#unsaved-dialog")).isFalse();
    keys(KeyCode.F5);
    awaitGame();
    askWindowToClose();
    assertThat(stage.isShowing()).isTrue();
    await("the question", () -> shows("#unsaved-dialog"));
    interact(() -> this.<Button>find("#answer-save").fire());
    assertThat(stage.isShowing()).isFalse();
    assertThat(file).content().contains("...##...");
  }

  @Test
  void afterACrashAnUntitledLevelAndAChangedFileAreOffered() throws IOException {
    newLevel("blank");
    paint(cell(9, 9));
    crashAndCompare();
    assertThat(editor().draft().path()).isEmpty();
    shortcut(KeyCode.S);
    keys(KeyCode.ENTER);
    await("the copy to go", () -> recoveryCopies().isEmpty());

    Path file = editor().draft().path().orElseThrow();
    paint(cell(10, 9));
    crashAndCompare();
    assertThat(editor().draft().path()).contains(file);
  }

  @Test
  void aFileChangedOnDiskReloadsOrElseShowsABannerThatTakesNoFocus() throws IOException {
    Path file = writeWalk("walk");
    openLevel(file);
    rewrite(file, "S.o*", "Sooo");
    assertThat(placesOf('o')).hasSize(3);
    assertThat(shows("#disk-banner")).isFalse();

    paint(cell(5, 5));
    typeIn("#property-name-en", "half");
    rewrite(file, "Sooo.", "Soooo");
    assertThat(shows("#disk-banner")).isTrue();
    assertThat(shell.scene().getFocusOwner().getId()).isEqualTo("property-name-en");
    assertThat(typed("#property-name-en")).isEqualTo("half");
    click("#disk-keep");
    assertThat(shows("#overwrite-dialog")).isTrue();
    keys(KeyCode.ESCAPE);
    click("#disk-reload");
    assertThat(placesOf('o')).hasSize(4);
    assertThat(text("#save-state")).isEqualTo("Saved");
    shortcut(KeyCode.Z);
    assertThat(tileAt(5, 5)).isEqualTo('#');
  }

  @Test
  void savingWarnsOfCommentsExplainsAFailureAndCanGoElsewhere() throws IOException {
    Path file = writeWalk("walk");
    Files.writeString(file, "// Mind the gap.\n" + Files.readString(file));
    openLevel(file);
    paint(cell(5, 5));
    shortcut(KeyCode.S);
    assertThat(shows("#comments-dialog")).isTrue();
    click("#answer-overwrite");
    assertThat(file.resolveSibling("walk.json.bak")).content().contains("Mind the gap");

    // Permissions would not stop a test that runs as root, but a file in the folder's place does.
    Path moved = Files.move(file.getParent(), folder.resolve("moved"));
    Files.writeString(file.getParent(), "");
    paint(cell(6, 5));
    shortcut(KeyCode.S);
    assertThat(text("#notSaved-dialog .question-text")).contains("walk.json");
    assertThat(tileAt(6, 5)).isEqualTo('#');
    Files.delete(file.getParent());
    Files.move(moved, file.getParent());
    click("#answer-saveAs");
    typeIn("#save-id", "two");
    click("#save-elsewhere");
    assertThat(folder.resolve("two.json")).content().contains("...##...");

    click("#menu-file");
    await("the recent files", () -> lookup("#menu-recent").tryQuery().isPresent());
    clickOn("#menu-recent");
    await("the submenu", () -> lookup("walk.json").tryQuery().isPresent());
    clickOn("walk.json", Motion.HORIZONTAL_FIRST);
    await("the first file", () -> editor().draft().path().orElseThrow().equals(file));
    assertThat(tileAt(6, 5)).isEqualTo('.');
  }

  @Test
  void aTiledMapThatIsOpenedOrDroppedLeadsToTheEditorAndThePackIsExported() throws IOException {
    fileToOpen = Files.writeString(folder.resolve("cave.tmx"), ImportMaps.CAVE);
    click("#create-open");
    acceptImport();
    TileLevel opened = level();
    click("#close");
    click("#answer-discard");

    drop(fileToOpen);
    acceptImport();
    assertThat(level()).isEqualTo(opened);
    shortcut(KeyCode.S);
    click("#save-in-pack");
    click("#close");
    click("#pack-export");
    await("the export", () -> shows("#pack-exported"));
    assertThat(folder.resolve("toybench-pack.zip")).isNotEmptyFile();
  }

  private void acceptImport() {
    await("the preview", () -> shows("#import-accept") && !find("#import-accept").isDisabled());
    click("#import-accept");
    await("the editor", () -> shows("#editor"));
    assertThat(text("#save-state")).isEqualTo("Unsaved");
  }

  /** The logo stands in for a file manager, from which the desktop's own drag begins. */
  private void drop(Path file) {
    Node source = find(".logo");
    source.setOnDragDetected(_ ->
        source
            .startDragAndDrop(TransferMode.COPY)
            .setContent(Map.of(DataFormat.FILES, List.of(file.toFile()))));
    drag(source, MouseButton.PRIMARY).moveBy(40, 20).moveBy(40, 20).drop();
  }

  private void rewrite(Path file, String from, String to) throws IOException {
    Files.writeString(file, Files.readString(file).replace(from, to));
    run(0.6);
  }

  private void crashAndCompare() throws IOException {
    TileLevel work = level();
    crashAndRecover(work.toDocument());
    assertThat(level().toDocument().toBytes()).isEqualTo(work.toDocument().toBytes());
    assertThat(text("#save-state")).isEqualTo("Unsaved");
  }
}
