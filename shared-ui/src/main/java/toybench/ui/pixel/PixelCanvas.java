package toybench.ui.pixel;

import java.nio.IntBuffer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import javafx.stage.Screen;
import javafx.stage.Window;

/**
 * Shows a small picture centred on black, enlarged by a whole number of the display's own pixels.
 * Where even its true size does not fit, it shows the middle, or the column that it is told to.
 */
public final class PixelCanvas extends Region {
  private static final double ROUNDING = 1e-6;

  private final int width;
  private final int height;
  private final WritableImage image;
  private final Canvas canvas = new Canvas();
  private final Affine placement = new Affine();
  private final Rectangle clip = new Rectangle();
  private final ReadOnlyObjectWrapper<Bounds> picture;
  private final ObservableValue<Number> displayScale =
      sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1);
  private double column;

  public PixelCanvas(int width, int height) {
    this.width = width;
    column = width / 2.0;
    this.height = height;
    image = new WritableImage(width, height);
    picture = new ReadOnlyObjectWrapper<>(new BoundingBox(0, 0, width, height));
    canvas.setManaged(false);
    canvas.getTransforms().add(placement);
    getChildren().add(canvas);
    setBackground(Background.fill(Color.BLACK));
    setClip(clip);
    setMinSize(0, 0);
    setPrefSize(width, height);
    displayScale.subscribe(this::place);
    localToSceneTransformProperty().subscribe(_ -> place());
  }

  /** A picture with each pixel made a square, for an image view. */
  public static Image enlarged(Raster picture, int times) {
    int across = picture.width() * times;
    int down = picture.height() * times;
    int[] argb = picture.enlarged(times).pixels().argb();
    WritableImage image = new WritableImage(across, down);
    image
        .getPixelWriter()
        .setPixels(0, 0, across, down, PixelFormat.getIntArgbInstance(), argb, 0, across);
    return image;
  }

  /** The frame must be opaque, and of the size that this canvas was made for. */
  public void show(Raster frame) {
    PixelFormat<IntBuffer> format = PixelFormat.getIntArgbPreInstance();
    image.getPixelWriter().setPixels(0, 0, width, height, format, frame.pixels().argb(), 0, width);
    paint();
  }

  /** The column of the picture to keep near the middle, where not all of its width fits. */
  public void centreOn(double wanted) {
    column = wanted;
    if (picture().getWidth() > getWidth()) {
      place();
    }
  }

  /** Where the picture lies in this region. It juts out of a region that is too small. */
  public Bounds picture() {
    return picture.get();
  }

  /** Where a point of the frame, in its own pixels, is shown. */
  public Point2D toLocal(double x, double y) {
    Bounds shown = picture();
    return new Point2D(
        shown.getMinX() + x * shown.getWidth() / width,
        shown.getMinY() + y * shown.getHeight() / height);
  }

  public ObservableValue<Bounds> pictureBounds() {
    return picture.getReadOnlyProperty();
  }

  @Override
  protected void layoutChildren() {
    clip.setWidth(getWidth());
    clip.setHeight(getHeight());
    place();
  }

  private void place() {
    Transform toScene = getLocalToSceneTransform();
    double display = displayScale.getValue().doubleValue();
    double physical = toScene.getMxx() * display;
    if (physical <= 0) {
      return;
    }
    double fit = Math.min(getWidth() / width, getHeight() / height) * physical;
    int times = Math.max(1, (int) (fit + ROUNDING));
    double across = width * times / physical;
    double down = height * times / physical;
    double spare = getWidth() - across;
    double start =
        spare < 0 ? Math.clamp(getWidth() / 2 - across * column / width, spare, 0) : spare / 2;
    double left = onAPixel(start, toScene.getTx() * display, physical);
    double top = onAPixel((getHeight() - down) / 2, toScene.getTy() * display, physical);
    // Sized so that each pixel of the canvas's texture lands on one of the display's.
    double density = textureDensity();
    canvas.setWidth(width * times / density);
    canvas.setHeight(height * times / density);
    placement.setToTransform(density / physical, 0, left, 0, density / physical, top);
    picture.set(new BoundingBox(left, top, across, down));
    paint();
  }

  private void paint() {
    GraphicsContext pen = canvas.getGraphicsContext2D();
    // Clearing all of it also drops the commands that a hidden window has not yet drawn.
    pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    pen.setImageSmoothing(false);
    pen.drawImage(image, 0, 0, canvas.getWidth(), canvas.getHeight());
  }

  private static double onAPixel(double place, double origin, double physical) {
    return (Math.round(origin + place * physical) - origin) / physical;
  }

  /** JavaFX backs every canvas at the sharpest screen's scale, rounded up. */
  private static double textureDensity() {
    return Math.ceil(
        Screen.getScreens().stream().mapToDouble(Screen::getOutputScaleX).reduce(1, Math::max));
  }
}
