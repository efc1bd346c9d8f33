package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** The masked head. It is drawn round the origin and facing +Z, and then put on his shoulders. */
final class BisonHead {
  /** The marks of a daze wait inside the skull, this much smaller than they are shown. */
  static final double CROSSES_SHRUNK = 0.8;

  static final double STARS_SHRUNK = 0.25;

  private static final double SKULL = 0.54;
  private static final int MOUTH = 0x4A0A1C;

  private final ModelBuilder toy;
  private final BisonRig rig;

  BisonHead(ModelBuilder toy, BisonRig rig) {
    this.toy = toy;
    this.rig = rig;
  }

  void addAll() {
    mask();
    eyes();
    horns();
    snout();
    jaw();
    daze();
  }

  private void mask() {
    add(rig.head, Paint.BLUE, sphere(SKULL, 18));
    add(rig.head, InkLine.COLOUR, InkLine.round(sphere(SKULL + 0.01, 12)));
    Shape flame =
        Decal.polygon(
            -0.33, -0.2, 0, -0.28, 0.3, -0.24, 0.55, -0.08, 0.8, 0.2, 0.48, 0.14, 0.66, 0.52, 0.3,
            0.33, 0.28, 0.64, 0.02, 0.32, -0.2, 0.2, -0.36, 0.04);
    add(rig.head, Paint.GOLD, roundEyes(flame, 0.022));
    Shape badge = star(0.25, 0.04).at(0, 0.68, 0.012);
    add(rig.head, Paint.WHITE, Decal.onBall(badge, SKULL));
    add(rig.head, Paint.RED, Decal.onBall(Decal.oval(0.08, 0.07, 6).at(0, 0.68, 0.04), SKULL));
  }

  private void eyes() {
    Shape glare =
        Decal.polygon(
            -0.24, -0.1, -0.1, -0.17, 0.1, -0.17, 0.24, -0.08, 0.3, 0.06, 0.28, 0.22, 0.02, 0.14,
            -0.25, 0.02);
    add(rig.head, Paint.INK, roundEyes(glare.scaled(1.2, 1.28, 1), 0.032));
    add(rig.head, Paint.WHITE, roundEyes(glare, 0.044));
    add(rig.pupils, Paint.INK, roundEyes(Decal.oval(0.09, 0.105, 10).at(-0.05, -0.01, 0), 0.054));
    add(rig.pupils, Paint.WHITE, roundEyes(Decal.oval(0.028, 0.028, 6).at(-0.03, 0.03, 0), 0.06));
  }

  private void horns() {
    add(rig.head, Paint.CREAM, horn(0).pairedX());
    add(rig.head, InkLine.COLOUR, InkLine.insideOut(horn(InkLine.WIDTH)).pairedX());
    add(
        rig.head,
        Paint.RED,
        torus(0.16, 0.04, 8, 4).pointing(1, 0.2, 0.1).at(0.52, 0.24, -0.07).pairedX());
    add(
        rig.head,
        Paint.FUR,
        ellipsoid(0.2, 0.1, 0.06, 6).turnedZ(-20).at(0.64, -0.04, -0.1).pairedX());
    for (int lock = 0; lock < 3; lock++) {
      Shape tuft = point(0.15, 0.3 - 0.03 * lock, 5).pointing(0, 1, -0.2 - 0.6 * lock);
      add(rig.head, Paint.MANE, tuft.at(0, 0.42 - 0.03 * lock, -0.1 - 0.12 * lock));
    }
  }

  private static Shape horn(double thicker) {
    return Tube.from(0.42, 0.24, -0.08, 0.16 + thicker)
        .to(0.72, 0.28, -0.04, 0.135 + thicker)
        .to(0.85, 0.46, 0.02, 0.085 + thicker)
        .to(0.78, 0.67, 0.08, 0.012 + thicker)
        .shape(7, 2);
  }

  private void snout() {
    add(rig.head, Paint.TAN, pebble(0.35, 0.17, 0.32, 12).at(0, -0.2, 0.42));
    add(rig.head, 0x7A3B34, pebble(0.22, 0.11, 0.12, 10).at(0, -0.13, 0.67));
    add(
        rig.head,
        Paint.INK,
        ellipsoid(0.06, 0.04, 0.04, 6).turnedZ(30).at(0.11, -0.11, 0.76).pairedX());
    add(rig.head, Paint.GOLD, torus(0.1, 0.03, 10, 5).turnedX(75).at(0, -0.24, 0.8));
    add(rig.head, MOUTH, pebble(0.33, 0.13, 0.3, 10).at(0, -0.4, 0.33));
    // A row of gritted teeth, which rises at the ends into a grin.
    for (int tooth = -3; tooth <= 3; tooth++) {
      Shape block = box(0.115, 0.14, 0.08).at(0, -0.41 + 0.004 * tooth * tooth, 0.31);
      add(rig.head, Paint.WHITE, block.turnedY(24 * tooth).at(0, 0, 0.35));
    }
  }

  private void jaw() {
    // The throat fills the gap when he roars, and the dark chin stands out from his chest.
    add(rig.jaw, MOUTH, pebble(0.31, 0.2, 0.24, 8).at(0, -0.38, 0.3));
    add(rig.jaw, Paint.MANE, pebble(0.36, 0.11, 0.34, 10).at(0, -0.56, 0.36));
    add(rig.jaw, Paint.PINK, ellipsoid(0.15, 0.05, 0.18, 8).at(0, -0.46, 0.46));
    add(rig.jaw, Paint.MANE, point(0.17, 0.28, 5).pointing(0, -1, 0.7).at(0, -0.6, 0.5));
    add(
        rig.jaw,
        Paint.MANE,
        point(0.13, 0.2, 5).pointing(0.4, -1, 0.5).at(0.18, -0.6, 0.44).pairedX());
    add(
        rig.head,
        Paint.MANE,
        point(0.19, 0.36, 5).pointing(0.8, -1, 0).at(0.32, -0.27, 0.05).pairedX());
  }

  private void daze() {
    Shape cross = box(0.32, 0.07, 0.02).turnedZ(40).pairedX();
    add(rig.crosses, Paint.INK, roundEyes(cross, 0.06).scaled(CROSSES_SHRUNK));
    for (int turn = 0; turn < 360; turn += 90) {
      add(
          rig.stars,
          Paint.GOLD,
          star(0.22, 0.12).turnedY(45).at(0, 0.9, 0.75).turnedY(turn).scaled(STARS_SHRUNK));
    }
  }

  /** Lays a mark on each eye, this far above the mask. Its +X is toward the ear. */
  private static Shape roundEyes(Shape mark, double lift) {
    return Decal.onBall(mark.at(0.41, 0.22, lift), SKULL).pairedX();
  }

  private void add(Joint joint, int colour, Shape shape) {
    toy.add(joint, colour, shape.turnedY(90).at(rig.pupils.position()));
  }
}
