package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.PINK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.WOOD;
import static toybench.games.mousehouse.view.props.Colours.darker;

/** Something flat on a wall, with its size and the height of its underside. */
enum Hanging {
  DOOR(20, 44, 0),
  WINDOW(30, 22, 23),
  MOUSE_HOLE(3, 2.8, 0),
  LANDSCAPE(15, 11, 29),
  WALL_CLOCK(9, 9, 33),
  PORTRAIT(10, 12.5, 27),
  SOCKET(4.4, 2.8, 4.5);

  /** A wall lower than this has smaller hangings. */
  static final double FULL_HEIGHT = 52;

  private final double width;
  private final double height;
  private final double sill;

  Hanging(double width, double height, double sill) {
    this.width = width;
    this.height = height;
    this.sill = sill;
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }

  double sill() {
    return sill;
  }

  void draw(Panel on) {
    switch (this) {
      case DOOR -> door(on);
      case WINDOW -> window(on);
      case MOUSE_HOLE -> {
        arch(on, WOOD);
        arch(on.part(0.12, 0, 0.88, 0.88), INK);
      }
      case LANDSCAPE -> Motifs.landscape(on.framed(GOLD, 0.7, WHITE).inset(0.7));
      case WALL_CLOCK -> Motifs.clockFace(on, RED);
      case PORTRAIT ->
          Motifs.cat(on.framed(BROWN, 0.7, CREAM).inset(0.6).oval(PINK).square(0.75), SLATE);
      case SOCKET -> {
        for (Panel outlet : on.rounded(WHITE).inset(0.3).grid(2, 1)) {
          outlet.part(0.25, 0.3, 0.38, 0.7).fill(INK);
          outlet.part(0.62, 0.3, 0.75, 0.7).fill(INK);
        }
      }
    }
  }

  private static void door(Panel on) {
    Panel leaf = on.fill(WHITE).part(0.07, 0, 0.93, 0.968).framed(0xB9A684, 0.15, CREAM);
    for (Panel each : leaf.inset(1.6).grid(2, 3)) {
      each.inset(1).framed(0xDFC9A0, 0.35, 0xFFF7E4);
    }
    leaf.spot(0.92, 0.47, 1.8, 1.8).oval(GOLD);
  }

  private static void window(Panel on) {
    Panel glass = on.part(0.1, 0.04, 0.9, 0.94).fill(WHITE).inset(1);
    Motifs.landscape(glass);
    glass.across(0.485, 0.515).fill(WHITE);
    glass.band(0.48, 0.52).fill(WHITE);
    on.part(0.06, 0, 0.94, 0.05).fill(CREAM);
    for (double edge : new double[] {0, 1}) {
      double in = 1 - 2 * edge;
      on.polygon(
          RED,
          edge,
          0.96,
          edge + in * 0.24,
          0.96,
          edge + in * 0.18,
          0.58,
          edge + in * 0.09,
          0.36,
          edge,
          0.36);
      on.polygon(RED, edge, 0.32, edge + in * 0.09, 0.32, edge + in * 0.13, 0.02, edge, 0.02);
      on.polygon(
          darker(RED, 0.2), edge + in * 0.09, 0.96, edge + in * 0.13, 0.96, edge + in * 0.04, 0.36);
      on.polygon(GOLD, edge, 0.32, edge + in * 0.1, 0.32, edge + in * 0.1, 0.36, edge, 0.36);
    }
    on.band(0.96, 0.99).fill(BROWN);
  }

  private static void arch(Panel on, int colour) {
    on.polygon(
        colour, 0, 0, 1, 0, 1, 0.52, 0.92, 0.76, 0.74, 0.94, 0.5, 1, 0.26, 0.94, 0.08, 0.76, 0,
        0.52);
  }
}
