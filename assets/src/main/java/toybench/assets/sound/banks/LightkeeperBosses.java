package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Vowel;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** Lightkeeper's bosses. A warning rises and a blow falls, so the two are never confused. */
final class LightkeeperBosses {
  private LightkeeperBosses() {}

  /** It wakes, over a drum and a tritone in the low brass. */
  static Stereo roar() {
    double seconds = 1.1;
    Wave roar =
        growl(seconds, Curve.through(0, 70, 0.25, 125, 0.65, 110, seconds, 58))
            .plus(Winds.trombone(hertz("D2"), 0.8), 0.2)
            .plus(Winds.trombone(hertz("Ab2"), 0.8), 0.2)
            .plus(Drums.tom(hertz("D2"), 0), 0.7);
    return Stereo.effect(roar, 0.12, -12);
  }

  /** Short enough to be over before the blow that it warns of. */
  static Stereo windup() {
    double seconds = 0.42;
    Curve pitch = Curve.through(0, hertz("D3"), seconds, hertz("A4"));
    Wave strain =
        Oscillator.SAW
            .play(seconds, pitch)
            .plus(Oscillator.SAW.play(seconds, pitch.times(1.41)), 0.6)
            .lowPass(pitch.times(5), 2.5)
            .shaped(Curve.wobble(22, 0.45, 0.01))
            .shaped(Curve.through(0, 0, 0.015, 0.5, 0.34, 1, 0.39, 0.1, seconds, 0));
    return Stereo.effect(strain, 0.05, -14);
  }

  static Stereo attack() {
    Wave swing = Winds.whoosh(0.34, 2400, 1000, 260).times(4).plus(Wave.thump(230, 65, 0.32), 0.8);
    return Stereo.effect(swing.driven(1.8), 0, -13);
  }

  /** Its armour rings, and it grunts. */
  static Stereo hit() {
    Wave blow =
        Wave.thump(300, 85, 0.24)
            .plus(Mallets.anvil(hertz("A5"), 0), 0.35)
            .plus(growl(0.26, Curve.settle(190, 105, 0.12)), 0.6, 0.04);
    return Stereo.effect(blow.driven(1.8), 0.04, -11);
  }

  /** A last groan, three crashes, and the pieces come down. */
  static Stereo down() {
    Wave fall =
        growl(1, Curve.through(0, 170, 1, 48))
            .plus(crash(0.3, 141), 0.9)
            .plus(crash(0.3, 142), 0.8, 0.26)
            .plus(crash(0.8, 143), 1.3, 0.62)
            .plus(LightkeeperWorld.rubble(16, 0.7, 144), 1, 0.72);
    return Stereo.effect(fall, 0.1, -11);
  }

  private static Wave growl(double seconds, Curve hertz) {
    Wave throat =
        Oscillator.SAW
            .play(seconds, hertz.times(Curve.wobble(23, 0.06, 0.01)))
            .plus(Oscillator.SAW.play(seconds, hertz.times(0.51)), 0.6)
            .plus(Wave.noise(seconds, 145), 0.7)
            .shaped(Curve.wobble(27, 0.5, 0.01));
    return Vowel.OO
        .toward(Vowel.AH, Curve.through(0, 0.2, seconds * 0.3, 1, seconds, 0), throat)
        .driven(4)
        .lowPass(3800)
        .shaped(Curve.adsr(0.04, 1, 0.9, seconds * 0.6, seconds * 0.4));
  }

  private static Wave crash(double ring, long seed) {
    Wave debris =
        Wave.noise(ring, seed)
            .lowPass(Curve.settle(4500, 400, ring / 5), 0.7)
            .shaped(Curve.strike(0.002, ring));
    return Wave.thump(190, 50, ring).plus(debris, 2).driven(2);
  }
}
