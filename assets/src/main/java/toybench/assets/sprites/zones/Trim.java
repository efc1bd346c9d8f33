package toybench.assets.sprites.zones;

import toybench.ui.pixel.Raster;

/**
 * The edges of a mass. Its sheet has a column for each tile across the stonework, and a row for
 * each way that a quarter of a tile can meet the air: at its top or bottom and its side, at its top
 * or bottom, at its side, and at its corner alone. Each frame is a tile with a margin for what
 * overhangs.
 *
 * @param rough whether it is rock, with bumps and worn corners
 */
record Trim(Ramp ramp, Cap cap, boolean rough) {
  private static final int TILE = 14;
  private static final int MARGIN = 3;
  private static final int FRAME = TILE + 2 * MARGIN;
  private static final int VARIANTS = Stonework.SIDE / TILE;
  private static final String BUMPS = "00000110000000111000010000000011000001110000000110000100";

  Raster sheet() {
    Raster sheet = new Raster(FRAME * VARIANTS, FRAME * 4);
    for (int variant = 0; variant < VARIANTS; variant++) {
      int start = variant * TILE;
      sheet.draw(edges(start, true, true), variant * FRAME, 0);
      sheet.draw(edges(start, true, false), variant * FRAME, FRAME);
      sheet.draw(edges(start, false, true), variant * FRAME, 2 * FRAME);
      sheet.draw(nooks(start), variant * FRAME, 3 * FRAME);
    }
    return sheet;
  }

  private Raster edges(int start, boolean level, boolean upright) {
    Raster frame = new Raster(FRAME, FRAME);
    for (int y = 0; y < TILE; y++) {
      for (int x = 0; x < TILE; x++) {
        boolean left = x < TILE / 2;
        boolean upper = y < TILE / 2;
        int fromSide =
            upright ? Math.min(x, TILE - 1 - x) - bump(start + y + (left ? 0 : 20)) : TILE;
        int fromEnd = level ? Math.min(y, TILE - 1 - y) - (upper ? 0 : bump(start + x)) : TILE;
        int depth = Math.min(Math.min(fromSide, fromEnd), fromSide + fromEnd - (rough ? 2 : 1));
        int tone = fromEnd < fromSide ? (upper ? 6 : 3) : (left ? 6 : 5);
        if (depth == 0 || depth == 1) {
          frame.set(MARGIN + x, MARGIN + y, ramp.at(depth == 0 ? 0 : tone));
        }
      }
    }
    if (level) {
      addCap(frame, start, upright);
    }
    return frame;
  }

  private void addCap(Raster frame, int start, boolean ends) {
    for (int y = -MARGIN; y < TILE / 2; y++) {
      for (int x = 0; x < TILE; x++) {
        int colour = cap.at(start + x, y);
        frame.paint(MARGIN + x, MARGIN + y, colour);
        boolean overhangs = ends && y > 0 && y < 4 && colour >>> 24 == 0xff;
        if (overhangs && (x == 0 || x == TILE - 1)) {
          frame.set(MARGIN + (x == 0 ? -1 : TILE), MARGIN + y, cap.at(start + x, y + 1));
        }
      }
    }
  }

  /** Where a floor runs into a wall, its cap tapers off inside the wall. */
  private Raster nooks(int start) {
    Raster frame = new Raster(FRAME, FRAME);
    for (int y = 0; y < TILE; y++) {
      for (int x = 0; x < TILE; x++) {
        int fromSide = Math.min(x, TILE - 1 - x);
        int fromCorner = fromSide + Math.min(y, TILE - 1 - y);
        if (fromCorner < 2) {
          frame.set(MARGIN + x, MARGIN + y, ramp.at(fromCorner == 0 ? 0 : 3));
        }
        if (rough && fromCorner < 5 && y < TILE / 2) {
          frame.paint(MARGIN + x, MARGIN + y, cap.at(start + x, y + fromSide));
        }
      }
    }
    return frame;
  }

  private int bump(int along) {
    return rough ? BUMPS.charAt(along % BUMPS.length()) - '0' : 0;
  }
}
