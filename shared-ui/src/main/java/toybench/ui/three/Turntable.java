package toybench.ui.three;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shapes;

/** A lit model on a round stand, framed to fit a region of any shape. A drag turns it. */
public final class Turntable {
  /**
   * Its colours, as 0xRRGGBB.
   *
   * @param arrow of the mark on the deck that points the way the model should face
   */
  public record Finish(int wall, int deck, int rim, int arrow) {}

  private static final Point3D LIGHT = new Point3D(0.4, -0.7, -0.6);
  private static final int SHADE = 0x070C1C;
  private static final int SHADOW_PIXELS = 64;
  private static final int SIDES = 56;

  /** The height that a model is fitted into, and the radius of the deck round it. */
  private static final double ROOM = 3;

  private static final double RADIUS = 2.2;
  private static final double THICKNESS = 0.36;

  private static final double FIELD_DEGREES = 27;
  private static final double PITCH = Math.toRadians(17);
  private static final double FRONT_DEGREES = 25;
  private static final double DEGREES_A_PIXEL = 0.8;
  private static final double DEGREES_A_SECOND = 24;
  private static final double REST_SECONDS = 2;
  private static final double SECONDS_A_CLIP = 3;

  private final Viewport viewport = new Viewport(Color.TRANSPARENT);
  private final Rotate yaw = new Rotate(FRONT_DEGREES, Rotate.Y_AXIS);
  private final Group deck = new Group();
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, SHADE);
  private @Nullable ModelView view;
  private List<Clip> clips = List.of();
  private boolean spinning = true;
  private double top = ROOM;
  private double reach = RADIUS;
  private double clock;
  private double restLeft;
  private double draggedFrom;

  public Turntable(Finish finish) {
    shadow.node().setTranslateY(0.01);
    shadow.node().setVisible(false);
    Group table = new Group(new ModelView(stand(finish)).node(), shadow.node(), deck);
    table.getTransforms().add(yaw);
    viewport.world().getChildren().addAll(LightRig.warm(LIGHT), table);
    viewport.lens().setFieldOfView(FIELD_DEGREES);
    viewport.setBackground(Background.fill(spotlit(finish.wall())));
    viewport.setPrefSize(0, 0);
    viewport.setCursor(Cursor.OPEN_HAND);
    viewport.layoutBoundsProperty().subscribe(_ -> aim());
    // Both are consumed, or a scroll pane round it would take the focus, and scroll by touch.
    viewport.setOnMousePressed(mouse -> {
      draggedFrom = mouse.getX();
      restLeft = REST_SECONDS;
      mouse.consume();
    });
    viewport.setOnMouseDragged(mouse -> {
      yaw.setAngle(yaw.getAngle() + (mouse.getX() - draggedFrom) * DEGREES_A_PIXEL);
      draggedFrom = mouse.getX();
      restLeft = REST_SECONDS;
      mouse.consume();
    });
  }

  /** Asks for no room of its own, and fills what it is given. */
  public Region node() {
    return viewport;
  }

  /**
   * Shows a model as large as the stand holds, playing its clip {@code idle} if it has one.
   *
   * @throws toybench.engine.BadInputException if the model has no size
   */
  public void show(Model model) {
    Model fitted = Fitting.fitFigure(model, ROOM, 1.8 * RADIUS);
    put(fitted, fitted.clip("idle").stream().toList());
  }

  /**
   * Shows a model as it fits a space {@code proportion} times as wide as it is high, playing each
   * of its clips in turn.
   */
  public void audition(Model model, double proportion) {
    double height = ROOM / Math.max(1, proportion / 1.3);
    Model fitted = Fitting.fitFigure(model, height, height * proportion);
    put(fitted, fitted.clips());
  }

  /**
   * Shows a scene that its caller poses, in the scene's own units, and casts no shadow of it.
   *
   * @param radius that the deck stands for
   * @param height to keep in sight above the deck
   */
  public void display(Node scene, double radius, double height) {
    clear();
    double scale = RADIUS / radius;
    Group scaled = new Group(scene);
    scaled.getTransforms().add(new Scale(scale, scale, scale));
    deck.getChildren().setAll(scaled);
    top = height * scale;
    reach = RADIUS;
    aim();
  }

  /** Empties the stand and lets go of the model. It can show another afterwards. */
  public void clear() {
    view = null;
    clips = List.of();
    deck.getChildren().clear();
    shadow.node().setVisible(false);
  }

  /** Whether it turns by itself, as it does at first. */
  public void setSpinning(boolean turning) {
    spinning = turning;
  }

  /** Turns the model to face the viewer, where it rests for a moment. */
  public void faceFront() {
    yaw.setAngle(FRONT_DEGREES);
    restLeft = REST_SECONDS;
  }

  /** Moves on by some seconds. With reduced motion only a drag turns it. */
  public void frame(double seconds, boolean reducedMotion) {
    if (deck.getChildren().isEmpty() || seconds <= 0) {
      return;
    }
    clock += seconds;
    restLeft = Math.max(0, restLeft - seconds);
    if (spinning && !reducedMotion && restLeft == 0) {
      yaw.setAngle((yaw.getAngle() + DEGREES_A_SECOND * seconds) % 360);
    }
    if (view != null) {
      pose(view);
    }
  }

  private void put(Model fitted, List<Clip> played) {
    ModelView shown = new ModelView(fitted);
    view = shown;
    clips = played.stream().filter(clip -> clip.seconds() > 0).toList();
    clock = 0;
    deck.getChildren().setAll(shown.node());
    pose(shown);
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, 2 * RADIUS);
    mask.cast(shown, new Matrix4f(), ShadowMask.OVERHEAD);
    mask.settle(0.3, 0.6);
    shadow.show(mask, 0, 0, 0.8 * RADIUS);
    shadow.node().setVisible(true);
    Bounds box = Fitting.standing(fitted).bounds();
    top = box.height();
    reach = Math.max(RADIUS, Math.max(box.width(), box.depth()) / 2);
    aim();
  }

  private void pose(ModelView shown) {
    if (!clips.isEmpty()) {
      Clip clip = clips.get((int) (clock / SECONDS_A_CLIP) % clips.size());
      shown.pose().reset();
      shown.pose().blend(clip, (float) (clock % clip.seconds()), 1);
      shown.refresh();
    }
  }

  /** Stands back until the model's top, the stand's front and both of its sides are in sight. */
  private void aim() {
    double aspect = Math.max(1, viewport.getWidth()) / Math.max(1, viewport.getHeight());
    double above = top * Math.cos(PITCH) + 0.5 * reach * Math.sin(PITCH);
    double below = THICKNESS + 1.35 * RADIUS * Math.sin(PITCH);
    double half = Math.max(0.55 * (above + below), 1.2 * reach / aspect);
    double distance = half / Math.tan(Math.toRadians(FIELD_DEGREES / 2));
    double middle = (above - below) / 2;
    double eye = middle + distance * Math.sin(PITCH);
    viewport.lens().lookAt(0, eye, distance * Math.cos(PITCH), 0, middle, 0);
  }

  private static RadialGradient spotlit(int wall) {
    Stop lit = new Stop(0, Rgb.colour(Rgb.mix(wall, 0xFFFFFF, 0.22)));
    Stop dim = new Stop(1, Rgb.colour(Rgb.mix(wall, SHADE, 0.18)));
    return new RadialGradient(0, 0, 0.5, 0.42, 0.75, true, CycleMethod.NO_CYCLE, lit, dim);
  }

  private static Model stand(Finish finish) {
    double foot = RADIUS + 0.16;
    return new ModelBuilder()
        .add(finish.deck(), Shapes.cylinder(RADIUS, 0.1, SIDES).at(0, -0.05, 0))
        .add(
            finish.arrow(),
            Shapes.cone(0.26, 0.36, 4).turnedX(90).scaled(1, 0.08, 1).at(0, 0.01, RADIUS - 0.3))
        .gloss(0.6)
        .add(finish.rim(), Shapes.torus(RADIUS, 0.06, SIDES, 8).at(0, -0.03, 0))
        .add(finish.rim(), Shapes.torus(foot, 0.05, SIDES, 8).at(0, 0.05 - THICKNESS, 0))
        .add(
            Rgb.mix(finish.deck(), SHADE, 0.45),
            Outline.from(foot, 0.05 - THICKNESS).to(RADIUS + 0.02, -0.06).spun(SIDES))
        .build();
  }
}
