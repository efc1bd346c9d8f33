package toybench.games.oddarms.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;

/** The brass and walnut stand on which the menus show the hero, much enlarged. */
final class Turntable {
  static final double X = -10;
  static final double Z = -9;

  /** The heading from which it is seen, with the lamp behind it. */
  static final double FRONT = 0.42;

  static final double DECK = 1.5;
  static final double HERO_HEIGHT = 7.6;
  static final double TOP = DECK + HERO_HEIGHT + 0.9;

  private static final double RADIUS = 5;
  private static final int SIDES = 56;
  private static final int TEETH = 44;
  private static final int SPECKS = 28;
  private static final int FELT = 0xE2604C;

  /** It keeps still for this long after a drag, and then comes back to face the camera. */
  private static final double HOLD_SECONDS = 3;

  private final Copies base = new Copies();
  private final Copies platter = new Copies();
  private final Group node = new Group(base.node(), platter.node());
  private double presence = 1;
  private boolean wanted = true;
  private double angle;
  private double time;
  private double sinceDrag = Double.POSITIVE_INFINITY;

  Turntable() {
    base.setModel(base());
    platter.setModel(platter());
    node.setId("turntable");
  }

  Node node() {
    return node;
  }

  /** From 0 while the hero is in the fight to 1 while it stands here. */
  double presence() {
    return Timing.ease(presence, 0, 1);
  }

  double heading() {
    return FRONT + angle;
  }

  void setWanted(boolean shown, boolean cut) {
    wanted = shown;
    if (cut) {
      presence = shown ? 1 : 0;
    }
  }

  void turn(double degrees) {
    angle = Math.IEEEremainder(angle + Math.toRadians(degrees), 2 * Math.PI);
    sinceDrag = 0;
  }

  void draw(Brushes brushes, boolean still, double seconds) {
    presence = Easing.toward(presence, wanted ? 1 : 0, seconds / Director.MOVE_SECONDS);
    time += seconds;
    sinceDrag += seconds;
    if (!still) {
      double freed = Timing.ease(sinceDrag, HOLD_SECONDS, 2 * HOLD_SECONDS);
      angle += (0.42 * Timing.wave(time, 9) - angle) * Easing.catchUp(freed * seconds, 0.6);
    }
    float size = (float) Timing.ease(presence, 0.35, 1);
    if (size > 0.01) {
      base.place(X, 0, Z, FRONT).scale(size);
      platter.place(X, 0, Z, heading()).scale(size);
      brushes
          .shadows()
          .flat(Stamp.SHADOW.cell(), X + 0.6, 0, Z + 0.4, 1.5 * RADIUS * size, 1.5 * RADIUS * size);
      brushes.shadow(X, Z, RADIUS * size, 0);
      dust(brushes, size, still ? 0 : time);
    }
    base.finish();
    platter.finish();
  }

  /** Specks that drift up through the lamplight. */
  private static void dust(Brushes brushes, double size, double clock) {
    for (int speck = 0; speck < SPECKS; speck++) {
      double risen = (0.618 * speck + clock / 16) % 1;
      double x = X - 6 + 15 * Math.sin(2.4 * speck) + Math.sin(0.4 * clock + speck);
      double z = Z - 7 + 6 * Math.cos(5.1 * speck);
      brushes
          .air()
          .upright(
              Stamp.LAMP_GLOW.cell(),
              x,
              1 + 14 * risen,
              z,
              0.3 * size * Math.sin(Math.PI * risen),
              0);
    }
  }

  private static Model base() {
    Shape plinth =
        Outline.from(RADIUS, 0.2)
            .to(RADIUS, 0.45)
            .to(RADIUS - 0.1, 0.62)
            .to(RADIUS - 0.3, 0.74)
            .to(RADIUS - 0.42, 0.95)
            .to(0, 0.95)
            .spun(SIDES);
    ModelBuilder base =
        new ModelBuilder()
            .gloss(0.8)
            .add(Paint.WALNUT, plinth)
            .add(Paint.BRASS, Shapes.torus(RADIUS, 0.15, SIDES, 8).at(0, 0.15, 0));
    for (int stud = 0; stud < 16; stud++) {
      base.add(Paint.BRASS, Shapes.sphere(0.14, 8).at(0, 0.54, RADIUS - 0.06).turnedY(22.5 * stud));
    }
    return base.build();
  }

  /** A brass cog with a felt top, which darkens in rings toward the hero's feet. */
  private static Model platter() {
    double rim = RADIUS - 0.75;
    ModelBuilder platter =
        new ModelBuilder()
            .gloss(0.6)
            .add(Paint.BRASS, Shapes.cylinder(rim, 0.5, SIDES).at(0, DECK - 0.3, 0))
            .add(Paint.BRASS, Shapes.torus(rim - 0.15, 0.13, SIDES, 8).at(0, DECK - 0.03, 0))
            .add(Paint.CREAM, Shapes.torus(rim - 0.7, 0.035, SIDES, 4).at(0, DECK, 0));
    for (int tooth = 0; tooth < TEETH; tooth++) {
      platter.add(
          Paint.BRASS,
          Shapes.box(0.3, 0.32, 0.4).at(0, DECK - 0.34, rim).turnedY(360.0 * tooth / TEETH));
    }
    int rings = 20;
    for (int ring = 0; ring < rings; ring++) {
      double outer = (rim - 0.2) * (ring + 1) / rings;
      int colour = Rgb.mix(FELT, 0x4A1420, 0.62 * (1 - Timing.ease(outer, 0.9, 3.2)));
      platter.add(
          colour, Outline.from(outer, DECK).to((rim - 0.2) * ring / rings, DECK).spun(SIDES / 2));
    }
    return platter.build();
  }
}
