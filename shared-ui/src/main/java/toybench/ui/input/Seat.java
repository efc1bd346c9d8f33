package toybench.ui.input;

/** The two people who can share a machine. See {@link Controls#setTwoSeats}. */
public enum Seat {
  FIRST,
  SECOND;

  public Seat other() {
    return this == FIRST ? SECOND : FIRST;
  }
}
