package toybench.games.monsterblock.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Intersectiond;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.fx.Commission;
import toybench.ui.three.Easing;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.ShadowMask;

/** A building on screen: whole, damaged, falling or rubble, with its shadow. */
final class BuildingView {
  static final double FALL_SECONDS = 0.8;

  private static final int SHADOW_PIXELS = 112;
  private static final double FADE_SECONDS = 0.22;
  private static final double LONG_AGO = 60;

  /** How softly the ground darkens round the foot of walls, and of rubble. */
  private static final double WALL_FOOT = 0.7;

  private static final double RUBBLE_FOOT = 0.25;

  /** The height of the signs and tanks on a roof. */
  static final double ROOF_CLUTTER = 1.9;

  /** Walls or rubble, with the shade that they cast. */
  private record Built(ModelView view, ShadowMask shade) {}

  private final Design design;
  private final Plot plot;
  private final Architect architect;
  private final double edge;
  private final ModelView intact;
  private final Group body = new Group();
  private final Group node = new Group(body);
  private final Group rubble = new Group();
  private final Group scar = new Group();
  private final Placement placement = new Placement(body);
  private final double shadowSide;
  private final Commission<Built> nextWalls = new Commission<>();
  private final Commission<Built> nextRubble = new Commission<>();
  private final Commission<ModelView> nextScar = new Commission<>();
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, Paint.SHADOW);
  private final Matrix4f inShadow;
  private final Vector2d blow = new Vector2d(0, -1);
  private final Vector2d crossing = new Vector2d();
  private ModelView walls;
  private ModelView depthOnly;
  private @Nullable ShadowMask rubbleShade;
  private int wallsHitPoints;
  private boolean standing = true;
  private double force;
  private double sinceBlow = LONG_AGO;
  private double sinceFall = LONG_AGO;
  private double opacity = 1;
  private boolean cutting;

  /** Its shadow ends at the slab's edge, which is this far from the centre. */
  BuildingView(Design design, Architect architect, double edge) {
    this.edge = edge;
    this.design = design;
    this.architect = architect;
    plot = design.plot();
    intact = new ModelView(architect.building(design, plot.hitPoints()));
    walls = intact;
    depthOnly = intact;
    node.setTranslateX(plot.x());
    node.setTranslateZ(plot.z());
    node.getStyleClass().add("city_building");
    if (design.sponsored()) {
      node.getStyleClass().add("tripo_scenery");
    }
    rubble.setTranslateX(plot.x());
    rubble.setTranslateZ(plot.z());
    scar.setTranslateX(plot.x());
    scar.setTranslateZ(plot.z());
    double top = plot.height() + ROOF_CLUTTER;
    shadowSide = Math.max(plot.width(), plot.depth()) + Sun.reach(top) + 3;
    inShadow =
        new Matrix4f().translation((float) -Sun.reachX(top / 2), 0, (float) -Sun.reachZ(top / 2));
    shadow.node().setTranslateX(plot.x() - inShadow.m30());
    shadow.node().setTranslateZ(plot.z() - inShadow.m32());
    wallsHitPoints = plot.hitPoints();
    showWalls(shaded(intact, WALL_FOOT));
  }

  Design design() {
    return design;
  }

  Node node() {
    return node;
  }

  /** Apart from the walls, as it must be drawn before any that are faded. */
  Node rubble() {
    return rubble;
  }

  /** A mark on the ground, to go under every shadow. */
  Node scar() {
    return scar;
  }

  Node shadow() {
    return shadow.node();
  }

  /** Shows the building as it is with these hit points, with no fall unless one has begun. */
  void show(int hitPoints) {
    if (hitPoints > 0 && (hitPoints != wallsHitPoints || !standing)) {
      wallsHitPoints = hitPoints;
      nextRubble.cancel();
      if (hitPoints == plot.hitPoints()) {
        nextWalls.cancel();
        showWalls(shaded(intact, WALL_FOOT));
      } else {
        nextWalls.order(
            () -> shaded(new ModelView(architect.building(design, hitPoints)), WALL_FOOT));
      }
      sinceFall = LONG_AGO;
    } else if (hitPoints == 0 && standing) {
      nextRubble.order(() -> shaded(new ModelView(architect.rubble(design)), RUBBLE_FOOT));
      nextScar.order(() -> new ModelView(Architect.scar(design)));
    }
    standing = hitPoints > 0;
  }

  /** Rocks it away from a point. A claw's force is 1. */
  void recoil(double fromX, double fromZ, double strength) {
    if (blow.set(plot.x() - fromX, plot.z() - fromZ).lengthSquared() == 0) {
      blow.set(0, -1);
    }
    blow.normalize();
    force = strength;
    sinceBlow = 0;
  }

  void fall() {
    sinceFall = 0;
  }

  /** Ends its rocking and its fall, and skips its next fade. */
  void settle() {
    sinceBlow = LONG_AGO;
    sinceFall = LONG_AGO;
    cutting = true;
  }

  /** Whether it stands between two points. */
  boolean blocks(Vector3dc eye, double x, double y, double z) {
    double halfX = plot.width() / 2;
    double halfZ = plot.depth() / 2;
    return standing
        && Intersectiond.intersectLineSegmentAab(
                eye.x(),
                eye.y(),
                eye.z(),
                x,
                y,
                z,
                plot.x() - halfX,
                0,
                plot.z() - halfZ,
                plot.x() + halfX,
                plot.height() + 0.5,
                plot.z() + halfZ,
                crossing)
            != Intersectiond.OUTSIDE;
  }

  void draw(double wantedOpacity, double seconds) {
    sinceBlow += seconds;
    sinceFall += seconds;
    double fallen = standing ? 0 : Math.min(1, sinceFall / FALL_SECONDS);
    nextWalls.collect(cutting || fallen == 1).ifPresent(this::showWalls);
    nextRubble.collect(fallen > 0.3).ifPresent(this::showRubble);
    nextScar.collect(fallen > 0.3).ifPresent(mark -> scar.getChildren().setAll(mark.node()));
    body.setVisible(fallen < 1);
    rubble.setVisible(fallen > 0.3);
    rubble.setTranslateY(-0.6 * (1 - Timing.ease(fallen, 0.3, 0.75)));
    scar.setVisible(!standing);
    if (fallen == 1 && rubbleShade != null) {
      showShade(rubbleShade);
      rubbleShade = null;
    }
    shadow.setOpacity(
        fallen < 1 ? 1 - Timing.ease(fallen, 0.1, 0.8) : (sinceFall - FALL_SECONDS) / 0.3);
    if (fallen < 1) {
      fade(Easing.toward(opacity, wantedOpacity, cutting ? 1 : seconds / FADE_SECONDS));
      place(fallen);
    }
    cutting = false;
  }

  /** It hangs for a moment, then drops ever faster, leaning away from the last blow. */
  private void place(double fallen) {
    double rock = force * Easing.ring(sinceBlow, 5.5, 0.11);
    double drop = fallen * fallen;
    double shudder = 0.1 * Math.sin(45 * fallen) * (1 - fallen);
    float lean = (float) (0.8 * rock / (plot.height() + 1) + 0.24 * drop);
    float bulge = (float) (1 + 0.025 * rock);
    placement
        .at(shudder, -0.62 * drop * (plot.height() + ROOF_CLUTTER + 1), -shudder, 0)
        .rotate(lean, (float) blow.y, 0, (float) -blow.x)
        .scale(bulge, (float) (1 - 0.025 * rock - 0.4 * drop), bulge);
    placement.apply();
  }

  private void fade(double next) {
    opacity = next;
    walls.setOpacity(opacity);
    depthOnly.node().setVisible(opacity < 1);
  }

  private void showWalls(Built built) {
    walls = built.view();
    // An all but clear copy goes first and fills the depth buffer, so that a faded building shows
    // only its nearest surface rather than every wall behind.
    depthOnly = walls.copy();
    depthOnly.setOpacity(0.004);
    body.getChildren().setAll(depthOnly.node(), walls.node());
    fade(opacity);
    showShade(built.shade());
  }

  private void showRubble(Built built) {
    rubble.getChildren().setAll(built.view().node());
    rubbleShade = built.shade();
  }

  /** Any thread may call it. */
  private Built shaded(ModelView caster, double footSoftness) {
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, shadowSide);
    Sun.shade(mask, caster, inShadow, footSoftness);
    return new Built(caster, mask);
  }

  private void showShade(ShadowMask mask) {
    shadow.show(mask, shadow.node().getTranslateX(), shadow.node().getTranslateZ(), edge);
  }
}
