package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Clockwork;
import toybench.assets.sound.instruments.Crowd;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Rubber;
import toybench.assets.sound.instruments.Vowel;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The effects of Bison Launch. What has a pitch keeps to A minor, the key of the music. */
final class BisonLaunchEffects {
  private BisonLaunchEffects() {}

  /** The ring's bell, twice, and then the ropes let go. */
  static Stereo launch() {
    Wave ding = Clockwork.bell(hertz("E6"), 1).plus(Mallets.anvil(hertz("E5"), 0), 0.25);
    Wave bell = ding.plus(ding, 1, 0.13).atLoudness(0);
    Wave ropes = Rubber.boing(hertz("A2"), 0.4).atLoudness(-5);
    Wave swoosh = Winds.whoosh(0.9, 350, 2600, 800).atLoudness(0);
    return Stereo.effect(bell.plus(ropes, 0.7, 0.2).plus(swoosh, 1, 0.22), 0.15, -12);
  }

  static Stereo cheer() {
    return Stereo.effect(Crowd.cheer(1.8), 0.4, -14);
  }

  static Stereo bounce() {
    Wave boing = Rubber.boing(hertz("E4"), 0.36).atLoudness(0);
    return Stereo.effect(boing.plus(Rubber.squeak(900, 1750, 0.1).atLoudness(-4), 1), 0.05, -13.5);
  }

  /** A crack, and a roar that climbs as he dives. */
  static Stereo ignite() {
    double seconds = 0.5;
    Wave roar =
        Wave.noise(seconds, 601)
            .lowPass(Curve.through(0, 500, 0.2, 2800, seconds, 1200), 1.4)
            .plus(Oscillator.SAW.play(seconds, Curve.through(0, 70, seconds, 190)), 0.3)
            .driven(4)
            .lowPass(6000)
            .shaped(Curve.through(0, 0, 0.02, 1, 0.18, 0.9, seconds, 0));
    return Stereo.effect(roar.plus(Wave.burst(2200, 0.7, 0.05, 602), 2), 0.06, -15);
  }

  static Stereo slam() {
    Wave thud =
        Wave.thump(190, 44, 0.7)
            .plus(Wave.thump(330, 90, 0.22), 0.6)
            .plus(Wave.burst(700, 0.6, 0.2, 603), 2)
            .plus(Wave.burst(2800, 0.7, 0.04, 604), 0.9)
            .driven(3.5);
    return Stereo.effect(thud.lowPass(5000).shaped(Curve.through(0, 0, 0.005, 1)), 0.12, -10.5);
  }

  static Stereo coin() {
    return Stereo.effect(till(0.35), 0.05, -16.5);
  }

  /** A tin is knocked, and glugs three times. */
  static Stereo can() {
    Wave can = Mallets.anvil(440, 0).shaped(Curve.strike(0.001, 0.2)).times(0.4);
    for (int glug = 0; glug < 3; glug++) {
      can = can.plus(bubble(330 + 110 * glug, 0.13), 1, 0.05 + 0.085 * glug);
    }
    return Stereo.effect(can, 0.08, -13.5);
  }

  static Stereo sputter() {
    Wave coughs = Wave.SILENCE;
    double[] times = {0, 0.07, 0.17, 0.31};
    for (int n = 0; n < times.length; n++) {
      Wave cough =
          Wave.thump(240 - 25 * n, 90, 0.08).plus(Wave.burst(900, 1, 0.08, 605 + n), 3).driven(3);
      coughs = coughs.plus(cough, 1 - 0.2 * n, times[n]);
    }
    return Stereo.effect(coughs.lowPass(3500), 0.05, -16);
  }

  /** Panels crumple, glass falls, and the siren yelps as it dies. */
  static Stereo crash() {
    Wave wreck =
        Wave.thump(210, 65, 0.3)
            .plus(Mallets.anvil(233, 0), 0.5)
            .plus(Mallets.anvil(371, 0), 0.4, 0.06)
            .plus(Wave.burst(1700, 0.5, 0.4, 610), 2)
            .driven(3)
            .lowPass(7500);
    for (int shard = 0; shard < 5; shard++) {
      wreck = wreck.plus(Wave.ping(3100 + shard * 1370 % 2900, 0.15), 0.15, 0.12 + 0.05 * shard);
    }
    Curve yelp = Curve.through(0, 650, 0.13, 1450, 0.2, 700, 0.33, 1450, 0.7, 380);
    Wave siren =
        Oscillator.SQUARE
            .play(0.7, yelp)
            .lowPass(3000)
            .shaped(Curve.through(0, 0, 0.03, 1, 0.4, 0.9, 0.7, 0));
    return Stereo.effect(wreck.atLoudness(0).plus(siren.atLoudness(-5), 1, 0.16), 0.12, -11.5);
  }

