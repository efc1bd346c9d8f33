package toybench.ui.input;

/** The directions of the second seat, for a game that binds {@link ActionBinding#TWO_SEATS}. */
public enum SecondAction {
  SECOND_UP,
  SECOND_LEFT,
  SECOND_DOWN,
  SECOND_RIGHT;

  /**
   * What an action of the first seat is for the second: a direction is its own, the rest shared.
   */
  static Enum<?> matching(Enum<?> action) {
    if (!(action instanceof CommonAction common)) {
      return action;
    }
    return switch (common) {
      case UP -> SECOND_UP;
      case LEFT -> SECOND_LEFT;
      case DOWN -> SECOND_DOWN;
      case RIGHT -> SECOND_RIGHT;
      case PAUSE -> action;
    };
  }
}
