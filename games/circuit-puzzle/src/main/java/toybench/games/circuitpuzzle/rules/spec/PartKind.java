package toybench.games.circuitpuzzle.rules.spec;

import java.util.Locale;

/** What a part is. Current returns through the board's ground, so most need no wire back. */
public enum PartKind {
  /** Its minus is on the ground. */
  BATTERY,
  GROUND,
  /** On, it joins its output to its input; off, to the ground. */
  SWITCH,
  /** Between its pin and the ground. */
  BULB,
  RESISTOR,
  AND,
  OR,
  NOT,
  /** With more than two inputs, it is on when an odd number are. */
  XOR;

  public boolean isGate() {
    return this == AND || this == OR || this == NOT || this == XOR;
  }

  /** A gate's output, with so many of its inputs on. */
  public boolean output(int on, int inputs) {
    return switch (this) {
      case AND -> on == inputs;
      case OR -> on > 0;
      case NOT -> on == 0;
      case XOR -> on % 2 == 1;
      default -> throw new IllegalStateException(this + " is not a gate");
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
