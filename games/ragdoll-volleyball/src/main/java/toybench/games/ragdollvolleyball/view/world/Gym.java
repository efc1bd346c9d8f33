package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Copies;
import toybench.ui.three.QuadMesh;

/** The hall round the court. Its back wall is one bay, repeated as far as the view reaches. */
final class Gym {
  /** Each side of the middle one, enough for a view eleven times as wide as it is high. */
  private static final int MOST_BAYS = 16;

  /**
   * In a view of fewer pixels, the scoreboard and the calls would lie across the sign's letters.
   */
  private static final double LEAST_HEIGHT_FOR_SIGN = 480;

  private final QuadMesh plates = new QuadMesh(2 * MOST_BAYS + 1, BackWall.light());
  private final Copies details = new Copies();
  private final Copies girders = new Copies();
  private final Copies sign = new Copies();
  private final Copies floor = new Copies();
  private final Copies sideWalls = new Copies();
  private final Copies fittings = new Copies();
  private final Copies galleries = new Copies();
  private final Copies lamps = new Copies();
  private final Crowd left;
  private final Crowd right;
  private double halfWidth;
  private double bayWidth;
  private int bays;
  private double clock;

  Gym(Layers layers) {
    layers
        .backdrop
        .getChildren()
        .addAll(plates.node(), details.node(), girders.node(), sign.node(), floor.node());
    layers.fittings.getChildren().addAll(fittings.node(), galleries.node(), lamps.node());
    layers.sideWalls.getChildren().add(sideWalls.node());
    left = new Crowd(Side.LEFT, layers.fittings);
    right = new Crowd(Side.RIGHT, layers.fittings);
    girders.setModel(BackWall.girder());
    sign.setModel(Parts.read("gym-sign"));
    lamps.setModel(Fittings.lamp());
  }

  void show(double newHalfWidth) {
    if (halfWidth == newHalfWidth) {
      return;
    }
    halfWidth = newHalfWidth;
    bayWidth = 2 * (halfWidth + Court.SPREAD * Court.BACK) / 3;
    bays = 0;
    floor.setModel(Court.floor(halfWidth));
    sideWalls.setModel(Court.sideWalls(halfWidth));
    details.setModel(BackWall.details(bayWidth));
    fittings.setModel(Fittings.common(bayWidth));
    galleries.setModel(Fittings.gallery(bayWidth));
    left.seat(bayWidth);
    right.seat(bayWidth);
  }

  Crowd crowd(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** When it is calm, the crowd keeps still. */
  void draw(Sight sight, boolean calm, double seconds) {
    int needed = Math.min(MOST_BAYS, (int) Math.ceil((sight.reach() + 0.2) / bayWidth - 0.5));
    if (needed != bays) {
      bays = needed;
      build();
    }
    sign.node().setVisible(sight.height() >= LEAST_HEIGHT_FOR_SIGN);
    clock += calm ? 0 : seconds;
    left.draw(bays, clock, seconds);
    right.draw(bays, clock, seconds);
  }

  private void build() {
    double top = BackWall.ROWS * BackWall.ROW;
    // Short of the picture's edges, where it would wrap round.
    double inset = 0.002;
    for (int bay = -bays; bay <= bays; bay++) {
      double x = bay * bayWidth;
      plates.corner(x - bayWidth / 2, 0, Court.BACK, 0, 1 - inset);
      plates.corner(x + bayWidth / 2, 0, Court.BACK, 1, 1 - inset);
      plates.corner(x + bayWidth / 2, top, Court.BACK, 1, inset);
      plates.corner(x - bayWidth / 2, top, Court.BACK, 0, inset);
      details.place(x, 0, Court.BACK, 0);
      girders.place(x - bayWidth / 2, 0, Court.BACK, 0);
      fittings.place(x, 0, Court.BACK, 0);
      // A side wall would cut a lamp on these two girders in half.
      if (bay != -1 && bay != 2) {
        lamps.place(x - bayWidth / 2, 0, Court.BACK, 0);
      }
      if (bay != 0) {
        galleries.place(x, 0, Court.BACK, 0).scale(Math.signum(bay), 1, 1);
      }
    }
    sign.place(0, 3.75, Court.BACK, 0).scale((float) Math.min(1, bayWidth / 3.6));
    floor.place(0, 0, 0, 0);
    sideWalls.place(0, 0, 0, 0);
    plates.finish();
    List.of(details, girders, fittings, lamps, galleries, sign, floor, sideWalls)
        .forEach(Copies::finish);
  }
}
