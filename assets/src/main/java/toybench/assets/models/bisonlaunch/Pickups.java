package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.torus;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** What is good to hit. Each looks the same from behind, so that it may spin. */
final class Pickups {
  private Pickups() {}

  static Model coin() {
    Shape rim =
        Outline.from(0.56, -0.07)
            .to(0.6, -0.14)
            .to(0.75, -0.12)
            .to(0.75, 0.12)
            .to(0.6, 0.14)
            .to(0.56, 0.07)
            .spun(18);
    return new ModelBuilder()
        .gloss(0.8)
        .add(Paint.GOLD, rim.turnedX(90))
        .add(Paint.AMBER, Decal.oval(0.58, 0.58, 18).at(0, 0, 0.07).pairedZ())
        .add(0xFFF07A, star(0.48, 0.28))
        .build();
  }

  /** A jerrycan of rocket fuel. */
  static Model can() {
    Shape flame =
        Outline.from(0, -0.42)
            .to(0.24, -0.33)
            .to(0.34, -0.1)
            .to(0.27, 0.22)
            .to(0.15, 0.08)
            .to(-0.02, 0.48)
            .to(-0.14, 0.14)
            .to(-0.25, 0.24)
            .to(-0.34, -0.1)
            .to(-0.24, -0.33)
            .extruded(1);
    Shape handle =
        Tube.from(-0.48, 0.5, 0, 0.08)
            .to(-0.42, 0.85, 0, 0.08)
            .to(0, 0.85, 0, 0.08)
            .to(0.1, 0.5, 0, 0.08)
            .shape(6, 2);
    return new ModelBuilder()
        .gloss(0.7)
        .add(Paint.RED, roundedBox(1.36, 1.55, 0.6, 0.18, 2).at(0, -0.2, 0).plus(handle))
        .add(Paint.STEEL, cylinder(0.13, 0.4, 8).turnedZ(-30).at(0.5, 0.62, 0))
        .add(Paint.GOLD, cylinder(0.2, 0.18, 8).turnedZ(-30).at(0.6, 0.8, 0))
        .add(Paint.CREAM, cylinder(0.54, 0.64, 14).turnedX(90).at(0, -0.2, 0))
        .add(0xFF6A13, flame.scaled(1, 1, 0.68).at(0, -0.2, 0))
        .add(Paint.GOLD, flame.scaled(0.5, 0.5, 0.72).at(0, -0.36, 0))
        .build();
  }

  /** A giant fizzy sweet in a twisted wrapper. */
  static Model sweet() {
    Shape pleats =
        Outline.from(0.16, 0.95)
            .to(0.3, 1.25)
            .to(0.72, 1.8)
            .to(0, 1.6)
            .spun(16)
            .warped(point -> {
              double angle = StrictMath.atan2(point.z, point.x);
              double pleat = 1 + 0.16 * StrictMath.cos(8 * angle);
              point.mul(pleat, 1, pleat).add(0, 0.4 * (pleat - 1) * (point.y - 0.95), 0);
            })
            .creased(20);
    Shape bolt =
        Outline.from(0.3, 0.72)
            .to(-0.46, -0.12)
            .to(-0.06, -0.12)
            .to(-0.3, -0.72)
            .to(0.46, 0.16)
            .to(0.06, 0.16)
            .extruded(1);
    ModelBuilder toy = new ModelBuilder().gloss(0.9);
    toy.add(Paint.PINK, ellipsoid(1.15, 1, 0.7, 18));
    toy.add(Paint.MINT, pleats.turnedZ(90).pairedX());
    toy.add(Paint.GOLD, torus(0.22, 0.1, 10, 5).turnedZ(90).at(1.14, 0, 0).pairedX());
    toy.add(
        Paint.WHITE,
        torus(0.67, 0.06, 18, 4).scaled(1, 1, 0.7).turnedZ(90).at(0.86, 0, 0).pairedX());
    toy.add(0x5A0F6B, cylinder(0.7, 1.42, 18).turnedX(90));
    toy.add(Paint.GOLD, bolt.scaled(1.05, 0.88, 1.5));
    return toy.build();
  }
}
