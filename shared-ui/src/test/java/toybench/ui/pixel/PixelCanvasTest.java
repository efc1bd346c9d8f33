package toybench.ui.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;

class PixelCanvasTest {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 3", "1.25, 1, 3", "1.5, 1, 4", "2, 1, 6", "1, 1.4, 4", "1.5, 1.3, 5"})
  void itScalesByWholePhysicalPixels(double display, double zoom, int times) throws Exception {
    FxThread.run(() -> {
      PixelCanvas canvas = new PixelCanvas(426, 240);
      canvas.setPrefSize(1281, 723);
      Group zoomed = new Group(canvas);
      Stage stage = new Stage();
      stage.setScene(new Scene(new Group(zoomed)));
      zoomed.layout();
      stage.setRenderScaleX(display);
      zoomed.getTransforms().add(new Scale(zoom, zoom));

      Bounds shown = canvas.localToScene(canvas.picture());
      assertThat(shown.getWidth() * display).isCloseTo(426.0 * times, within(0.01));
      assertThat(shown.getHeight() * display).isCloseTo(240.0 * times, within(0.01));
      assertThat(Math.IEEEremainder(shown.getMinX() * display, 1)).isCloseTo(0, within(0.01));
    });
  }

  @Test
  void aNarrowWindowShowsTheMiddleAtItsTrueSize() throws Exception {
    FxThread.run(() -> {
      PixelCanvas canvas = new PixelCanvas(426, 240);
      canvas.resize(326, 640);
      canvas.layout();

      assertThat(canvas.picture()).isEqualTo(new BoundingBox(-50, 200, 426, 240));
    });
  }

  @Test
  void pixelsKeepHardEdgesOnBlack() throws Exception {
    FxThread.run(() -> {
      PixelCanvas canvas = new PixelCanvas(2, 1);
      canvas.show(redAndBlue());
      Image shot = new Scene(canvas, 11, 5).snapshot(null);

      assertThat(shot.getPixelReader().getArgb(0, 2)).isEqualTo(0xff000000);
      assertThat(shot.getPixelReader().getArgb(5, 2)).isEqualTo(RED);
      assertThat(shot.getPixelReader().getArgb(6, 2)).isEqualTo(BLUE);
    });
  }

  @Test
  void anEnlargedPictureMakesEachPixelASquare() {
    Image image = PixelCanvas.enlarged(redAndBlue(), 3);

    assertThat(image.getPixelReader().getArgb(2, 2)).isEqualTo(RED);
    assertThat(image.getPixelReader().getArgb(3, 0)).isEqualTo(BLUE);
  }

  private static Raster redAndBlue() {
    Raster picture = new Raster(2, 1);
    picture.set(0, 0, RED);
    picture.set(1, 0, BLUE);
    return picture;
  }
}
