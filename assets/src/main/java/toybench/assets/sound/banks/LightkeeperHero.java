package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/**
 * What the hero of Lightkeeper does and suffers. Jumps, landings, coins and steps are heard all the
 * time, so they are short, round and nearly dry.
 */
final class LightkeeperHero {
  private static final double STEP_LOUDNESS = -27;

  private LightkeeperHero() {}

  static Stereo jump() {
    Wave hop = hop(hertz("D4"), hertz("D5")).plus(Winds.whoosh(0.09, 700, 1400, 2000), 0.4);
    return Stereo.effect(hop, 0, -22);
  }

  /** A scuff on the wall, and a higher hop. */
  static Stereo wallJump() {
    Wave kick = hop(hertz("A4"), hertz("A5")).plus(Wave.burst(1300, 1.2, 0.06, 101), 1.5);
    return Stereo.effect(kick, 0, -21.5);
  }

  static Stereo land() {
    Wave boots =
        Wave.thump(240, 115, 0.11).plus(Wave.burst(700, 0.8, 0.07, 102).lowPass(2000), 1.3);
    return Stereo.effect(boots, 0, -23);
  }

  static Stereo dash() {
    Wave rush = Winds.whoosh(0.22, 700, 2600, 1100).plus(Wave.thump(420, 190, 0.14), 0.16);
    return Stereo.effect(rush, 0, -18);
  }

  /** The first step of the theme's call. */
  static Stereo coin() {
    Wave chime = chime(hertz("A5"), 0.1).plus(chime(hertz("D6"), 0.26), 1, 0.045);
    return Stereo.effect(chime, 0, -22);
  }

  static Stereo heart() {
    Wave warmth =
        chime(hertz("F5"), 0.25)
            .plus(chime(hertz("A5"), 0.25), 1, 0.07)
            .plus(chime(hertz("C6"), 0.3), 1, 0.14)
            .plus(chime(hertz("F6"), 0.45), 0.8, 0.21);
    return Stereo.effect(warmth, 0, -16);
  }

  /** A blow, and two notes a semitone apart that wince downward. */
  static Stereo hurt() {
    double seconds = 0.26;
    Curve pitch = Curve.settle(620, 230, 0.09);
    Wave wince =
        Oscillator.SQUARE
            .play(seconds, pitch)
            .plus(Oscillator.SAW.play(seconds, pitch.times(1.06)), 1)
            .lowPass(2600)
            .shaped(Curve.strike(0.003, 0.45));
    Wave blow = Wave.thump(260, 90, 0.2).plus(Wave.burst(1800, 0.7, 0.07, 103), 1.5);
    return Stereo.effect(blow.plus(wince, 0.6).driven(1.6), 0.04, -12);
  }

  /** A whistle that drops out of hearing. */
  static Stereo fall() {
    double seconds = 0.55;
    Wave drop =
        Oscillator.TRIANGLE
            .play(seconds, Curve.settle(hertz("A5"), 140, 0.3).times(Curve.wobble(13, 0.03, 0.2)))
            .plus(Winds.whoosh(seconds, 1800, 1100, 300), 0.8)
            .shaped(Curve.through(0, 0, 0.02, 1, seconds, 0));
    return Stereo.effect(drop, 0, -16);
  }

  /** The lantern draws breath and catches. */
  static Stereo respawn() {
    Wave flame =
        Winds.whoosh(0.3, 400, 900, 2600)
            .plus(hop(hertz("D4"), hertz("A4")), 0.2)
            .plus(chime(hertz("D5"), 0.35), 0.3, 0.1)
            .plus(chime(hertz("A5"), 0.4), 0.3, 0.18);
    return Stereo.effect(flame, 0, -17);
  }

  /** Something gives underfoot, and the hero bounces off. */
  static Stereo stomp() {
    Wave squash = Wave.thump(380, 110, 0.16).plus(Wave.burst(1100, 1, 0.06, 104), 1.6).driven(2);
    return Stereo.effect(squash.plus(hop(hertz("G4"), hertz("G5")), 0.55, 0.05), 0.04, -14);
  }

  /** Leaves on soft earth. */
  static Stereo stepForest() {
    Wave leaves = Wave.burst(2100, 0.9, 0.06, 105).plus(Wave.burst(2900, 1, 0.05, 106), 0.6, 0.02);
    return step(Wave.thump(210, 140, 0.06).plus(leaves, 1.3));
  }

  /** Stone, and its slap off the wall. */
  static Stereo stepCave() {
    Wave tap = Wave.thump(400, 270, 0.05).plus(Wave.burst(1200, 2.5, 0.04, 107), 2);
    return step(tap.plus(tap.lowPass(1100), 0.25, 0.085));
  }

  /** A steel plate. */
  static Stereo stepFactory() {
    Wave plate = Mallets.anvil(hertz("A4"), 0).shaped(Curve.strike(0.001, 0.15));
    return step(Wave.thump(230, 160, 0.06).plus(plate, 0.3));
  }

  /** Snow, which packs down in three small creaks. */
  static Stereo stepSky() {
    Wave snow =
        Wave.burst(900, 2, 0.05, 108)
            .plus(Wave.burst(1250, 2, 0.05, 109), 0.7, 0.016)
            .plus(Wave.burst(1600, 2, 0.06, 110), 0.45, 0.034);
    return step(snow.plus(Wave.thump(190, 130, 0.05), 0.18));
  }

  private static Stereo step(Wave foot) {
    return Stereo.effect(foot.lowPass(4200), 0, STEP_LOUDNESS);
  }

  private static Wave hop(double fromHertz, double toHertz) {
    double seconds = 0.15;
    return Oscillator.TRIANGLE
        .play(seconds, Curve.settle(fromHertz, toHertz, 0.05))
        .shaped(Curve.through(0, 0, 0.008, 1, 0.07, 0.3, seconds, 0));
  }

  private static Wave chime(double hertz, double ring) {
    return Wave.ping(hertz, ring)
        .plus(Wave.ping(hertz * 2, ring / 2), 0.2)
        .plus(Wave.ping(hertz * 3, ring / 4), 0.06);
  }
}
