package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Crowd;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Rubber;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The effects of Ragdoll Volleyball, which all ring a little in its sports hall. */
final class RagdollVolleyballEffects {
  private static final double HALL = 0.18;

  private RagdollVolleyballEffects() {}

  /** A wet palm. */
  static Stereo slap() {
    Wave palm =
        Wave.burst(1900, 0.9, 0.09, 701).plus(Wave.burst(1100, 1.5, 0.11, 702), 1, 0.008).driven(6);
    return hit(palm.lowPass(7000), ball(hertz("E4")));
  }

  /** A boot, and the twang of the leg behind it. */
  static Stereo kick() {
    Wave boot = Wave.thump(310, 120, 0.16).plus(Wave.burst(1200, 0.8, 0.05, 703), 1.5).driven(3);
    return hit(boot, Rubber.boing(hertz("G3"), 0.22));
  }

  /** There is not much in the head. */
  static Stereo bonk() {
    Wave skull = Wave.thump(900, hertz("B4"), 0.28).plus(Mallets.woodBlock(hertz("E5"), 0), 0.9);
    return hit(skull.driven(1.6), Rubber.squeak(1000, 1900, 0.11));
  }

  static Stereo boing() {
    return hit(Rubber.boing(hertz("B3"), 0.42), ball(hertz("B3")));
  }

  /** Played over a hard hit: a crack, and the ball tearing away. */
  static Stereo spike() {
    Wave crack = Wave.burst(3000, 0.7, 0.06, 704).driven(4).lowPass(8000);
    return hit(Winds.whoosh(0.35, 3200, 2000, 600), crack, -16);
  }

  /** A sack of laundry. */
  static Stereo thump() {
    Wave body = Wave.thump(170, 68, 0.22).plus(Wave.burst(420, 0.7, 0.13, 705), 2.2).driven(2.2);
    return Stereo.effect(body.plus(body, 0.35, 0.06).lowPass(1500), 0.1, -16);
  }

  /** Soles on varnish. */
  static Stereo leap() {
    return Stereo.effect(Rubber.squeak(1500, 2300, 0.075), HALL, -25);
  }

  static Stereo ballFloor() {
    Wave boards = Wave.thump(210, 95, 0.2).plus(Wave.burst(800, 0.8, 0.06, 706), 1.4).driven(2.5);
    return Stereo.effect(boards.plus(ball(hertz("B3")), 0.6), 0.3, -13);
  }

  static Stereo ballWall() {
    Wave brick = ball(hertz("G4")).plus(Wave.burst(1600, 1, 0.04, 707), 1.2).driven(2);
    return Stereo.effect(brick, 0.3, -16);
  }

  /** The mesh rustles and its cord twangs. */
  static Stereo ballNet() {
    Wave mesh =
        Wave.noise(0.3, 708)
            .bandPass(2800, 0.9)
            .lowPass(7000)
            .shaped(Curve.strike(0.012, 0.35).times(Curve.wobble(28, 0.5, 0.02)));
    return hit(mesh, Rubber.boing(hertz("E3"), 0.3), -17);
  }

  static Stereo serveWhistle() {
    return Stereo.effect(blast(0.16), HALL, -18);
  }

  static Stereo pointWhistle() {
    return Stereo.effect(blast(0.09).plus(blast(0.38), 1, 0.14), HALL, -16);
  }

  static Stereo cheer() {
    return Stereo.effect(Crowd.cheer(1.9), 0.5, -14);
  }

  static Stereo ooh() {
    return Stereo.effect(Crowd.groan(1.4), 0.5, -14.5);
  }

  private static Stereo hit(Wave main, Wave under) {
    return hit(main, under, -13);
  }

  private static Stereo hit(Wave main, Wave under, double decibels) {
    Wave both = main.atLoudness(0).plus(under.atLoudness(-4), 1);
    return Stereo.effect(both.shaped(Curve.through(0, 0, 0.003, 1)), HALL, decibels);
  }

  /** The skin gives, and the air inside rings. */
  private static Wave ball(double hertz) {
    return Wave.thump(1.5 * hertz, hertz, 0.18)
        .plus(Wave.ping(2.9 * hertz, 0.2), 0.22)
        .plus(Wave.ping(4.6 * hertz, 0.14), 0.12);
  }

  /** Two chambers, and a pea that rattles between them. */
  private static Wave blast(double seconds) {
    Curve pitch = Curve.settle(2300, 2640, 0.015).times(Curve.wobble(38, 0.03, 0.02));
    return Oscillator.SINE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(1.12)), 0.45)
        .plus(Wave.noise(seconds, 709).bandPass(2700, 3), 0.6)
        .shaped(
            Curve.through(0, 0, 0.012, 1, seconds - 0.03, 0.9, seconds, 0)
                .times(Curve.wobble(38, 0.4, 0.02)));
  }
}
