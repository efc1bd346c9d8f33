package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import toybench.engine.model.kit.Shapes;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Quality;
import toybench.ui.fx.Toolkit;

class ViewportTest {
  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void itDrawsAtTheDisplaysScaleUntilThatPassesTheCap() throws Exception {
    FxThread.run(() -> {
      Viewport viewport = new Viewport(Color.WHITE);
      Stage stage = new Stage();
      stage.setScene(new Scene(viewport, 200, 100));
      stage.setRenderScaleX(1.5);
      assertThat(picture(viewport).getWidth()).isEqualTo(200);
      assertThat(picture(viewport).getEffect()).isNull();
      stage.setRenderScaleX(2);
      assertThat(picture(viewport).getWidth()).isEqualTo(330);
      assertThat(picture(viewport).getBoundsInParent().getWidth()).isCloseTo(200, within(1.0));
      Quality.of(stage.getScene()).set(Quality.LOW);
      assertThat(picture(viewport).getWidth()).isEqualTo(120);
      assertThat(picture(viewport).getAntiAliasing()).isEqualTo(SceneAntialiasing.DISABLED);
    });
  }

  @Test
  void anUnlitMarkKeepsItsColourWhenAntialiasingIsSwitched() throws Exception {
    FxThread.run(() -> {
      Viewport viewport = new Viewport(Color.WHITE);
      Scene scene = new Scene(viewport, 100, 100);
      Sketch mark = square(Color.BLUE);
      LightRig lights = LightRig.warm(ShadowMask.OVERHEAD);
      viewport.world().getChildren().addAll(lights, new Unlit(lights).group(mark.node()));
      for (boolean smooth : List.of(true, false, true)) {
        Quality.of(scene).set(smooth ? Quality.HIGH : Quality.MEDIUM);
        Image image = scene.snapshot(null);
        assertThat(image.getPixelReader().getColor(50, 50)).isEqualTo(Color.BLUE);
        assertThat(image.getPixelReader().getColor(5, 5)).isEqualTo(Color.WHITE);
      }
    });
  }

  @Test
  void aFadedMarkMixesWithWhatIsBehindRatherThanGlowing() throws Exception {
    FxThread.run(() -> {
      Viewport viewport = new Viewport(Color.BLACK);
      Sketch mark = square(Color.RED);
      mark.setOpacity(0.25);
      LightRig lights = LightRig.warm(ShadowMask.OVERHEAD);
      viewport.world().getChildren().addAll(lights, new Unlit(lights).group(mark.node()));
      Image image = new Scene(viewport, 100, 100).snapshot(null);
      assertThat(image.getPixelReader().getColor(50, 50).getRed()).isCloseTo(0.25, within(0.01));
    });
  }

  @Test
  void aParallelLensDrawsAMarkWhereItProjectsAndAsLargeAtAnyDepth() throws Exception {
    FxThread.run(() -> {
      Viewport viewport = new Viewport(Color.WHITE, Lens.parallel());
      Scene scene = new Scene(viewport, 200, 100);
      Sketch mark = square(Color.BLUE);
      LightRig lights = LightRig.warm(ShadowMask.OVERHEAD);
      viewport.world().getChildren().addAll(lights, new Unlit(lights).group(mark.node()));
      viewport.lens().setViewHeight(10);
      for (double distance : List.of(1.0, 900.0)) {
        viewport.lens().lookAt(3, -2, distance, 3, -2, 0);
        Image image = scene.snapshot(null);
        Vector2d middle = new Vector2d();
        assertThat(viewport.project(0, 0, 0, middle)).isTrue();
        assertThat(middle.distance(70, 30)).isCloseTo(0, within(1e-9));
        assertThat(image.getPixelReader().getColor(61, 21)).isEqualTo(Color.BLUE);
        assertThat(image.getPixelReader().getColor(78, 38)).isEqualTo(Color.BLUE);
        assertThat(image.getPixelReader().getColor(81, 30)).isEqualTo(Color.WHITE);
      }
    });
  }

  @Test
  void aPoolNeverHoldsMoreThanItsCapacityAndHidesWhenEmpty() throws Exception {
    FxThread.run(() -> {
      Particles pool = new Particles(Shapes.box(1, 1, 1), 8, Particle.Physics.DUST);
      for (int colour = 0; colour < 100; colour++) {
        pool.emit(colour, 1, 1).at(0, 1, 0);
      }
      pool.advance(0.5);
      assertThat(pool.alive()).isEqualTo(8);
      assertThat(pool.node().isVisible()).isTrue();
      pool.advance(0.6);
      assertThat(pool.node().isVisible()).isFalse();
    });
  }

  @Test
  void lowQualityThinsParticlesAndHidesDetail() throws Exception {
    FxThread.run(() -> {
      Particles pool = new Particles(Shapes.box(1, 1, 1), 200, Particle.Physics.DUST);
      Group ornament = Quality.asDetail(new Group());
      Viewport viewport = new Viewport(Color.WHITE);
      viewport.world().getChildren().addAll(pool.node(), ornament);
      Scene scene = new Scene(viewport, 100, 100);
      assertThat(ornament.isVisible()).isTrue();

      Quality.of(scene).set(Quality.LOW);
      for (int count = 0; count < 101; count++) {
        pool.emit(0, 1, 1).at(0, 1, 0);
      }
      assertThat(pool.alive()).isEqualTo(35);
      assertThat(ornament.isVisible()).isFalse();
    });
  }

  private static Sketch square(Color colour) {
    Sketch mark = new Sketch(4, colour);
    mark.face(new Vector3d(0, 0, 1));
    mark.moveTo(-1, 0, 0, 2);
    mark.lineTo(1, 0, 0, 2);
    mark.finish();
    return mark;
  }

  private static SubScene picture(Viewport viewport) {
    viewport.layout();
    return (SubScene) viewport.getChildrenUnmodifiable().getFirst();
  }
}
