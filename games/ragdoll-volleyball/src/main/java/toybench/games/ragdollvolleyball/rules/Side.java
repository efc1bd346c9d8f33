package toybench.games.ragdollvolleyball.rules;

/** A half of the court, and the athlete on it. */
public enum Side {
  LEFT,
  RIGHT;

  /** The sign of x on this half. */
  public int sign() {
    return this == LEFT ? -1 : 1;
  }

  public Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }

  public static Side of(double x) {
    return x < 0 ? LEFT : RIGHT;
  }
}
