package toybench.editors.level.edit;

/** What a press on the map does. */
public enum Tool {
  SELECT,
  /** Paints the palette's tile, or places its entity. */
  PENCIL,
  LINE,
  RECTANGLE,
  FILL,
  ERASER,
  PICKER,
  /** Puts down what was last copied. */
  STAMP,
  PAN;

  /** Whether it paints the palette's tile. */
  public boolean paints() {
    return this == PENCIL || this == LINE || this == RECTANGLE || this == FILL;
  }
}
