package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/**
 * What shows where a mover goes: a press has its piston, and any other a dotted track. They keep
 * clear of the mover, so it may be drawn first or last.
 */
final class Guides {
  private static final int DARK = 0xff242232;
  private static final int STEEL = 0xff50566c;
  private static final int SHINE = 0xff94a0b4;
  private static final int DOT = 0x70ffffff;
  private static final int DOT_SHADOW = 0x70100818;
  private static final int ROD = 6;
  private static final int DOTS_A_TILE = 2;

  private Guides() {}

  static void draw(View view, Mover mover, int tick) {
    Raster frame = view.frame();
    if (!mover.range().overlaps(view.left(), view.top(), frame.width(), frame.height())) {
      return;
    }
    LevelSpec.Platform spec = mover.spec();
    // The mover is drawn somewhere between these two places.
    Box before = mover.at(tick - 1).moved(-view.left(), -view.top());
    Box now = mover.at(tick).moved(-view.left(), -view.top());
    if (spec.kind() == LevelSpec.PlatformKind.PRESS) {
      Box home =
          Box.ofTiles(spec.path().getFirst(), spec.width(), spec.height())
              .moved(-view.left(), -view.top());
      drawPiston(frame, home, before);
      drawPiston(frame, home, now);
    } else {
      for (int leg = 1; leg < spec.path().size(); leg++) {
        drawTrack(view, spec, leg, before.joined(now));
      }
    }
  }

  /** It spans the gap that the press has left behind it. One that has gone aslant has none. */
  private static void drawPiston(Raster frame, Box home, Box now) {
    if (now.x() == home.x()) {
      int top = now.y() > home.y() ? home.y() : now.bottom();
      int length = Math.abs(now.y() - home.y());
      int left = now.centreX() - ROD / 2;
      frame.fill(left, top, ROD, length, DARK);
      frame.fill(left + 1, top, ROD - 2, length, STEEL);
      frame.fill(left + 2, top, 1, length, SHINE);
    } else if (now.y() == home.y()) {
      int left = now.x() > home.x() ? home.x() : now.right();
      int length = Math.abs(now.x() - home.x());
      int top = now.centreY() - ROD / 2;
      frame.fill(left, top, length, ROD, DARK);
      frame.fill(left, top + 1, length, ROD - 2, STEEL);
      frame.fill(left, top + 2, length, 1, SHINE);
    }
  }

  private static void drawTrack(View view, LevelSpec.Platform spec, int leg, Box covered) {
    LevelSpec.Point from = spec.path().get(leg - 1);
    LevelSpec.Point to = spec.path().get(leg);
    int right = to.x() - from.x();
    int down = to.y() - from.y();
    int dots = Math.max(1, (int) (DOTS_A_TILE * Math.hypot(right, down)));
    int startX = view.x(from.x()) + spec.width() * Tile.SIZE / 2;
    int startY =
        view.y(from.y())
            + (spec.kind() == LevelSpec.PlatformKind.LEDGE ? 2 : spec.height() * Tile.SIZE / 2);
    for (int dot = 0; dot <= dots; dot++) {
      int x = startX + right * Tile.SIZE * dot / dots;
      int y = startY + down * Tile.SIZE * dot / dots;
      if (!covered.overlaps(x, y, 1, 2)) {
        view.frame().paint(x, y, DOT);
        view.frame().paint(x, y + 1, DOT_SHADOW);
      }
    }
  }
}
