package toybench.assets.sound.synth;

/** A value that changes over the seconds of a sound: a loudness, a pitch or a filter's cutoff. */
public interface Curve {
  double at(double seconds);

  static Curve constant(double value) {
    return _ -> value;
  }

  /** Moves from one value toward another, quickly at first: 63% of the way after {@code time}. */
  static Curve settle(double from, double to, double time) {
    return t -> to + (from - to) * Math.exp(-t / time);
  }

  /** Something struck: rises to 1 in {@code attack}, and is 60 dB down {@code ring} later. */
  static Curve strike(double attack, double ring) {
    return t -> t < attack ? t / attack : Math.exp(-6.9 * (t - attack) / ring);
  }

  /**
   * Something blown or bowed: rises to 1, settles to {@code sustain}, and dies away once it has
   * been {@code held}.
   */
  static Curve adsr(double attack, double decay, double sustain, double held, double release) {
    Curve body = settle(1, sustain, decay);
    return t ->
        (t < attack ? ease(t / attack) : body.at(t - attack)) * ease(1 - (t - held) / release);
  }

  /** Eases through points given as time, value, time, value... and stays at the last. */
  static Curve through(double... points) {
    if (points.length == 0 || points.length % 2 != 0) {
      throw new IllegalArgumentException("A curve needs pairs of time and value");
    }
    return t -> {
      for (int i = 2; i < points.length; i += 2) {
        if (t < points[i]) {
          double share = ease((t - points[i - 2]) / (points[i] - points[i - 2]));
          return points[i - 1] + (points[i + 1] - points[i - 1]) * share;
        }
      }
      return points[points.length - 1];
    };
  }

  /** Swings round 1 by {@code depth}, in full after {@code onset}: vibrato, tremolo or a growl. */
  static Curve wobble(double hertz, double depth, double onset) {
    return t -> 1 + depth * ease(t / onset) * Math.sin(2 * Math.PI * hertz * t);
  }

  default Curve times(Curve other) {
    return t -> at(t) * other.at(t);
  }

  default Curve times(double factor) {
    return t -> at(t) * factor;
  }

  default Curve plus(double offset) {
    return t -> at(t) + offset;
  }

  /**
   * A value for each sample. Curves are slow, so one in eight is worked out, and lines join them.
   */
  default float[] sample(int length) {
    int stride = 8;
    float[] values = new float[length];
    double from = at(0);
    for (int start = 0; start < length; start += stride) {
      double to = at((start + stride) / (double) Wave.RATE);
      for (int i = 0; i < stride && start + i < length; i++) {
        values[start + i] = (float) (from + (to - from) * i / stride);
      }
      from = to;
    }
    return values;
  }

  private static double ease(double share) {
    double x = Math.clamp(share, 0, 1);
    return x * x * (3 - 2 * x);
  }
}
