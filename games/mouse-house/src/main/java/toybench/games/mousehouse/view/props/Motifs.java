package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.DAYLIGHT;
import static toybench.games.mousehouse.view.props.Colours.GREEN;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;

/** Small pictures, each of which fills a square panel. */
final class Motifs {
  /** A, B, C, M, S, Z and U, each as one stroke. */
  private static final List<double[]> LETTERS =
      List.of(
          new double[] {0.15, 0.08, 0.5, 0.9, 0.85, 0.08, 0.75, 0.32, 0.3, 0.32},
          new double[] {
            0.25, 0.52, 0.6, 0.52, 0.74, 0.7, 0.6, 0.9, 0.25, 0.9, 0.25, 0.1, 0.64, 0.1, 0.8, 0.31,
            0.6, 0.52
          },
          new double[] {
            0.8, 0.78, 0.62, 0.9, 0.36, 0.88, 0.18, 0.64, 0.18, 0.36, 0.36, 0.12, 0.62, 0.1, 0.8,
            0.22
          },
          new double[] {0.14, 0.08, 0.16, 0.9, 0.5, 0.4, 0.84, 0.9, 0.86, 0.08},
          new double[] {0.76, 0.86, 0.38, 0.9, 0.22, 0.66, 0.78, 0.36, 0.62, 0.1, 0.22, 0.14},
          new double[] {0.2, 0.88, 0.8, 0.88, 0.2, 0.12, 0.8, 0.12},
          new double[] {0.2, 0.9, 0.2, 0.3, 0.36, 0.1, 0.64, 0.1, 0.8, 0.3, 0.8, 0.9});

  private Motifs() {}

  static void star(Panel on, int colour) {
    for (int point = 0; point < 5; point++) {
      double angle = 2 * Math.PI * point / 5;
      double half = Math.PI / 5;
      on.polygon(
          colour,
          0.5,
          0.5,
          x(angle - half, 0.24),
          y(angle - half, 0.24),
          x(angle, 0.52),
          y(angle, 0.52),
          x(angle + half, 0.24),
          y(angle + half, 0.24));
    }
  }

  static void heart(Panel on, int colour) {
    on.polygon(colour, 0.5, 0.05, 0.95, 0.55, 0.95, 0.78, 0.8, 0.92, 0.63, 0.9, 0.5, 0.75);
    on.polygon(colour, 0.5, 0.05, 0.05, 0.55, 0.05, 0.78, 0.2, 0.92, 0.37, 0.9, 0.5, 0.75);
  }

  static void diamond(Panel on, int colour) {
    on.polygon(colour, 0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5);
  }

  static void flower(Panel on, int petals, int middle) {
    for (int petal = 0; petal < 5; petal++) {
      double angle = 2 * Math.PI * petal / 5;
      on.polygon(
          petals,
          0.5,
          0.5,
          x(angle - 0.55, 0.36),
          y(angle - 0.55, 0.36),
          x(angle - 0.25, 0.5),
          y(angle - 0.25, 0.5),
          x(angle + 0.25, 0.5),
          y(angle + 0.25, 0.5),
          x(angle + 0.55, 0.36),
          y(angle + 0.55, 0.36));
    }
    on.dot(middle, 0.5, 0.5, 0.15);
  }

  /** One of a round of letters that starts A, B, C. */
  static void letter(Panel on, int colour, int index) {
    on.line(colour, 0.18, LETTERS.get(index % LETTERS.size()));
  }

  static void strawberry(Panel on) {
    on.polygon(RED, 0.5, 0, 0.78, 0.25, 0.9, 0.58, 0.75, 0.8, 0.25, 0.8, 0.1, 0.58, 0.22, 0.25);
    on.polygon(GREEN, 0.2, 0.8, 0.8, 0.8, 0.5, 1);
  }

  static void fish(Panel on, int colour) {
    on.polygon(colour, 0, 0.5, 0.2, 0.28, 0.48, 0.26, 0.75, 0.5, 0.48, 0.74, 0.2, 0.72);
    on.polygon(colour, 0.72, 0.5, 1, 0.26, 1, 0.74);
    diamond(on.part(0.16, 0.48, 0.28, 0.6), INK);
  }

  static void cat(Panel on, int fur) {
    on.polygon(fur, 0.08, 0.55, 0.12, 1, 0.45, 0.75).polygon(fur, 0.92, 0.55, 0.88, 1, 0.55, 0.75);
    on.band(0, 0.82).oval(fur);
    on.part(0.26, 0.4, 0.37, 0.58).fill(INK);
    on.part(0.63, 0.4, 0.74, 0.58).fill(INK);
    on.polygon(INK, 0.43, 0.35, 0.57, 0.35, 0.5, 0.27);
    on.polygon(WHITE, 0.32, 0.22, 0.68, 0.22, 0.58, 0.1, 0.42, 0.1);
  }

  /** A hill under the sun, which suits a panel of any shape. */
  static void landscape(Panel on) {
    on.fill(DAYLIGHT);
    on.part(0.6, 0.55, 0.95, 0.95).square(0.85).oval(YELLOW);
    on.polygon(lighter(GREEN, 0.35), 0.35, 0, 1, 0, 1, 0.3, 0.8, 0.4, 0.6, 0.32);
    on.polygon(GREEN, 0, 0, 0.75, 0, 0.45, 0.34, 0.22, 0.44, 0, 0.36);
    cloud(on.part(0.08, 0.58, 0.5, 0.92).square(1));
  }

  static void cloud(Panel on) {
    on.part(-0.2, 0.2, 1.2, 0.6).rounded(WHITE);
    on.dot(WHITE, 0.35, 0.58, 0.32).dot(WHITE, 0.75, 0.55, 0.22);
  }

  static void clockFace(Panel on, int rim) {
    on.oval(rim).square(0.86).oval(WHITE);
    for (int hour = 0; hour < 12; hour++) {
      double angle = Math.PI * hour / 6;
      double from = hour % 3 == 0 ? 0.3 : 0.35;
      on.line(INK, 0.03, x(angle, from), y(angle, from), x(angle, 0.38), y(angle, 0.38));
    }
    on.line(INK, 0.05, 0.35, 0.61, 0.5, 0.5).line(RED, 0.04, 0.5, 0.5, 0.73, 0.66);
  }

  /** Lines of writing. */
  static void writing(Panel on, int colour, int lines) {
    List<Panel> rows = on.grid(1, lines);
    for (int row = 0; row < lines; row++) {
      rows.get(row).part(0, 0.3, row % 3 == 0 ? 0.65 : 1, 0.7).fill(colour);
    }
  }

  /** A row of triangles that hang from the top of a panel. */
  static void teeth(Panel on, int colour, double each, int most) {
    on.columns(each, most).forEach(tooth -> tooth.polygon(colour, 0, 1, 0.5, 0, 1, 1));
  }

  /** Two slanting streaks of light. */
  static void glint(Panel on, int colour) {
    on.polygon(colour, 0, 0, 0.3, 0, 0.75, 1, 0.45, 1)
        .polygon(colour, 0.42, 0, 0.55, 0, 1, 1, 0.87, 1);
  }

  /** A place clockwise from twelve o'clock, in radians. */
  static double x(double angle, double radius) {
    return 0.5 + radius * Math.sin(angle);
  }

  static double y(double angle, double radius) {
    return 0.5 + radius * Math.cos(angle);
  }
}
