package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.Camera;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;

/** The habits that designers bring from other tools, the problems list and the property sheet. */
class EditorToolsTest extends LevelEditorTest {
  @Test
  void aBoxIsCopiedCutPastedAndDuplicatedByKeysAndByMenus() {
    openLevel(writeWalk("walk"));
    TileLevel first = level();
    keys(KeyCode.V);
    paint(cell(16, 12), cell(17, 13));
    assertThat(selection().area()).isEqualTo(new Area(16, 12, 2, 2));
    shortcut(KeyCode.C);
    pointAt(cell(6, 6));
    shortcut(KeyCode.V);
    assertThat(placesOf('o')).containsExactly(new Cell(5, 6), new Cell(16, 13));
    shortcut(KeyCode.D);
    assertThat(placesOf('o')).hasSize(3).contains(new Cell(7, 6));
    shortcut(KeyCode.X);
    assertThat(placesOf('o')).hasSize(2);
    menu("edit", "paste");
    assertThat(placesOf('o')).hasSize(3);

    for (int step = 0; step < 4; step++) {
      shortcut(KeyCode.Z);
    }
    assertThat(level()).isEqualTo(first);
    assertThat(text("#save-state")).isEqualTo("Saved");

    click("#menu-edit");
    await("the menu", () -> lookup("#menu-redo").tryQuery().isPresent());
    assertThat(lookup("#menu-redo").lookup(".accelerator-text").<Labeled>query().getText())
        .isEqualTo("Ctrl+Y");
    assertThat(menuItem("undo").isDisable()).isTrue();
    clickOn("#menu-redo");
    await("the redo", () -> placesOf('o').size() == 2);
    menu("view", "grid");
    assertThat(editor().map().gridShown().get()).isFalse();
    shortcut(KeyCode.G);
    assertThat(editor().map().gridShown().get()).isTrue();
  }

  @Test
  void zoomingKeepsThePlaceUnderThePointerAndPanningPaintsNothing() {
    openLevel(writeWalk("walk"));
    TileLevel first = level();
    Camera.View whole = view();
    Point2D spot = cell(14, 10);
    pointAt(spot);
    holdDown(KeyCode.CONTROL);
    scroll(1, VerticalDirection.UP);
    await("the zoom", () -> view().scale() > whole.scale());
    delivered(1, () -> release(KeyCode.CONTROL));
    assertThat(cell(14, 10).distance(spot)).isLessThan(3);

    holdDown(KeyCode.SPACE);
    paint(spot, spot.add(60, 0));
    delivered(1, () -> release(KeyCode.SPACE));
    stroke(MouseButton.MIDDLE, spot, spot.add(0, 40));
    assertThat(cell(14, 10).distance(spot.add(60, 40))).isLessThan(4);
    assertThat(level()).isEqualTo(first);

    shortcut(KeyCode.MINUS);
    assertThat(view().scale()).isEqualTo(whole.scale());
    click("#fit");
    assertThat(view()).isEqualTo(whole);
  }

  @Test
  void theProblemsListFollowsTheEditsAndAClickGoesToTheSpot() {
    openLevel(writeWalk("walk"));
    take("door");
    paint(cell(37, 13));
    await("the door's price to be doubted", () -> shows("#problem-0"));
    keys(KeyCode.ESCAPE);
    for (int step = 0; step < 4; step++) {
      shortcut(KeyCode.EQUALS);
    }
    assertThat(view().area().contains(new Cell(37, 11))).isFalse();

    click("#problem-0");
    assertThat(view().area().contains(new Cell(37, 11))).isTrue();
    assertThat(selected().kind().key()).isEqualTo("doors");
    keys(KeyCode.DELETE);
    await("the problem to go", () -> !shows("#problem-0"));
  }

  @Test
  void theSheetReadsACommaRefusesWhatIsOutOfRangeAndResets() {
    openLevel(writeWalk("walk"));
    take("platform-ledge");
    paint(cell(5, 8));
    typeIn("#property-speed", "1,5");
    keys(KeyCode.ENTER);
    assertThat(selected().values().path("speed").asDouble()).isEqualTo(1.5);

    typeIn("#property-speed", "999");
    keys(KeyCode.ENTER);
    assertThat(text("#sheet-help")).contains("999");
    assertThat(selected().values().path("speed").asDouble()).isEqualTo(1.5);

    click("#reset-speed");
    assertThat(typed("#property-speed")).isEqualTo("3.5");

    typeIn("#property-speed", "7");
    keys(KeyCode.ESCAPE);
    assertThat(typed("#property-speed")).as("Esc takes the typing back").isEqualTo("3.5");

    typeIn("#property-speed", "2");
    paint(cell(25, 4));
    assertThat(level().entities())
        .extracting(platform -> platform.values().path("speed").asDouble())
        .containsExactly(2.0, 3.5);
  }

  @Test
  void typingInTheSheetTriggersNoToolAndIsSavedWithoutEnter() {
    Path file = writeWalk("walk");
    openLevel(file);
    typeIn("#property-name-en", "five hj");
    keys(KeyCode.BACK_SPACE);
    assertThat(editor().desk().tool().getValue()).isEqualTo(Tool.PENCIL);
    assertThat(editor().map().arcsShown().get()).isTrue();
    shortcut(KeyCode.S);
    assertThat(file).content().contains("\"five h\"");
    assertThat(text("#editor-title")).isEqualTo("five h");
  }
}
