package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** The noises of things that stretch and spring back. */
public final class Rubber {
  private Rubber() {}

  /** A twang that leaps up to its note and shudders there. */
  public static Wave boing(double hertz, double ring) {
    Curve shudder = Curve.wobble(19, 0.13, 0.04);
    Curve pitch = Curve.settle(0.5, 1, ring / 8).times(shudder).times(hertz);
    return Oscillator.SAW
        .play(ring, pitch)
        .lowPass(Curve.through(0, 2 * hertz, ring / 5, 6 * hertz, ring, 2 * hertz), 3)
        .plus(Oscillator.SINE.play(ring, pitch), 0.6)
        .shaped(Curve.strike(0.004, 2.6 * ring).times(Curve.through(ring / 2, 1, ring, 0)));
  }

  /** The reed of a toy that is trodden on. */
  public static Wave squeak(double fromHertz, double toHertz, double seconds) {
    return Oscillator.SAW
        .play(seconds, Curve.settle(fromHertz, toHertz, seconds / 3))
        .bandPass(2400, 1.2)
        .lowPass(6000)
        .shaped(Curve.through(0, 0, 0.01, 1, seconds / 2, 0.7, seconds, 0));
  }
}
