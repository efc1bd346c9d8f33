package toybench.games.monsterblock.view.world;

import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.Node;
import org.joml.Matrix4f;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Assembly;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.ModelView;
import toybench.ui.three.Rgb;
import toybench.ui.three.ShadowMask;

/** The thick platform that the city stands on, with its top at y = 0. */
final class Slab {
  static final double THICKNESS = 3.8;
  static final double CORNER = 1.6;

  private static final int SHADOW_PIXELS = 160;

  private final double half;
  private final ModelView top;
  private final ModelView streets;
  private final ModelView sides;
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, 0x4A3415);

  Slab(Tuning.CityPlan city) {
    half = city.size() / 2;
    top = new ModelView(road(half));
    streets = new ModelView(Streets.model(city, 0));
    streets.node().setDepthTest(DepthTest.DISABLE);
    streets.node().getStyleClass().add("city_decor");
    sides = new ModelView(layers(half));
    castShadow();
  }

  /** All of it as one model, for drawing with a depth test. It leaves room for {@link Grounds}. */
  static Model model(Tuning.CityPlan city, double coat) {
    Matrix4f sunk = new Matrix4f().translation(0, (float) (-8 * coat), 0);
    return new Assembly()
        .add(road(city.size() / 2), sunk)
        .add(Streets.model(city, coat), sunk)
        .add(layers(city.size() / 2), new Matrix4f(sunk).translate(0, (float) (4 * coat), 0))
        .model();
  }

  private static Model road(double half) {
    return new ModelBuilder().add(Paint.ROAD, Flats.rounded(half, CORNER)).build();
  }

  /** What needs no light, in the order to draw it. */
  List<Node> flat() {
    return List.of(top.node(), shadow.node(), streets.node());
  }

  Node sides() {
    return sides.node();
  }

  /** Turf over a cream board, on a wooden base with a chamfered foot. */
  private static Model layers(double half) {
    int turf = Rgb.mix(Paint.GRASS, Paint.DARK_GREEN, 0.12);
    int wood = 0xD9A066;
    return new ModelBuilder()
        .add(Paint.GRASS, layer(half, 0, 0, 0.12, 0.14))
        .add(turf, layer(half, 0.12, 0.14, 0.5, 0.14))
        .add(Paint.TRIM, layer(half, 0.5, 0.14, 0.56, 0.3))
        .add(Paint.TRIM, layer(half, 0.56, 0.3, 0.9, 0.3))
        .add(wood, layer(half, 0.9, 0.3, 3.2, 0.3))
        .add(Rgb.mix(wood, Paint.SOOT, 0.22), layer(half, 3.2, 0.3, THICKNESS, 0.2))
        .build();
  }

  /** A band round the slab, between two depths, each standing out from the top's edge. */
  private static Shape layer(double half, double from, double fromOut, double to, double toOut) {
    return Flats.between(
        Flats.outline(half + toOut, CORNER + toOut, -to),
        Flats.outline(half + fromOut, CORNER + fromOut, -from));
  }

  private void castShadow() {
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, 2 * half + 16);
    Matrix4f lifted = new Matrix4f().translation(0, (float) THICKNESS, 0);
    mask.cast(top, lifted, Sun.DIRECTION);
    mask.settle(2.6, 0.26);
    mask.cast(top, lifted.scale(1.02f), ShadowMask.OVERHEAD);
    mask.settle(1.5, 0.36);
    shadow.show(mask);
    shadow.node().setTranslateY(-THICKNESS);
  }
}
