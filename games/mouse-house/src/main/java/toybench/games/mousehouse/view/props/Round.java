package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The faces of an upright cylinder. Its side is unrolled, with the front in the middle. */
record Round(Panel top, Panel side) {
  /** Adds a cylinder as wide as a box to a sketch, with a lighter top. */
  static Round of(Sketch sketch, int colour, Box box) {
    double radius = box.width() / 2;
    int sides = sides(radius);
    double facet = 2 * radius * Math.sin(Math.PI / sides);
    List<Polygon> facets = new ArrayList<>();
    for (int side = 0; side < sides; side++) {
      facets.add(Polygon.rectangle(side * facet, 0, (side + 1) * facet, box.height()));
    }
    Mosaic wrapped =
        sketch.mosaic(
            (x, y, out) -> {
              double side = Math.floor(x / facet);
              return corner(side, sides)
                  .lerp(corner(side + 1, sides), x / facet - side)
                  .mul(radius + out)
                  .add(box.x(), box.bottom() + y, box.z());
            },
            facets);
    end(sketch, box, sides, -1).fill(colour);
    return new Round(
        end(sketch, box, sides, 1).fill(lighter(colour, 0.2)),
        new Panel(wrapped, 0, 0, sides * facet, box.height()).fill(colour));
  }

  /** Paints a ring's inside on the top, with its corners in line with the cylinder's. */
  Panel within(double share, int colour) {
    double radius = top.width() / 2;
    int sides = sides(radius);
    top.mosaic().paint(colour, Polygon.oval(0, 0, radius * share, radius * share, sides));
    return top.square(share);
  }

  static int sides(double radius) {
    return radius < 1 ? 8 : radius < 4 ? 16 : 24;
  }

  private static Vector3d corner(double index, int sides) {
    double angle = 2 * Math.PI * (index + 0.5) / sides;
    return new Vector3d(-Math.sin(angle), 0, -Math.cos(angle));
  }

  /** The top, facing 1, or the underside, facing -1. */
  private static Panel end(Sketch sketch, Box box, int sides, int facing) {
    double radius = box.width() / 2;
    Vector3d middle = new Vector3d(box.x(), facing > 0 ? box.top() : box.bottom(), box.z());
    Mosaic disc =
        sketch.mosaic(
            Mosaic.Mapping.plane(middle, new Vector3d(1, 0, 0), new Vector3d(0, 0, -facing)),
            List.of(Polygon.oval(0, 0, radius, radius, sides)));
    return new Panel(disc, -radius, -radius, 2 * radius, 2 * radius);
  }
}
