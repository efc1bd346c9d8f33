package toybench.editors.level.map;

import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import toybench.editors.level.edit.Desk;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.widget.Widgets;

/** The whole level in a strip, with the part that the map shows. A click or a drag goes there. */
public final class Overview extends Region {
  private static final double MARGIN = 5;

  private final Desk desk;
  private final Camera camera;
  private final FlatColours colours;
  private final ImageView picture = new ImageView();
  private final Region sky = Widgets.styled(new Region(), "overview-sky");
  private final Region window = Widgets.styled(new Region(), "overview-window");
  private boolean stale;

  public Overview(Desk desk, Camera camera) {
    this.desk = desk;
    this.camera = camera;
    colours = new FlatColours(desk.level().format(), desk.palette());
    setId("overview");
    getStyleClass().add("overview");
    getChildren().addAll(sky, picture, window);
    getChildren().forEach(child -> child.setManaged(false));
    desk.history().committed().subscribe(_ -> stale = true);
    layoutBoundsProperty().subscribe(_ -> stale = true);
    camera.view().subscribe(this::placeWindow);
    setOnMousePressed(this::goTo);
    setOnMouseDragged(this::goTo);
  }

  public void frame() {
    if (!stale || getWidth() <= 2 * MARGIN || getHeight() <= 2 * MARGIN) {
      return;
    }
    stale = false;
    TileLevel level = desk.level();
    double scale =
        Math.min(
            (getWidth() - 2 * MARGIN) / level.width(), (getHeight() - 2 * MARGIN) / level.height());
    int width = (int) Math.max(1, level.width() * scale);
    int height = (int) Math.max(1, level.height() * scale);
    picture.setImage(PixelCanvas.enlarged(colours.paint(level, level.bounds(), width, height), 1));
    sky.resizeRelocate(
        Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2), width, height);
    picture.relocate(sky.getLayoutX(), sky.getLayoutY());
    placeWindow(camera.view().getValue());
  }

  private void placeWindow(Camera.View view) {
    Area shown = view.area().within(desk.level().bounds());
    double scale = sky.getWidth() / desk.level().width();
    window.resizeRelocate(
        sky.getLayoutX() + shown.x() * scale,
        sky.getLayoutY() + shown.y() * scale,
        shown.width() * scale,
        shown.height() * scale);
  }

  private void goTo(MouseEvent event) {
    double scale = Math.max(1, sky.getWidth()) / desk.level().width();
    camera.lookAt(
        new Cell(
            (int) ((event.getX() - sky.getLayoutX()) / scale),
            (int) ((event.getY() - sky.getLayoutY()) / scale)),
        camera.zoom());
  }
}
