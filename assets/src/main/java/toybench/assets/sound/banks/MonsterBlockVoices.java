package toybench.assets.sound.banks;

import toybench.assets.sound.instruments.Vowel;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The three monsters, each about as fierce as a puppy. */
final class MonsterBlockVoices {
  private static final double LOUDNESS = -12;

  private MonsterBlockVoices() {}

  /** "Rrawr!" */
  static Stereo munch() {
    double seconds = 0.68;
    Curve pitch = Curve.through(0, 160, 0.18, 310, 0.36, 280, seconds, 150);
    Wave throat =
        Oscillator.SAW
            .play(seconds, pitch.times(Curve.wobble(31, 0.04, 0.01)))
            .plus(Oscillator.SAW.play(seconds, pitch.times(0.5)), 0.4)
            .plus(Wave.noise(seconds, 61), 0.3)
            .shaped(Curve.wobble(31, 0.5, 0.01));
    Curve jaw = Curve.through(0.03, 0, 0.17, 1, 0.38, 1, 0.62, 0.1);
    Wave roar = Vowel.OO.toward(Vowel.AH, jaw, throat).driven(2.5).lowPass(5500);
    return Stereo.effect(roar.shaped(Curve.adsr(0.05, 1, 0.9, 0.46, 0.22)), 0.16, LOUDNESS);
  }

  /** "Ooh, ooh, aah!" and two thumps of the chest. */
  static Stereo bongo() {
    Wave call =
        hoot(0.13, 215, Vowel.OH)
            .plus(hoot(0.13, 250, Vowel.OH), 1, 0.16)
            .plus(hoot(0.3, 390, Vowel.AH), 1.15, 0.33)
            .plus(Wave.thump(240, 150, 0.16), 1.6, 0.62)
            .plus(Wave.thump(210, 130, 0.2), 1.6, 0.73);
    return Stereo.effect(call, 0.16, LOUDNESS);
  }

  /** "Bee-dee-wow", with the clang of a ring modulator. */
  static Stereo bolt() {
    double seconds = 0.44;
    Curve pitch = Curve.through(0, 200, 0.12, 294, 0.26, 294, seconds, 440);
    Wave buzz = Oscillator.SAW.play(seconds, pitch).shaped(Curve.wobble(73, 1.2, 0.001));
    Wave word =
        Vowel.EE
            .toward(Vowel.AH, Curve.through(0, 0, 0.16, 1, 0.26, 1, seconds, 0.2), buzz)
            .shaped(Curve.adsr(0.015, 1, 1, 0.36, 0.08));
    Wave call = bleep(880).plus(bleep(1175), 1, 0.085).plus(word.atLoudness(-8), 1, 0.18);
    return Stereo.effect(call, 0.16, LOUDNESS);
  }

  private static Wave hoot(double seconds, double hertz, Vowel vowel) {
    Curve pitch = Curve.through(0, 0.72, seconds * 0.45, 1.05, seconds, 0.8).times(hertz);
    Wave throat = Oscillator.SAW.play(seconds, pitch).plus(Wave.noise(seconds, (long) hertz), 0.25);
    return Vowel.OO
        .toward(vowel, Curve.through(0, 0, seconds * 0.35, 1, seconds, 0.6), throat)
        .shaped(Curve.adsr(0.02, 1, 0.9, seconds * 0.6, seconds * 0.4))
        .atLoudness(-3);
  }

  private static Wave bleep(double hertz) {
    return Oscillator.SQUARE
        .play(0.07, hertz)
        .lowPass(3500)
        .shaped(Curve.adsr(0.004, 1, 1, 0.055, 0.015))
        .times(0.3);
  }
}
