package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import java.util.Random;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stage;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** A wooden city coming down. Whatever has a pitch is in the music's key of D. */
final class MonsterBlockEffects {
  private MonsterBlockEffects() {}

  /** All air and no knock, so that a miss is never taken for a hit. */
  static Stereo swipe() {
    return Stereo.effect(Winds.whoosh(0.24, 700, 2800, 1100), 0.06, -16);
  }

  static Stereo hit() {
    Wave hit =
        Wave.thump(280, 95, 0.2)
            .plus(Wave.burst(2600, 0.7, 0.05, 11), 1.6)
            .plus(Mallets.woodBlock(410, 0), 0.7)
            .plus(gravel(0.22, 26, 12), 2.2)
            .driven(2.2)
            .lowPass(9000);
    return Stereo.effect(hit, 0.1, -11.5);
  }

  static Stereo collapse() {
    Wave fall =
        Wave.thump(190, 55, 0.5)
            .plus(rumble(1.3, 800, 21), 2.6)
            .plus(gravel(0.7, 60, 22), 1.5)
            .plus(Wave.thump(130, 50, 0.5), 0.7, 0.27)
            .driven(1.6);
    Stage stage = new Stage(2, 0.8).place(fall, 0, 1, 0, 0.14);
    tumbleBlocks(stage, 11, 0.07, 0.65, 23);
    return stage.record().asEffect(-10.5);
  }

  static Stereo stomp() {
    Wave ground = Oscillator.TRIANGLE.play(0.8, Curve.settle(110, 62, 0.15));
    Wave stomp =
        Wave.thump(210, 44, 0.85)
            .plus(ground.shaped(Curve.strike(0.01, 0.9).times(Curve.wobble(13, 0.7, 0.1))), 0.5)
            .plus(Wave.burst(750, 0.6, 0.3, 31), 3)
            .plus(Wave.thump(420, 190, 0.35), 0.6)
            .plus(rumble(0.9, 600, 32), 1.6)
            .driven(3)
            .lowPass(5000)
            .plus(gravel(0.45, 18, 33), 0.7, 0.16);
    return Stereo.effect(stomp, 0.2, -10);
  }

  static Stereo grab() {
    Wave pop =
        Oscillator.SINE.play(0.1, Curve.settle(240, 1050, 0.03)).shaped(Curve.strike(0.003, 0.14));
    return Stereo.effect(pop.plus(horn("D5", "F5", 0.09), 0.55, 0.08), 0.08, -13.5);
  }

  /** A whoosh and a slide whistle. */
  static Stereo toss() {
    Wave slide =
        Oscillator.TRIANGLE
            .play(0.42, Curve.through(0, 520, 0.26, 1400, 0.42, 1250))
            .shaped(Curve.through(0, 0, 0.04, 1, 0.2, 0.7, 0.42, 0));
    return Stereo.effect(Winds.whoosh(0.4, 400, 1900, 2600).plus(slide, 0.16), 0.12, -13.5);
  }

  /** A bang, and then a hubcap. */
  static Stereo blast() {
    Wave fire =
        Wave.noise(1, 41)
            .lowPass(Curve.settle(6500, 350, 0.11), 0.9)
            .shaped(Curve.strike(0.002, 1.1));
    Wave bang = Wave.thump(240, 50, 0.6).plus(fire, 2.6).driven(2.4).lowPass(9000);
    Wave hubcap =
        Wave.ping(1180, 0.3).plus(Wave.ping(1910, 0.25), 0.7).plus(Wave.ping(3170, 0.15), 0.5);
    Stage stage =
        new Stage(2, 0.9)
            .place(bang, 0, 1, 0, 0.2)
            .place(hubcap, 0.24, 0.13, 0.4, 0.3)
            .place(hubcap, 0.43, 0.08, 0.55, 0.3)
            .place(hubcap, 0.55, 0.05, 0.7, 0.3);
    tumbleBlocks(stage, 3, 0.15, 0.3, 42);
    return stage.record().asEffect(-10);
  }

  static Stereo step() {
    Wave step = Wave.thump(300, 135, 0.14).plus(Wave.burst(520, 0.9, 0.1, 51), 6).driven(1.8);
    return Stereo.effect(step.lowPass(1400), 0.04, -20);
  }