  /** A cork, and bubbles that rush upward. */
  static Stereo sweet() {
    Wave fizz = Wave.noise(0.8, 611).bandPass(Curve.through(0, 2500, 0.8, 8000), 1.5);
    Wave sweet = bubble(500, 0.12).times(1.4).plus(fizz.shaped(Curve.strike(0.05, 0.85)), 1.2);
    for (int n = 0; n < 12; n++) {
      double pitch = 600 * Math.pow(1.13, n) * (n % 2 == 0 ? 1 : 1.25);
      sweet = sweet.plus(bubble(pitch, 0.09), 0.8 - 0.05 * n, 0.06 + 0.045 * n);
    }
    return Stereo.effect(sweet, 0.18, -12.5);
  }

  static Stereo bump() {
    Wave bump = Wave.thump(180, 70, 0.22).plus(Wave.burst(500, 0.7, 0.14, 612), 2).driven(2);
    return Stereo.effect(bump.lowPass(2500), 0.04, -14);
  }

  /** Each runs into the next, so it has no attack. */
  static Stereo scrape() {
    double seconds = 0.4;
    Wave grit =
        Wave.noise(seconds, 613)
            .bandPass(1100, 0.7)
            .boost(300, 1.5, 3)
            .lowPass(4500)
            .shaped(
                Curve.through(0, 0, 0.06, 1, 0.22, 0.9, seconds, 0)
                    .times(Curve.wobble(33, 0.45, 0.02)));
    return Stereo.effect(grit, 0, -20);
  }

  static Stereo squash() {
    Wave splat =
        Wave.noise(0.22, 614)
            .bandPass(Curve.settle(2600, 400, 0.05), 3)
            .shaped(Curve.strike(0.004, 0.25));
    Wave squeal = Rubber.squeak(1700, 650, 0.2).atLoudness(-2);
    return Stereo.effect(splat.atLoudness(0).plus(squeal, 1, 0.03), 0.06, -14);
  }

  /** He flops, and lows. */
  static Stereo stop() {
    double seconds = 0.85;
    Curve pitch = Curve.through(0, 115, 0.2, hertz("E3"), seconds, hertz("E2"));
    Wave buzz = Oscillator.SAW.play(seconds, pitch.times(Curve.wobble(24, 0.02, 0.5)));
    Wave moo =
        Vowel.OO
            .toward(Vowel.OH, Curve.through(0, 0, 0.25, 1, seconds, 0), buzz)
            .shaped(Curve.through(0, 0, 0.12, 1, 0.5, 0.8, seconds, 0));
    Wave flop = Wave.thump(160, 65, 0.25).driven(2).atLoudness(-3);
    return Stereo.effect(flop.plus(moo.atLoudness(0), 1, 0.1), 0.12, -13);
  }

  /** The till's handle, its bell, and the change. */
  static Stereo buy() {
    Wave sale =
        Clockwork.ratchet(4, 0.1, 1800)
            .atLoudness(-5)
            .plus(till(0.9).atLoudness(0), 1, 0.11)
            .plus(Mallets.glockenspiel(hertz("E7"), 0).atLoudness(-7), 1, 0.26);
    return Stereo.effect(sale, 0.15, -14);
  }

  static Stereo refuse() {
    Wave shrug =
        Winds.mutedTrumpet(hertz("F3"), 0.09).plus(Winds.mutedTrumpet(hertz("E3"), 0.18), 1, 0.14);
    return Stereo.effect(shrug, 0.05, -17);
  }

  private static Wave till(double ring) {
    return Wave.burst(4200, 1.5, 0.03, 615)
        .plus(Wave.ping(hertz("E6"), 0.12), 0.6)
        .plus(Wave.ping(hertz("A6"), ring), 1, 0.04)
        .plus(Wave.ping(hertz("A6") * 2.76, ring / 2), 0.25, 0.04);
  }

  private static Wave bubble(double hertz, double ring) {
    return Oscillator.SINE
        .play(ring, Curve.settle(0.6 * hertz, 1.5 * hertz, ring / 3))
        .shaped(Curve.strike(0.004, ring));
  }
}
