package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Wave;

/** The shapes of a mouth, which turn a buzz into a voice. */
public enum Vowel {
  OO(330, 760, 2400),
  OH(500, 880, 2500),
  AH(820, 1250, 2700),
  EE(300, 2250, 3000);

  private static final double[] LEVELS = {1, 0.75, 0.35};

  private final double first;
  private final double second;
  private final double third;

  Vowel(double first, double second, double third) {
    this.first = first;
    this.second = second;
    this.third = third;
  }

  /**
   * Speaks a buzz through this vowel and another.
   *
   * @param blend 0 for this vowel, 1 for the other
   */
  public Wave toward(Vowel other, Curve blend, Wave buzz) {
    double[] from = {first, second, third};
    double[] to = {other.first, other.second, other.third};
    Wave voice = buzz.lowPass(400).times(0.2);
    for (int n = 0; n < LEVELS.length; n++) {
      Curve formant = blend.times(to[n] - from[n]).plus(from[n]);
      voice = voice.plus(buzz.bandPass(formant, 5 + 2 * n), LEVELS[n]);
    }
    return voice;
  }
}
