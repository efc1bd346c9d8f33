package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.around;
import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.slab;
import static toybench.engine.model.kit.Shapes.box;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** The moulded rim round the mat, and the brass plate for each of its corners. */
final class Frame {
  private static final int CHERRY = 0x6F391F;
  private static final double INSIDE = 24.5;
  private static final double WIDTH = 1.7;
  private static final double HEIGHT = 0.85;
  private static final double PLATE_ARM = 5.2;

  private Frame() {}

  static Model detailed() {
    Shape side =
        mitred(
            Outline.from(0, 0)
                .to(0, 0.42)
                .to(0.1, 0.52)
                .to(0.3, 0.52)
                .to(0.34, 0.74)
                .to(0.5, HEIGHT)
                .to(1.4, HEIGHT)
                .to(1.62, 0.76)
                .to(WIDTH, 0.55)
                .to(WIDTH, 0));
    int sidePoints = side.points().size();
    float[] uvs = new float[2 * 4 * sidePoints];
    for (int vertex = 0; vertex < 4 * sidePoints; vertex++) {
      Vector3dc point = side.points().get(vertex % sidePoints);
      uvs[2 * vertex] = (float) (point.z() / 30);
      uvs[2 * vertex + 1] = (float) (0.05 + (point.x() - INSIDE + point.y() / 2) / 2.4);
    }
    Model rim = new ModelBuilder().add(CHERRY, around(side, 4)).build();
    return Refit.textured(rim, uvs, Timber.board(CHERRY, 512, 64), 0.4f);
  }

  static ModelBuilder simple() {
    Outline section = Outline.from(0, 0).to(0, HEIGHT).to(WIDTH, HEIGHT).to(WIDTH, 0);
    return new ModelBuilder().add(CHERRY, around(mitred(section), 4));
  }

  /** The plate for the far left corner, whose outer corner is at the origin. */
  static ModelBuilder plate() {
    Shape screw = dome(0.42, 0.24, 10);
    Shape slot = box(0.74, 0.1, 0.11).at(0, 0.2, 0);
    ModelBuilder plate =
        new ModelBuilder()
            .add(Paint.OLD_BRASS, slab(bracket(0), 1))
            .add(Paint.BRASS, slab(bracket(0.16), 0.12).at(0, 1, 0));
    for (Vector3dc place :
        List.of(
            new Vector3d(1.05, 1.12, 1.05),
            new Vector3d(4, 1.12, 0.95),
            new Vector3d(0.95, 1.12, 4))) {
      plate
          .add(Paint.OLD_BRASS, disc(0.56, 0.04, 12).at(place))
          .add(Paint.STEEL, screw.at(place))
          .add(Paint.INK, slot.turnedY(40 * place.x()).at(place));
    }
    return plate;
  }

  static ModelBuilder simplePlate() {
    return new ModelBuilder().add(Paint.BRASS, slab(bracket(0), 1.3));
  }

  /** An L with pointed ends, drawn this far inside its full size. */
  private static Outline bracket(double inset) {
    double near = inset;
    double far = WIDTH + 0.2 - inset;
    double middle = (near + far) / 2;
    double shoulder = PLATE_ARM - 0.6 - inset / 2;
    double tip = PLATE_ARM + 0.3 - 1.4 * inset;
    return Outline.from(near + 0.4, near)
        .to(shoulder, near)
        .to(tip, middle)
        .to(shoulder, far)
        .to(far + 0.25, far)
        .to(far, far + 0.25)
        .to(far, shoulder)
        .to(middle, tip)
        .to(near, shoulder)
        .to(near, near + 0.4);
  }

  /** The side at +X, with its ends cut at 45 degrees. */
  private static Shape mitred(Outline section) {
    return section.extruded(2).at(INSIDE, 0, 0).warped(point -> point.z *= point.x);
  }
}
