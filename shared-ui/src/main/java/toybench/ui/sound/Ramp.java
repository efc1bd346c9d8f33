package toybench.ui.sound;

/** A gain that moves to its target in a straight line, because a jump would click. */
final class Ramp {
  private float value;
  private float target;
  private float step;

  Ramp(double value) {
    moveTo(value, 0);
  }

  void moveTo(double gain, double seconds) {
    target = (float) gain;
    if (seconds == 0) {
      value = target;
    } else {
      // The floor keeps a tiny move from being lost in the rounding of floats.
      step = (float) Math.max(1e-6, Math.abs(target - value) / (seconds * Mixer.RATE));
    }
  }

  /** Advances by one frame. */
  float next() {
    if (value != target) {
      value = value < target ? Math.min(target, value + step) : Math.max(target, value - step);
    }
    return value;
  }

  float value() {
    return value;
  }
}
