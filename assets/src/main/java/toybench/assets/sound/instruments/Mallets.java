package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Wave;

/**
 * Struck bars and rods, each a few ringing modes and a knock. They ring out however long a note is
 * held. Each method is an {@link Instrument}.
 */
public final class Mallets {
  private Mallets() {}

  /** Its bars are carved so that the overtones lie at 4 and 10 times the note. */
  public static Wave marimba(double hertz, double held) {
    double ring = Math.clamp(18 / Math.sqrt(hertz), 0.35, 1.3);
    return Wave.ping(hertz, ring)
        .plus(Wave.ping(hertz * 4, ring / 3), 0.42)
        .plus(Wave.ping(hertz * 9.9, ring / 9), 0.14)
        .plus(Wave.burst(1500, 1, 0.025, (long) hertz), 0.5);
  }

  /** Hard sticks on rosewood, whose overtones lie at 3 and 6 times the note. */
  public static Wave xylophone(double hertz, double held) {
    double ring = Math.clamp(14 / Math.sqrt(hertz), 0.25, 0.6);
    return Wave.ping(hertz, ring)
        .plus(Wave.ping(hertz * 3, ring / 2.5), 0.45)
        .plus(Wave.ping(hertz * 6.1, ring / 6), 0.15)
        .plus(Wave.burst(2800, 1, 0.018, (long) hertz), 0.7);
  }

  /** A rod held at one end, with its sour overtone, a slow beat and the clack of the key. */
  public static Wave toyPiano(double hertz, double held) {
    return Wave.ping(hertz, 1)
        .plus(Wave.ping(hertz * 1.005, 0.8), 0.35)
        .plus(Wave.ping(hertz * 2.01, 0.4), 0.25)
        .plus(Wave.ping(hertz * 6.27, 0.3), 0.26)
        .plus(Wave.burst(750, 2, 0.04, (long) hertz), 1.2);
  }

  /** A steel tooth that a pin lets go: a pure note, its twin a shade sharp, and a glint. */
  public static Wave musicBox(double hertz, double held) {
    double ring = Math.clamp(48 / Math.sqrt(hertz), 0.9, 2);
    return Wave.ping(hertz, ring)
        .plus(Wave.ping(hertz * 1.002, ring), 0.4)
        .plus(Wave.ping(hertz * 2, ring / 2), 0.14)
        .plus(Wave.ping(hertz * 3, ring / 4), 0.07)
        .plus(Wave.ping(hertz * 6.27, 0.12), hertz < 2000 ? 0.2 : 0)
        .plus(Wave.burst(5200, 2, 0.012, (long) hertz), 0.5);
  }

  /** The music box with a finger on its comb, so that quick notes do not blur. */
  public static Wave dampedMusicBox(double hertz, double held) {
    return musicBox(hertz, held).shaped(Curve.settle(1, 0, 0.2));
  }

  public static Wave glockenspiel(double hertz, double held) {
    return Wave.ping(hertz, 1.1)
        .plus(Wave.ping(hertz * 2.76, 0.45), 0.28)
        .plus(Wave.ping(hertz * 5.4, 0.15), 0.12);
  }

  /** Glass: a pure note that beats slowly, under overtones that belong to no scale. */
  public static Wave glassBell(double hertz, double held) {
    return Wave.ping(hertz, 1.7)
        .plus(Wave.ping(hertz + 1.7, 1.4), 0.35)
        .plus(Wave.ping(hertz * 2.32, 0.9), 0.2)
        .plus(Wave.ping(hertz * 4.25, 0.35), 0.1);
  }

  /** A hammer on a block of steel, whose modes lie too close together to make a note. */
  public static Wave anvil(double hertz, double held) {
    return Wave.ping(hertz, 0.32)
        .plus(Wave.ping(hertz * 1.47, 0.4), 0.8)
        .plus(Wave.ping(hertz * 2.09, 0.28), 0.7)
        .plus(Wave.ping(hertz * 2.56, 0.22), 0.6)
        .plus(Wave.ping(hertz * 3.93, 0.14), 0.45)
        .plus(Wave.burst(hertz * 4, 0.8, 0.04, (long) hertz), 2);
  }

  public static Wave woodBlock(double hertz, double held) {
    return Wave.ping(hertz, 0.1)
        .plus(Wave.ping(hertz * 1.58, 0.05), 0.5)
        .plus(Wave.ping(hertz * 2.71, 0.03), 0.3)
        .plus(Wave.burst(hertz * 2.5, 1, 0.012, (long) hertz), 0.7);
  }
}
