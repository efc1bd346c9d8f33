package toybench.launcher.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import toybench.editors.level.LevelEditor;
import toybench.editors.level.map.Camera;
import toybench.editors.level.map.MapView;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Ticks;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.launcher.store.Home;
import toybench.launcher.studio.Outside;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.sound.Mixer;

/** The real level editor in a shell that nobody sees, with a home folder that is thrown away. */
final class BrushEasel implements AutoCloseable {
  private static final Dimension2D SIZE = new Dimension2D(1280, 720);
  private static final int STROKE_TILES = 24;
  private static final int STROKE_ROW = 4;

  private final Path home;
  private final Shell shell;
  private final LevelEditor editor;
  private final Cell corner;
  private final WorkClock clock = new WorkClock();
  private boolean erasing;

  private BrushEasel(Path home, Path file, Cell corner) {
    this.home = home;
    this.corner = corner;
    shell =
        new Shell(
            new Home(home),
            Shell.installedGames(),
            new Outside(Mixer.silent(), new NoDesktop(), (_, _) -> {}, false),
            SIZE);
    shell.workshop().open(file);
    editor = (LevelEditor) shell.editor().orElseThrow();
    Offscreen.layOut(shell.scene());
    Area screen = BrushFigures.SMALL;
    editor
        .map()
        .camera()
        .centreOn(corner.x() + screen.width() / 2.0, corner.y() + screen.height() / 2.0);
  }

  /** Opens a level, looking at the screen whose top left is a cell. */
  static BrushEasel of(TileLevel level, Cell corner) {
    try {
      Path home = Files.createTempDirectory("toybench-bench");
      Path file = home.resolve("level.json");
      UserFiles.save(file, level.toDocument().toBytes());
      return FxThread.call(() -> new BrushEasel(home, file, corner));
    } catch (IOException failure) {
      throw new BadInputException(
          "cannot make a temporary folder: " + UserFiles.reason(failure), failure);
    }
  }

  /** Paints a stroke or, every other time, erases it. Gives the JavaFX thread's milliseconds. */
  double stroke() {
    return FxThread.call(() -> {
      TileLevel before = editor.desk().level();
      long began = clock.nanos();
      mouse(MouseEvent.MOUSE_PRESSED, 0);
      for (int step = 1; step < STROKE_TILES; step++) {
        mouse(MouseEvent.MOUSE_DRAGGED, step);
      }
      mouse(MouseEvent.MOUSE_RELEASED, STROKE_TILES - 1);
      double millis = (clock.nanos() - began) / 1e6;
      if (editor.desk().level().equals(before)) {
        throw new IllegalStateException("the stroke changed nothing");
      }
      erasing = !erasing;
      return millis;
    });
  }

  @Override
  public void close() {
    FxThread.run(shell::close);
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException failure) {
      throw new BadInputException(
          "cannot delete " + home + ": " + UserFiles.reason(failure), failure);
    }
  }

  /** One event, and the frames that it takes to show all of its work. */
  private void mouse(EventType<MouseEvent> type, int step) {
    MapView map = editor.map();
    Camera.View view = map.camera().view().getValue();
    Point2D at =
        map.localToScene(
            view.x(corner.x() + 3.5 + step), view.y(corner.y() + STROKE_ROW + 0.5 + step % 3));
    MouseButton button = erasing ? MouseButton.SECONDARY : MouseButton.PRIMARY;
    map.fireEvent(
        new MouseEvent(
            type, at.getX(), at.getY(), 0, 0, button, 1, false, false, false, false, !erasing,
            false, erasing, false, false, false, null));
    do {
      shell.frame(Ticks.SECONDS);
    } while (!map.drawn());
    shell.scene().getRoot().applyCss();
    shell.scene().getRoot().layout();
  }
}
