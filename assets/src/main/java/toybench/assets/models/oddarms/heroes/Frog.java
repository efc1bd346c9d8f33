package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.stroke;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Frog Fighter: red gloves, a champion's belt and a plaster from the last bout. */
final class Frog {
  static final int GREEN = 0x66DB3A;
  private static final int SPOT = 0x2FA23A;
  private static final int BELLY = 0xF3F7A8;

  private static final Vector3dc HIP = new Vector3d(0.3, 0.55, 0);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.72, 0),
          new HeroRig.Build(new Vector3d(0, 1.25, 0), new Vector3d(0.45, 1.08, 0), HIP));

  private Frog() {}

  static Model model() {
    Frog frog = new Frog();
    frog.head();
    frog.body();
    frog.legs();
    Gear.fists(frog.figure, GREEN, RED, new Vector3d(0.98, 1.16, 0.58));
    return frog.figure.build(Gait.HOP);
  }

  private void head() {
    Shape skull = pebble(0.86, 0.5, 0.62, 24).warped(point -> point.x *= 1 - 0.12 * point.y);
    Shape bulb = sphere(0.37, 16);
    Shape bulbs = bulb.at(0.45, 0.48, 0.2).pairedX();
    figure.head(GREEN, skull.plus(bulbs));
    Face eyes = new Face(figure, bulbs);
    eyes.wideEyes(0.45, 0.54, 0.24, WHITE);
    eyes.paint(SPOT, stroke(0.045, 0.26, 0.7, 0.42, 0.78, 0.58, 0.76).at(0, 0, 0.03).pairedX());
    Face face = new Face(figure, skull);
    face.grin(-0.02, 0.46, 0.26);
    face.cheeks(0.63, 0.04, PINK);
    face.paint(SPOT, oval(0.03, 0.035).at(0.08, 0.17, 0).pairedX());
    Shape strip = oval(0.19, 0.06);
    figure.head(
        CREAM, stuck(strip.turnedZ(35).plus(strip.turnedZ(-40).at(0, 0, 0.01)), skull, 150, 58));
    figure.head(SPOT, stuck(oval(0.14, 0.11), skull, 215, 30));
    figure.head(
        SPOT,
        stuck(oval(0.1, 0.08), skull, 160, 12)
            .plus(stuck(oval(0.09, 0.08), skull, 110, 12).pairedX()));
  }

  private void body() {
    Shape chest = ellipsoid(0.55, 0.55, 0.48, 16).at(0, 0.95, 0);
    figure.body(GREEN, chest);
    figure.body(BELLY, oval(0.34, 0.3).at(0, 1.0, 0).laidOn(chest, 0, 0, 1));
    figure.body(BLUE, pebble(0.54, 0.24, 0.46, 14).at(0, 0.6, 0));
    figure.body(WHITE, torus(0.51, 0.07, 16, 5).scaled(1, 1.4, 0.88).at(0, 0.76, 0));
    figure.body(GOLD, ellipsoid(0.25, 0.19, 0.08, 12).at(0, 0.76, 0.5));
    figure.body(RED, Features.star(0.12, 0.05).at(0, 0.76, 0.57));
  }

  private void legs() {
    figure.legs(BLUE, sphere(0.25, 10).at(0.36, 0.48, 0.04));
    figure.legs(
        GREEN, Tube.from(HIP, 0.15).to(0.52, 0.34, 0.14, 0.14).to(0.42, 0.12, 0, 0.11).shape(7, 2));
    for (int spread = -10; spread <= 54; spread += 32) {
      Shape toe = Tube.from(0, 0.1, 0, 0.08).to(0, 0.08, 0.3, 0.115).shape(8, 1);
      figure.legs(GREEN, toe.turnedY(spread).at(0.42, 0, 0));
    }
  }
}
