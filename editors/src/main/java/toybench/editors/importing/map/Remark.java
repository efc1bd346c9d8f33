package toybench.editors.importing.map;

/**
 * Something that an import left out or changed.
 *
 * @param subject what the map calls it
 * @param detail a value or a place, where the reason has one
 */
public record Remark(Reason reason, String subject, int count, String detail) {
  /** The words say each as {@code import.remark.REASON}. */
  public enum Reason {
    UNKNOWN(true),
    DECORATION(true),
    HIDDEN(true),
    DERIVED(true),
    UNWANTED(true),
    PICTURE(true),
    OUTSIDE(true),
    BURIED(true),
    SPARE(true),
    TOO_MANY(true),
    UNPLAYABLE(true),
    PROPERTY(true),
    BAD_VALUE(true),
    NO_TILESET(true),
    NO_TEMPLATE(true),
    NO_PROJECT(true),
    CLAMPED(false),
    UNPRICED(false),
    NOT_SQUARE(false),
    OFF_GRID(false),
    MOVED(false),
    START_ADDED(false),
    GOAL_ADDED(false),
    FLOOR_ADDED(false);

    private final boolean leftOut;

    Reason(boolean leftOut) {
      this.leftOut = leftOut;
    }

    /** Whether something is lost, as opposed to changed. */
    public boolean leftOut() {
      return leftOut;
    }
  }
}
