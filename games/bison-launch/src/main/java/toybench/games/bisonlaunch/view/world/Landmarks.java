package toybench.games.bisonlaunch.view.world;

import java.util.List;
import javafx.scene.Node;
import toybench.ui.three.Copies;
import toybench.ui.three.Lens;
import toybench.ui.three.Stamps;
import toybench.ui.three.Wash;

/** What has a fixed place on the road: the ring, the distance posts and the best distance. */
final class Landmarks {
  private static final int POSTS_EVERY = 100;
  private static final double VERGE = -6;

  /**
   * How far the best distance's board is below the road's middle on the screen, and how far toward
   * the viewer. There no coin or speed line crosses its digits, and it hides nothing on the track.
   */
  private static final double BOARD_BELOW = 2.25;

  private static final double BOARD_NEARER = 125;

  private final Director view;
  private final Stamps stamps;
  private final Wash boards;
  private final Copies ring = Baked.copies("ring");
  private final Copies flag = Baked.copies("flag");
  private long best;

  Landmarks(Director view, Stamps stamps, Lens lens) {
    this.view = view;
    this.stamps = stamps;
    boards = new Wash(128, lens);
  }

  List<Node> lit() {
    return List.of(ring.node(), flag.node());
  }

  /** It has to be drawn before the stamps. */
  Node boards() {
    return boards.node();
  }

  void setBest(long metres) {
    best = metres;
  }

  void draw() {
    if (view.sees(0, 8)) {
      ring.place(-view.origin(), 0, 0, 0);
      stamps.flat(Sheet.SHADOW, -view.origin(), 0, 0, 6, 4.6);
    }
    long first = Math.max(1, (long) (view.origin() + view.left()) / POSTS_EVERY);
    for (long at = first * POSTS_EVERY; at - view.origin() < view.right() + 8; at += POSTS_EVERY) {
      if (view.sees((double) at, 8) && (best == 0 || Math.abs(at - best) > 8)) {
        double x = at - view.origin();
        boards.paint(0xFFF8F0).at(x, 1.6, VERGE - 0.3).bar(-0.13, 0.13, 3.2);
        board(at, x, 3.7, VERGE, 0x1C9A78, 0.62);
      }
    }
    if (best > 0 && view.sees((double) best, 10)) {
      markBest(best - view.origin());
    }
    ring.finish();
    flag.finish();
    boards.finish();
  }

  private void markBest(double x) {
    flag.place(x, 0, VERGE, 0).scale(1.25f);
    for (int square = 0; square < 12; square++) {
      int row = square / 2;
      boards
          .paint((row + square) % 2 == 0 ? 0xFFFFFF : 0x1E1226)
          .at(x + 0.7 * (square % 2 - 0.5), 0, 1.5 * (row - 2.5));
      boards.ray(0, -0.75, 0.7, 1, 0.75, 0.7, 1);
    }
    boards.paint(0xFFF27A).at(x, 0, VERGE - 1).wall(0.8, 2 * view.height(), 0.45);
    stamps.upright(Sheet.CROWN, x, 9.2, VERGE + 0.6, 1.4, 0);
    double y = BOARD_NEARER * Director.TO_VIEWER.y() - BOARD_BELOW / Math.cos(Director.TILT);
    board(best, x, y, BOARD_NEARER * Director.TO_VIEWER.z(), 0xE0247A, 0.75);
  }

  private void board(long metres, double x, double y, double z, int colour, double size) {
    String digits = Long.toString(metres);
    double pitch = 1.2 * size;
    double half = pitch * (digits.length() + 1.5) / 2;
    boards.paint(0xFFF8F0).at(x, y, z).bar(-half - 0.45, half + 0.45, 2 * size + 0.55);
    boards.paint(colour).at(x, y + 0.025, z + 0.1).bar(-half - 0.3, half + 0.3, 2 * size + 0.25);
    for (int place = 0; place <= digits.length(); place++) {
      boolean unit = place == digits.length();
      double along = x - half + pitch * (place + (unit ? 0.8 : 0.5));
      // Each is a little nearer than the last, which it overlaps.
      double nearer = 0.3 + 0.02 * place;
      stamps.upright(
          unit ? Sheet.METRES : digits.charAt(place) - '0',
          along,
          y + nearer * Director.TO_VIEWER.y(),
          z + nearer,
          size,
          0);
    }
  }
}
