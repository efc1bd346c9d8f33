package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import toybench.editors.document.FileNames;
import toybench.editors.frame.Proving;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Grip;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.map.Camera;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.ui.fx.FxThread;

/** Drawing a level, playing it and proving it. */
class EditorPlayTest extends LevelEditorTest {
  @Test
  void aDesignerDrawsPlaysProvesSavesAndFindsALevelWithMouseAndKeysAlone() {
    newLevel("blank");
    drawALevel();

    Camera.View view = view();
    Selection selection = selection();
    keys(KeyCode.F5);
    awaitGame();
    int start = journey().hero().box().x();
    hold(0.5, KeyCode.RIGHT);
    assertThat(journey().hero().box().x()).isGreaterThan(start);
    keys(KeyCode.ESCAPE);
    assertThat(shows("#editor")).isTrue();
    assertThat(view()).isEqualTo(view);
    assertThat(selection()).isEqualTo(selection).isNotEqualTo(Selection.NONE);
    assertThat(text("#save-state")).isEqualTo("Unsaved");

    click("#prove");
    awaitResult("Proved");

    shortcut(KeyCode.S);
    typeIn("#save-title", "my hill");
    keys(KeyCode.ENTER);
    String id = FileNames.idOf(editor().draft().path().orElseThrow());
    assertThat(id).startsWith("my-hill");
    click("#close");
    click("#game-lightkeeper");
    awaitGame();
    click("#levels");
    click("#level-" + id);
    awaitGame();
    assertThat(journey().course().id()).isEqualTo(id);
    assertThat(journey().course().movers()).hasSize(1);
  }

  @Test
  void aWallRoundTheGoalEndsTheProofAndUndoBringsItBack() {
    openLevel(writeWalk("walk"));
    keys(KeyCode.R);
    paint(cell(0, 0), cell(18, 11));
    paint(cell(0, 12), cell(11, 13));
    keys(KeyCode.F6);
    awaitResult("Proved");
    WritableImage proved = picture();

    paint(cell(18, 12), cell(18, 13));
    awaitResult("No way found");
    WritableImage walled = picture();
    assertThat(colour(walled, 12.5, 13.5).getBlue())
        .as("what was reached is shaded")
        .isGreaterThan(colour(proved, 12.5, 13.5).getBlue() + 0.1);
    assertThat(colour(walled, 28.5, 12.5)).isEqualTo(colour(proved, 28.5, 12.5));
    Color mark = colour(walled, 22.5, 13.5);
    assertThat(mark.getRed()).as("the goal's mark").isGreaterThan(mark.getGreen() + 0.4);
    assertThat(shows("#ghost")).isFalse();

    shortcut(KeyCode.Z);
    assertThat(text("#proof-result")).isEqualTo("Proved");
    assertThat(colour(picture(), 12.5, 13.5)).isEqualTo(colour(proved, 12.5, 13.5));
  }

  @Test
  void cancelStopsASearch() {
    openLevel(writeWalk("walk"));
    keys(KeyCode.R);
    paint(cell(18, 0), cell(26, 9));
    paint(cell(18, 10), cell(19, 13));
    paint(cell(25, 10), cell(26, 13));
    keys(KeyCode.F6);
    await("the search", EditorPlayTest::proverIsBusy);
    assertThat(text("#proof-cancel")).isEqualTo("Cancel");
    click("#proof-cancel");
    await("the search to stop", () -> !proverIsBusy());
    assertThat(shows("#proof-result")).isFalse();
  }

  @Test
  void aMagnifiedMapIsSharpAndPaintsUnderThePointer() {
    resize(1440, 810);
    newLevel("blank");
    // The same shape, so that nothing but the magnification changes.
    resize(1584, 891);
    paint(cell(37, 2));
    assertThat(tileAt(37, 2)).isEqualTo('#');
    Canvas canvas = find("#map Canvas");
    assertThat(canvas.getLocalToSceneTransform().getMxx()).isCloseTo(1, within(1e-6));
  }

  @Test
  void trialsRunTheProofOrStartAtTheCursorAndLeaveNoRecord() {
    openLevel(writeWalk("walk"));
    keys(KeyCode.F6);
    awaitResult("Proved");
    settle();
    Node ghost = find("#ghost");
    double before = ghost.getLayoutX();
    run(0.3);
    assertThat(ghost.getLayoutX()).isGreaterThan(before);

    click("#proof-watch");
    awaitGame();
    assertThat(session().playback().watching()).isTrue();
    run(4);
    assertThat(shows("#editor")).isTrue();
    assertThat(notices()).anyMatch(notice -> notice.startsWith("The run was won"));

    pointAt(cell(18, 13));
    keys(KeyCode.SHIFT, KeyCode.F5);
    awaitGame();
    assertThat(journey().hero().box().x() / level().format().tileSize()).isEqualTo(18);
    hold(3, KeyCode.RIGHT);
    assertThat(shows("#editor")).isTrue();
    assertThat(placesOf('S')).containsExactly(new Cell(14, 13));
    assertThat(text("#save-state")).isEqualTo("Saved");
    assertThat(home().bests()).doesNotExist();
    assertThat(home().lastRun("lightkeeper")).doesNotExist();
    assertThat(new TinyStory(home()).save()).doesNotExist();
  }

  private void drawALevel() {
    take("ground");
    keys(KeyCode.R);
    paint(cell(6, 14), cell(24, 16));
    paint(cell(29, 14), cell(38, 16));
    assertThat(new Area(6, 14, 19, 3).cells()).allMatch(at -> level().at(0, at) == '#');
    keys(KeyCode.B);
    take("coin");
    paint(cell(7, 13), cell(10, 13));
    assertThat(placesOf('o')).hasSize(4);
    take("goal");
    paint(cell(34, 13));
    assertThat(placesOf('G')).containsExactly(new Cell(34, 13));

    take("door");
    paint(cell(13, 13));
    Grip dearer =
        Gestures.grips(editor().desk()).stream()
            .filter(grip -> grip.look() == Grip.Look.ADDS)
            .findFirst()
            .orElseThrow();
    paint(place(dearer.x(), dearer.y()).add(dearer.nudge(), 0));
    assertThat(typed("#property-price")).isEqualTo("4");

    take("platform-ledge");
    paint(cell(25, 14), cell(26, 10));
    assertThat(selected().path()).containsExactly(new Cell(25, 14), new Cell(26, 10));
    take("enemy-beetle");
    paint(cell(17, 13), cell(20, 13));
    assertThat(selected().target()).contains(new Cell(20, 13));
  }

  private void resize(int width, int height) {
    interact(() -> {
      stage.setX(0);
      stage.setY(0);
      stage.setWidth(width);
      stage.setHeight(height);
    });
    await("the new size", () -> shell.scene().getWidth() == width);
    settle();
  }

  private static boolean proverIsBusy() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> thread.getKey().getName().equals("prover"))
        .flatMap(thread -> Stream.of(thread.getValue()))
        .anyMatch(call -> call.getClassName().equals(Proving.class.getName()));
  }

  private void awaitResult(String start) {
    await(start, () -> shows("#proof-result") && text("#proof-result").startsWith(start));
  }

  /** The map's pixels, with the pointer's own marks out of the way. */
  private WritableImage picture() {
    pointAt(FxThread.call(() -> middleOf(find("#save-state"))));
    await(
        "the map",
        () -> {
          shell.frame(0);
          return editor().map().drawn();
        });
    return FxThread.call(() -> editor().map().snapshot(null, null));
  }

  private Color colour(WritableImage picture, double x, double y) {
    return picture.getPixelReader().getColor((int) view().x(x), (int) view().y(y));
  }
}
