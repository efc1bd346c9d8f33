package toybench.games.monsterblock.view.world;

import java.util.stream.IntStream;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Rgb;

/** The paint on the slab, each coat drawn over the ones before it. */
final class Streets {
  /** From an avenue's centre line to its kerb. */
  static final double HALF_ROAD = 2.15;

  private static final double FOOTPATH = 0.85;
  private static final double KERB_HEIGHT = 0.11;
  private static final int STRIPES = 6;

  private final Tuning.CityPlan city;
  private final double thickness;
  private final ModelBuilder paint = new ModelBuilder();

  private Streets(Tuning.CityPlan city, double thickness) {
    this.thickness = thickness;
    this.city = city;
  }

  /** Coats of no thickness lie in one plane, and must be drawn with no depth test. */
  static Model model(Tuning.CityPlan city, double thickness) {
    Streets streets = new Streets(city, thickness);
    streets.rim();
    for (int row = 0; row < Layout.ROWS; row++) {
      for (int column = 0; column < Layout.ROWS; column++) {
        streets.pavement(streets.between(column), streets.between(row));
      }
      for (int avenue = 0; avenue <= Layout.ROWS; avenue++) {
        streets.laneMarks(avenue, row);
      }
    }
    streets.crossings();
    return streets.paint.build();
  }

  /** From a plot's centre to its kerb. */
  static double halfPlot(Tuning.CityPlan city) {
    return city.spacing() / 2 - HALF_ROAD;
  }

  private void coat(int number, int colour, Shape shape) {
    paint.add(colour, shape.at(0, number * thickness, 0));
  }

  private double between(int row) {
    return Layout.avenue(row, city) + city.spacing() / 2;
  }

  private void rim() {
    double edge = city.size() / 2;
    double lawn = Math.min(Layout.avenue(Layout.ROWS, city) + HALF_ROAD + FOOTPATH, edge - 0.5);
    double kerb = lawn - FOOTPATH;
    band(1, Paint.KERB, kerb + 0.05, 1.6, kerb - KERB_HEIGHT, 1.5);
    band(2, Paint.PAVEMENT, lawn + 0.05, 2.4, kerb, 1.6);
    band(3, Rgb.mix(Paint.GRASS, Paint.DARK_GREEN, 0.14), lawn + 0.2, 2.5, lawn, 2.4);
    band(4, Paint.GRASS, edge, Slab.CORNER, lawn + 0.14, 2.5);
  }

  private void band(
      int coat, int colour, double outer, double outerCorner, double inner, double corner) {
    coat(
        coat,
        colour,
        Flats.between(Flats.outline(outer, outerCorner, 0), Flats.outline(inner, corner, 0)));
  }

  private void pavement(double x, double z) {
    double half = halfPlot(city);
    // A dark edge toward the viewer passes for a kerb, and leaves the ground flat for shadows.
    Shape kerb =
        Flats.between(Flats.outline(half + 0.03, 0.8, 0), Flats.outline(half - 0.3, 0.5, 0));
    coat(1, Paint.KERB, kerb.at(x + KERB_HEIGHT * 0.7, 0, z + KERB_HEIGHT * 0.7));
    coat(2, Paint.TRIM, kerb.at(x, 0, z));
    coat(3, Paint.PAVEMENT, Flats.rounded(half - 0.13, 0.65).at(x, 0, z));
    for (int joint = -2; joint <= 2; joint++) {
      Shape line = Flats.tile(0.05, 2 * half - 0.3).at(joint * half / 3, 0, 0);
      coat(4, Paint.PAVING_JOINT, line.plus(line.turnedY(90)).at(x, 0, z));
    }
  }

  private void laneMarks(int avenue, int row) {
    double across = Layout.avenue(avenue, city);
    int each = Math.max(0, (int) ((halfPlot(city) - 1.4) / 1.3));
    for (int dash = -each; dash <= each; dash++) {
      Shape mark = Flats.tile(0.14, 0.72).at(across, 0, between(row) + 1.3 * dash);
      coat(1, Paint.ROAD_MARK, mark.plus(mark.turnedY(90)));
    }
    if ((avenue + 2 * row) % 3 == 0) {
      double turn = 90 * (row % 2);
      Shape cover = Flats.rounded(0.34, 0.34).at(across - 0.95, 0, between(row) + 1.2);
      Shape lid = Flats.rounded(0.25, 0.25).at(across - 0.95, 0, between(row) + 1.2);
      coat(2, Paint.KERB, cover.turnedY(turn));
      coat(3, Rgb.mix(Paint.KERB, Paint.ROAD, 0.55), lid.turnedY(turn));
    }
  }

  /** The central junction has a crossing on each arm and one across; every other has two. */
  private void crossings() {
    int middle = Layout.ROWS / 2;
    for (int row = 0; row <= Layout.ROWS; row++) {
      for (int column = row % 2; column <= Layout.ROWS; column += 2) {
        double x = Layout.avenue(column, city);
        double z = Layout.avenue(row, city);
        boolean central = row == middle && column == middle;
        if (central || row < Layout.ROWS) {
          coat(1, Paint.ROAD_MARK, zebra().at(x, 0, z));
        }
        if (central || column > 0) {
          coat(1, Paint.ROAD_MARK, zebra().turnedY(-90).at(x, 0, z));
        }
      }
    }
    coat(1, Paint.ROAD_MARK, zebra().plus(zebra().turnedY(-90)).turnedY(180));
    for (int stripe = -3; stripe <= 3; stripe++) {
      coat(1, Paint.ROAD_MARK, Flats.tile(1.3, 0.34).at(0, 0, 0.64 * stripe).turnedY(-45));
    }
  }

  private static Shape zebra() {
    return IntStream.range(0, STRIPES)
        .mapToObj(stripe -> (stripe - (STRIPES - 1) / 2.0) * 0.64)
        .map(across -> Flats.tile(0.36, 1.05).at(across, 0, HALF_ROAD + 0.75))
        .reduce(Shape::plus)
        .orElseThrow();
  }
}
