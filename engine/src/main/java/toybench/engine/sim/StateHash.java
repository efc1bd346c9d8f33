package toybench.engine.sim;

import java.util.HexFormat;

/** Folds a state into 64 bits, the same on every platform. It detects change, not forgery. */
public final class StateHash {
  private long state;

  public StateHash add(long value) {
    state = Dice.mix(state + Dice.GOLDEN_GAMMA + Dice.mix(value));
    return this;
  }

  public StateHash add(double value) {
    return add(Double.doubleToLongBits(value));
  }

  public StateHash add(boolean value) {
    return add(value ? 1L : 0L);
  }

  public StateHash add(Enum<?> value) {
    return add((long) value.ordinal());
  }

  public String hex() {
    return HexFormat.of().toHexDigits(state);
  }
}
