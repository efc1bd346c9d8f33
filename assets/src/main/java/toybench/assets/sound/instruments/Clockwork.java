package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** The insides of a tin toy. The tick and the spring are {@link Instrument}s. */
public final class Clockwork {
  private static final double HAMMER_SECONDS = 0.048;

  private Clockwork() {}

  /** An escapement: a tooth lands, and its wheel settles a moment later. */
  public static Wave tick(double hertz, double held) {
    Wave tooth =
        Wave.burst(hertz * 1.7, 3, 0.02, (long) hertz)
            .times(2.5)
            .plus(Wave.ping(hertz, 0.035), 0.6)
            .plus(Wave.ping(hertz * 2.43, 0.025), 0.35);
    return tooth.plus(tooth, 0.35, 0.011);
  }

  /** "Boing": the twang slides up to its note, and its shudder dies away. */
  public static Wave spring(double hertz, double held) {
    double seconds = held + 0.15;
    Curve shudder = t -> 1 + 0.16 * Math.exp(-4 * t / seconds) * Math.sin(2 * Math.PI * 24 * t);
    Curve pitch = Curve.settle(0.6, 1, 0.03).times(shudder).times(hertz);
    return Oscillator.SAW
        .play(seconds, pitch)
        .lowPass(pitch.times(3), 2.5)
        .shaped(Curve.strike(0.003, seconds * 1.3));
  }

  /** One turn of a key, whose clicks come closer and higher as the spring tightens. */
  public static Wave ratchet(int clicks, double seconds, double hertz) {
    Wave turn = Wave.SILENCE;
    for (int click = 0; click < clicks; click++) {
      double share = click / (double) clicks;
      Wave pawl = tick(hertz * (1 + 0.4 * share), 0);
      turn = turn.plus(pawl, 0.7 + 0.3 * share, seconds * share * (1.3 - 0.3 * share));
    }
    return turn;
  }

  /** A small steel dome, struck once. */
  public static Wave bell(double hertz, double ring) {
    return Wave.ping(hertz, ring)
        .plus(Wave.ping(hertz * 1.007, ring), 0.5)
        .plus(Wave.ping(hertz * 2.32, ring / 2), 0.4)
        .plus(Wave.ping(hertz * 4.1, ring / 5), 0.18);
  }

  /** An alarm clock's hammer, rattling between two bells. */
  public static Wave alarm(double lowHertz, double highHertz, double seconds) {
    Wave low = bell(lowHertz, 0.5).plus(tick(lowHertz, 0), 0.5);
    Wave high = bell(highHertz, 0.5).plus(tick(highHertz, 0), 0.5);
    Wave alarm = Wave.SILENCE;
    for (int blow = 0; blow * HAMMER_SECONDS < seconds; blow++) {
      alarm = alarm.plus(blow % 2 == 0 ? low : high, 1, blow * HAMMER_SECONDS);
    }
    return alarm;
  }
}
