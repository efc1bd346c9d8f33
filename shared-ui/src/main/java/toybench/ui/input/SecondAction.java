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
    return switch (action) {
      case CommonAction.UP -> SECOND_UP;
      case CommonAction.LEFT -> SECOND_LEFT;
      case CommonAction.DOWN -> SECOND_DOWN;
      case CommonAction.RIGHT -> SECOND_RIGHT;
      default -> action;
    };
  }
}
