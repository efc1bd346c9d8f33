package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Clip;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Surface;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Png;

/** Draws a red square that faces +Z, and looks at the pixels. */
class ModelViewTest {
  private static final int SIZE = 100;
  private static final Clip TURN =
      new Clip(
          "turn",
          1,
          List.of(
              new Clip.Channel(
                  0,
                  Clip.Property.ROTATION,
                  new float[1],
                  new float[] {0, 0.5f, 0, 0.866f},
                  true)));

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void theLensProjectsAPointToWhereItIsDrawn() throws Exception {
    ModelView view = new ModelView(square(0.1f, 0.1f));
    view.node().setTranslateX(1);
    view.node().setTranslateY(1);
    Vector2d pixel = new Vector2d();
    assertThat(lens().project(1, 1, 0, SIZE, SIZE, pixel)).isTrue();
    assertThat(pixel.x).isGreaterThan(SIZE / 2.0);
    assertThat(pixel.y).isLessThan(SIZE / 2.0);
    assertThat(draw(view).getPixelReader().getColor((int) pixel.x, (int) pixel.y).getRed())
        .isGreaterThan(0.5);
    assertThat(lens().project(0, 0, 50, SIZE, SIZE, pixel)).isFalse();
  }

  @Test
  void aMirroredPartStillShowsItsFront() throws Exception {
    assertThat(red(draw(new ModelView(square(-1, 1)))))
        .isCloseTo(red(draw(new ModelView(square(1, 1)))), within(0.02))
        .isGreaterThan(0.5);
  }

  @Test
  void scalingAModelDoesNotChangeItsLight() throws Exception {
    ModelView shrunk = new ModelView(square(50, 50));
    shrunk.node().getTransforms().add(new Scale(0.02, 0.02, 0.02));
    assertThat(red(draw(shrunk))).isCloseTo(red(draw(new ModelView(square(1, 1)))), within(0.02));
  }

  @Test
  void refreshingMovesAndRelightsAMeshThatWasAlreadyDrawn() throws Exception {
    ModelView view = new ModelView(square(1, 1, TURN));
    ModelView untouched = view.copy();
    double atRest = red(draw(view));
    view.pose().blend(TURN, 0, 1);
    view.refresh();
    assertThat(view.meshes().getFirst().positions()[0]).isCloseTo(-0.5f, within(0.01f));
    assertThat(red(draw(view)))
        .isCloseTo(red(draw(view.copy())), within(0.02))
        .isLessThan(atRest - 0.05);
    assertThat(red(draw(untouched))).isEqualTo(atRest);
  }

  @Test
  void copiesOfAStaticModelShareAMeshButFadeAlone() throws Exception {
    ModelView view = new ModelView(square(1, 1));
    ModelView copy = view.copy();
    assertThat(meshView(copy).getMesh()).isSameAs(meshView(view).getMesh());
    assertThat(meshView(copy).getMaterial()).isSameAs(meshView(view).getMaterial());
    view.setOpacity(0.5);
    assertThat(red(draw(view))).isCloseTo(red(draw(copy)) / 2, within(0.02));
  }

  @Test
  void aPictureFillsItsFrameOnATransparentBackground() throws Exception {
    Image drawn =
        FxThread.call(
            () -> new ModelPicture(2 * SIZE, SIZE, 0, 0).render(new ModelView(square(700, 700))));
    BufferedImage picture = ImageIO.read(new ByteArrayInputStream(Png.encode(drawn)));
    assertThat(picture.getWidth()).isEqualTo(2 * SIZE);
    assertThat(picture.getRGB(SIZE, 2) >>> 24).isZero();
    assertThat(picture.getRGB(SIZE, 8) >>> 24).isEqualTo(255);
    assertThat(picture.getRGB(SIZE, SIZE - 8) >>> 24).isEqualTo(255);
  }

  private static Model square(float scaleX, float scaleY, Clip... clips) {
    Geometry geometry =
        new Geometry(
            new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
            new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
            new float[8],
            new int[] {0, 1, 2, 0, 2, 3});
    Vector3f scale = new Vector3f(scaleX, scaleY, 1);
    return new Model(
        List.of(new ModelNode("", ModelNode.NO_PARENT, new Vector3f(), new Quaternionf(), scale)),
        List.of(new Part(0, geometry, new Surface(0xffff0000, null, 0, false), null)),
        List.of(clips));
  }

  private static Lens lens() {
    Lens lens = new Lens();
    lens.lookAt(1, 1, 5, 0, 0, 0);
    return lens;
  }

  private static Image draw(ModelView view) throws Exception {
    return FxThread.call(() -> {
      Group root = new Group(LightRig.warm(new Point3D(0.5, -0.5, -1)), view.node());
      Scene scene = new Scene(root, SIZE, SIZE, true);
      scene.setFill(Color.BLACK);
      scene.setCamera(lens().camera());
      return scene.snapshot(null);
    });
  }

  private static double red(Image image) {
    return image.getPixelReader().getColor(SIZE / 2, SIZE / 2).getRed();
  }

  private static MeshView meshView(ModelView view) {
    return (MeshView) ((Group) view.node()).getChildren().getFirst();
  }
}
