package toybench.assets.sound.instruments;

import java.util.Random;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** Many voices, no two alike in pitch or timing. */
public final class Crowd {
  private static final int VOICES = 22;
  private static final int CLAPS_A_SECOND = 45;

  private Crowd() {}

  /** "Yeah!", with applause and somebody whistling. */
  public static Wave cheer(double seconds) {
    Curve rise = Curve.through(0, 0.85, 0.25, 1.3, seconds, 1.05);
    Wave shout = Vowel.EE.toward(Vowel.AH, Curve.through(0, 0.4, 0.2, 1), throats(seconds, rise));
    return shout
        .atLoudness(0)
        .plus(applause(seconds).atLoudness(-5), 1)
        .plus(Winds.slideWhistle(1700, 2700, 0.3).atLoudness(-10), 1, 0.25)
        .shaped(Curve.through(0, 0.25, 0.15, 1, seconds * 0.4, 0.85, seconds, 0));
  }

  /** "Ooh", which rises in hope and sinks. */
  public static Wave groan(double seconds) {
    Curve sink = Curve.through(0, 0.9, 0.25, 1.1, seconds, 0.65);
    return Vowel.OH
        .toward(Vowel.OO, Curve.through(0, 0.3, seconds / 2, 1), throats(seconds, sink))
        .shaped(Curve.through(0, 0.3, 0.18, 1, seconds * 0.45, 0.8, seconds, 0));
  }

  private static Wave throats(double seconds, Curve contour) {
    Random random = new Random(7);
    Wave throats = Wave.noise(seconds, 7).lowPass(3500).times(1.5);
    for (int voice = 0; voice < VOICES; voice++) {
      double late = voice < 4 ? 0 : random.nextDouble(0.16);
      Curve pitch =
          contour
              .times(Curve.wobble(random.nextDouble(2, 7), 0.035, 0.1))
              .times(random.nextDouble(140, 400));
      Wave buzz = Oscillator.SAW.play(seconds - late, pitch).shaped(Curve.through(0, 0, 0.04, 1));
      throats = throats.plus(buzz, 1, late);
    }
    return throats;
  }

  private static Wave applause(double seconds) {
    Random random = new Random(8);
    Wave applause = Wave.SILENCE;
    for (int clap = 0; clap < seconds * CLAPS_A_SECOND; clap++) {
      Wave hands = Wave.burst(random.nextDouble(900, 2600), 1.3, 0.05, clap);
      applause =
          applause.plus(hands, random.nextDouble(0.4, 1), random.nextDouble(0.1, seconds - 0.05));
    }
    return applause;
  }
}
