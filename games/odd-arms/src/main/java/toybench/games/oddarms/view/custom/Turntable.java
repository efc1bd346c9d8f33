package toybench.games.oddarms.view.custom;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.LightRig;
import toybench.ui.three.ModelView;
import toybench.ui.three.ShadowMask;
import toybench.ui.three.Viewport;

/** A model on a small round mat, with an arrow that points the way it will walk. Drag to turn. */
final class Turntable {
  private static final Color BENCH = Color.web("#e9c48f");
  private static final int MAT = 0x22345F;
  private static final int RIM = 0xFBF1DC;
  private static final int ARROW = 0xFF7A63;
  private static final Point3D LIGHT = new Point3D(0.4, -0.7, -0.6);

  /** The side of the cube that the model is fitted into, and the radius of the mat round it. */
  private static final double ROOM = 3;

  private static final double MAT_RADIUS = 2.2;

  private static final double FRONT_DEGREES = 25;
  private static final double DEGREES_A_PIXEL = 0.8;
  private static final double SECONDS_A_CLIP = 3;
  private static final int SHADOW_PIXELS = 64;

  private final Viewport viewport = new Viewport(BENCH);
  private final Rotate yaw = new Rotate(FRONT_DEGREES, Rotate.Y_AXIS);
  private final Group stand = new Group();
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, 0x070C1C);
  private @Nullable ModelView view;
  private double clock;
  private double draggedFrom;

  Turntable() {
    shadow.node().setTranslateY(0.01);
    Group table = new Group(new ModelView(mat()).node(), shadow.node(), stand);
    table.getTransforms().add(yaw);
    viewport.world().getChildren().addAll(LightRig.warm(LIGHT), table);
    viewport.lens().setFieldOfView(27);
    viewport.lens().lookAt(0, 4.3, 9.6, 0, 1.15, 0);
    viewport.setId("import-preview");
    viewport.setPrefSize(0, 0);
    viewport.setOnMousePressed(mouse -> {
      draggedFrom = mouse.getX();
      // The dialog's scroll pane would take the focus from the buttons.
      mouse.consume();
    });
    viewport.setOnMouseDragged(mouse -> {
      yaw.setAngle(yaw.getAngle() + (mouse.getX() - draggedFrom) * DEGREES_A_PIXEL);
      draggedFrom = mouse.getX();
      // On a touch screen the dialog would scroll as well.
      mouse.consume();
    });
  }

  Region node() {
    return viewport;
  }

  /** Shows a model as it fits a look that is {@code proportion} times as wide as it is high. */
  void show(Model model, double proportion) {
    double height = ROOM / Math.max(1, proportion / 1.3);
    ModelView shown = new ModelView(Fitting.fitFigure(model, height, height * proportion));
    view = shown;
    stand.getChildren().setAll(shown.node());
    clock = 0;
    pose(shown);
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, 2 * MAT_RADIUS);
    mask.cast(shown, new Matrix4f(), ShadowMask.OVERHEAD);
    mask.settle(0.3, 0.6);
    shadow.show(mask);
  }

  void faceFront() {
    yaw.setAngle(FRONT_DEGREES);
  }

  void frame(double seconds) {
    if (view != null && seconds > 0) {
      clock += seconds;
      pose(view);
    }
  }

  /** Plays each clip in turn. */
  private void pose(ModelView shown) {
    List<Clip> clips = shown.pose().model().clips();
    if (!clips.isEmpty()) {
      Clip clip = clips.get((int) (clock / SECONDS_A_CLIP) % clips.size());
      shown.pose().reset();
      shown.pose().blend(clip, (float) (clock % clip.seconds()), 1);
      shown.refresh();
    }
  }

  private static Model mat() {
    return new ModelBuilder()
        .add(MAT, Shapes.cylinder(MAT_RADIUS, 0.1, 48).at(0, -0.05, 0))
        .add(RIM, Shapes.cylinder(MAT_RADIUS + 0.08, 0.1, 48).at(0, -0.08, 0))
        .add(
            ARROW,
            Shapes.cone(0.32, 0.45, 4).turnedX(90).scaled(1, 0.08, 1).at(0, 0.01, MAT_RADIUS - 0.3))
        .build();
  }
}
