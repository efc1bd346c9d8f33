package toybench.app;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import toybench.editors.level.LevelEditor;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.map.Camera;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.rules.Journey;
import toybench.ui.fx.FxThread;

/** The level editor's map, for tests that work on it by its tiles. */
abstract class LevelEditorTest extends EditorTest {
  LevelEditor editor() {
    return (LevelEditor) shell.editor().orElseThrow();
  }

  TileLevel level() {
    return editor().desk().level();
  }

  Selection selection() {
    return editor().desk().selection().get();
  }

  Entity selected() {
    return level().entities().get(selection().only().orElseThrow());
  }

  Camera.View view() {
    return editor().map().camera().view().getValue();
  }

  char tileAt(int x, int y) {
    return level().at(0, new Cell(x, y));
  }

  List<Cell> placesOf(char tile) {
    return level().layers().getFirst().placesOf(tile);
  }

  Journey journey() {
    return (Journey) session().playback().run().simulation();
  }

  /** The point of the screen for a place on the map, in tiles. */
  Point2D place(double x, double y) {
    return FxThread.call(() -> editor().map().localToScreen(view().x(x), view().y(y)));
  }

  Point2D cell(int x, int y) {
    return place(x + 0.5, y + 0.5);
  }

  void paint(Point2D... points) {
    stroke(MouseButton.PRIMARY, points);
  }

  /** Clicks a swatch, after turning the wheel until it is in view. */
  void take(String swatch) {
    String query = "#swatch-" + swatch;
    pointAt(FxThread.call(() -> middleOf(find(".left-panel"))));
    for (int turn = 0; turn < 20 && FxThread.call(() -> isBelowTheWindow(query)); turn++) {
      scroll(3, VerticalDirection.DOWN);
      settle();
    }
    click(query);
  }

  void newLevel(String template) {
    click("#create-level");
    click("#template-" + template);
    shortcut(KeyCode.DIGIT0);
  }

  /** Writes a short level into the pack: the start at column 14, and the goal at 22 of row 13. */
  Path writeWalk(String id) {
    new TinyStory(home()).walk(id, "forest");
    return fileOf(id);
  }

  Path fileOf(String id) {
    return home().pack().resolve("lightkeeper/levels/" + id + ".json");
  }

  void openLevel(Path file) {
    fileToOpen = file;
    click("#create-open");
    shortcut(KeyCode.DIGIT0);
  }

  private boolean isBelowTheWindow(String query) {
    return middleOf(find(query)).getY() > stage.getY() + stage.getHeight() - 10;
  }
}
