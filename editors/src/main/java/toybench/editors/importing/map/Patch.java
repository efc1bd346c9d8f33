package toybench.editors.importing.map;

import toybench.engine.tiles.Area;

/** A rectangle of a layer's tiles. */
public final class Patch {
  private static final int TURN_BITS = 3;

  /** Is told of a tile. */
  public interface Visitor {
    void tile(int x, int y, int thing, Turn turn);
  }

  private final Area area;
  private final int[] codes;

  /** It starts empty. */
  public Patch(Area area) {
    this.area = area;
    codes = new int[area.width() * area.height()];
  }

  /** Puts a thing in a cell, counted row by row from the patch's corner. */
  public void set(int cell, int thing, Turn turn) {
    codes[cell] = (thing + 1) << TURN_BITS | turn.flips();
  }

  public void forEach(Visitor visitor) {
    for (int cell = 0; cell < codes.length; cell++) {
      int code = codes[cell];
      if (code != 0) {
        visitor.tile(
            area.x() + cell % area.width(),
            area.y() + cell / area.width(),
            (code >>> TURN_BITS) - 1,
            new Turn(code & ((1 << TURN_BITS) - 1), 0));
      }
    }
  }
}