  static Stereo honk() {
    return Stereo.effect(horn("F4", "A4", 0.08).plus(horn("F4", "A4", 0.17), 1, 0.14), 0.12, -16);
  }

  /** D with its octave and fifth only, so that it sits well at whatever pitch it is played. */
  static Stereo combo() {
    Wave chime =
        Mallets.glockenspiel(hertz("A5"), 0)
            .shaped(Curve.settle(0.7, 0, 0.08))
            .plus(Mallets.glockenspiel(hertz("D6"), 0), 1, 0.055)
            .plus(Wave.ping(hertz("D7"), 0.5), 0.3, 0.055);
    return Stereo.effect(chime, 0.2, -13);
  }

  /** "Wah-wah." */
  static Stereo comboLost() {
    Wave sigh =
        Winds.mutedTrumpet(hertz("F4"), 0.12)
            .plus(Winds.mutedTrumpet(hertz("D4"), 0.26), 0.9, 0.17);
    return Stereo.effect(sigh, 0.12, -16.5);
  }

  static Stereo denied() {
    Wave bump = Wave.thump(360, 294, 0.16).plus(Wave.thump(280, 220, 0.2), 1, 0.1);
    return Stereo.effect(bump.driven(1.8).lowPass(1500), 0.04, -17.5);
  }

  /** A spring winding up to a ding. */
  static Stereo ready() {
    Curve rise =
        Curve.through(0, hertz("D4"), 0.16, hertz("A5")).times(Curve.wobble(32, 0.04, 0.01));
    Wave spring =
        Oscillator.TRIANGLE
            .play(0.18, rise)
            .shaped(Curve.through(0, 0, 0.03, 0.6, 0.13, 1, 0.18, 0));
    return Stereo.effect(spring.plus(Mallets.toyPiano(hertz("A5"), 0), 0.9, 0.15), 0.18, -15);
  }

  static Stereo tick() {
    Wave tick = Mallets.woodBlock(hertz("A5"), 0).plus(Wave.ping(hertz("A6"), 0.22), 0.55);
    return Stereo.effect(tick.driven(1.5), 0.12, -14);
  }

  private static Wave rumble(double seconds, double hertz, long seed) {
    return Wave.noise(seconds, seed)
        .lowPass(Curve.settle(hertz, hertz / 5, seconds / 3), 1.1)
        .shaped(Curve.strike(0.03, seconds * 1.5).times(Curve.wobble(9, 0.35, 0.1)))
        .times(2);
  }

  /** Many tiny cracks, thinning out. */
  private static Wave gravel(double seconds, int grains, long seed) {
    Random random = new Random(seed);
    Wave gravel = Wave.SILENCE;
    for (int grain = 0; grain < grains; grain++) {
      double when = Math.pow(random.nextDouble(), 1.7);
      Wave crack = Wave.burst(700 + 2800 * random.nextDouble(), 2, 0.035, random.nextLong());
      gravel = gravel.plus(crack, Math.pow(0.1, when), when * seconds);
    }
    return gravel;
  }

  /** Blocks of many sizes land here and there, and each bounces lower and sooner. */
  private static void tumbleBlocks(Stage stage, int blocks, double first, double span, long seed) {
    Random random = new Random(seed);
    for (int block = 0; block < blocks; block++) {
      Wave knock = Mallets.woodBlock(380 * Math.pow(3.4, random.nextDouble()), 0);
      double pan = 1.4 * random.nextDouble() - 0.7;
      double when = first + span * (block + random.nextDouble()) / blocks;
      double flight = 0.1 + 0.1 * random.nextDouble();
      double gain = 0.42 - 0.2 * block / blocks;
      for (int bounce = 0; bounce < 4; bounce++) {
        stage.place(knock, when, gain, pan, 0.2);
        when += flight;
        flight *= 0.62;
        gain *= 0.52;
      }
    }
  }

  /** A toy car's two reeds. */
  private static Wave horn(String low, String high, double held) {
    double seconds = held + 0.03;
    Curve bend = Curve.settle(0.92, 1, 0.012);
    return Oscillator.SAW
        .play(seconds, bend.times(hertz(low)))
        .plus(Oscillator.SQUARE.play(seconds, bend.times(hertz(high))), 0.5)
        .boost(1900, 2, 2)
        .lowPass(3600)
        .shaped(Curve.adsr(0.008, 0.05, 0.85, held, 0.03));
  }
}
