package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Clockwork;
import toybench.assets.sound.instruments.Instrument;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Vowel;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/**
 * The effects of Mouse House. Jumps and landings are heard all through a race, so they are short,
 * soft and dry. What has a pitch keeps to E minor, the key of the music.
 */
final class MouseHouseEffects {
  private static final double WAH_SECONDS = 0.26;

  private MouseHouseEffects() {}

  static Stereo jump() {
    Wave squeak = squeak(1500, 2500, 0.13).shaped(Curve.through(0.05, 1, 0.13, 0));
    return Stereo.effect(squeak, 0, -20.5);
  }

  /** Hind paws, and then fore paws. */
  static Stereo land() {
    Wave paws = Wave.thump(330, 170, 0.08).plus(Wave.burst(1000, 0.9, 0.045, 501), 1.1);
    return Stereo.effect(paws.plus(paws, 0.5, 0.028).lowPass(3000), 0, -24);
  }

  /** After a long fall: the whole mouse arrives, and the breath goes out of it. */
  static Stereo thud() {
    Wave body = Wave.thump(230, 70, 0.28).plus(Wave.burst(600, 0.7, 0.12, 502), 1.5).driven(2.5);
    return Stereo.effect(body.plus(squeak(1900, 1150, 0.14), 0.16, 0.05), 0.06, -14);
  }

  static Stereo cheese() {
    return Stereo.effect(munch(), 0.03, -14);
  }

  /** The lever clanks, and the spring throws. */
  static Stereo toaster() {
    Wave lever = Mallets.anvil(620, 0).shaped(Curve.strike(0.001, 0.14));
    Wave boing =
        Clockwork.spring(hertz("E4"), 0.65)
            .plus(Clockwork.spring(hertz("E3"), 0.55), 0.6)
            .plus(Winds.slideWhistle(hertz("E5"), hertz("E6"), 0.45), 0.07, 0.08);
    return Stereo.effect(lever.times(0.3).plus(boing, 1, 0.015), 0.1, -13);
  }

  /** The bar hits the board and the board jumps. Then a trombone sinks by semitones. */
  static Stereo trap() {
    Wave board = Mallets.woodBlock(540, 0).plus(Mallets.woodBlock(1130, 0), 0.7);
    Wave snap =
        board
            .plus(Wave.burst(3000, 0.6, 0.07, 503), 3)
            .plus(Wave.thump(300, 110, 0.16), 0.9)
            .driven(3)
            .lowPass(8000)
            .plus(board, 0.25, 0.085)
            .plus(board, 0.1, 0.14);
    Wave trombone = run(Winds::plungerTrombone, WAH_SECONDS, "Bb3", "A3", "G#3");
    trombone = trombone.plus(Winds.plungerTrombone(hertz("G3"), 0.8), 1, 3 * WAH_SECONDS);
    return Stereo.effect(snap.atLoudness(0).plus(trombone.atLoudness(-0.5), 1, 0.27), 0.1, -12.5);
  }

  /** Hollow wood on a small head, and the birds that circle it. */
  static Stereo bonk() {
    Wave knock =
        Wave.thump(720, 310, 0.26)
            .plus(Mallets.woodBlock(470, 0), 0.9)
            .plus(Wave.thump(200, 90, 0.15), 0.5);
    Wave tweet = squeak(2300, 3100, 0.07);
    Wave birds = tweet.plus(tweet, 0.7, 0.11).plus(tweet, 0.45, 0.22);
    return Stereo.effect(knock.driven(1.8).plus(birds, 0.12, 0.2), 0.1, -12);
  }

  /** A wet finger on a plate: it sticks and slips many times a second. */
  static Stereo skid() {
    double seconds = 0.38;
    Curve pitch =
        Curve.through(0, 780, 0.1, 1150, seconds, 850).times(Curve.wobble(27, 0.06, 0.02));
    Wave slip =
        Oscillator.TRIANGLE
            .play(seconds, pitch)
            .plus(Wave.noise(seconds, 504).bandPass(pitch.times(2), 3), 1.6)
            .lowPass(5000)
            .shaped(Curve.through(0, 0, 0.03, 1, seconds, 0).times(Curve.wobble(27, 0.4, 0.02)));
    return Stereo.effect(slip, 0, -20);
  }

  static Stereo checkpoint() {
    Wave flag = run(Mallets::glockenspiel, 0.075, "E6", "G6", "B6", "E7");
    return Stereo.effect(flag.plus(Strings.pizzicato(hertz("E5"), 0.2), 1.5), 0.2, -14);
  }

  /** A slide whistle lifts the mouse, and a cork sets it down. */
  static Stereo returned() {
    Wave lift = Winds.slideWhistle(hertz("B4"), hertz("B5"), 0.2);
    Wave cork =
        Oscillator.SINE.play(0.1, Curve.settle(350, 1300, 0.03)).shaped(Curve.strike(0.002, 0.12));
    return Stereo.effect(lift.plus(cork, 1.8, 0.2), 0.12, -16);
  }

  /** On the dominant, so that the start resolves it. */
  static Stereo beep() {
    return Stereo.effect(pip(hertz("B4"), 0.15), 0.1, -15);
  }

  static Stereo go() {
    Wave chord =
        pip(hertz("E5"), 0.45).plus(pip(hertz("B5"), 0.45), 0.6).plus(pip(hertz("E6"), 0.45), 0.6);
    return Stereo.effect(chord.plus(Winds.whoosh(0.4, 800, 2600, 1400), 1.2), 0.15, -13);
  }

  /** A munch, under a harp's sweep and a shower of bells. */
  static Stereo goldenCheese() {
    Wave sweep = run(Strings::harp, 0.04, "E4", "G#4", "B4", "E5", "G#5", "B5");
    Wave shower = run(Mallets::glockenspiel, 0.055, "E6", "G#6", "B6", "E7", "B6", "G#7", "E7");
    Wave prize =
        munch().atLoudness(-1).plus(sweep.atLoudness(-2), 1).plus(shower.atLoudness(0), 1, 0.24);
    return Stereo.effect(prize, 0.25, -13);
  }

  /** A far bell at the top of the room, and a rival's giggle. */
  static Stereo ghostFinish() {
    Wave giggle =
        squeak(2300, 1950, 0.08)
            .plus(squeak(2050, 1750, 0.08), 0.9, 0.11)
            .plus(squeak(1800, 1450, 0.12), 0.8, 0.22);
    return Stereo.effect(Clockwork.bell(hertz("B5"), 0.9).plus(giggle, 0.6, 0.16), 0.5, -17);
  }

  private static Wave squeak(double fromHertz, double toHertz, double seconds) {
    Curve pitch =
        Curve.settle(fromHertz, toHertz, seconds / 3).times(Curve.wobble(42, 0.025, 0.03));
    return Oscillator.SINE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(2)), 0.2)
        .plus(Oscillator.SINE.play(seconds, pitch.times(3)), 0.05)
        .shaped(Curve.through(0, 0, 0.012, 1, seconds * 0.55, 0.7, seconds, 0));
  }

  /** Three quick bites, each a crunch and a "nom". */
  private static Wave munch() {
    Wave munch = Wave.SILENCE;
    for (int bite = 0; bite < 3; bite++) {
      Wave crunch =
          Wave.burst(2600 - 300 * bite, 1, 0.05, 505 + bite)
              .plus(Wave.burst(1500, 1.3, 0.06, 510 + bite), 0.9, 0.014)
              .driven(5)
              .lowPass(6500);
      Wave buzz = Oscillator.SAW.play(0.085, Curve.settle(440 + 40 * bite, 330 + 40 * bite, 0.04));
      Wave nom =
          Vowel.AH
              .toward(Vowel.OO, Curve.through(0, 0, 0.07, 1), buzz)
              .shaped(Curve.through(0, 0, 0.015, 1, 0.085, 0));
      Wave both = crunch.atLoudness(0).plus(nom.atLoudness(0), 1, 0.015);
      munch = munch.plus(both, 1 - 0.15 * bite, 0.115 * bite);
    }
    return munch;
  }

  private static Wave pip(double hertz, double held) {
    return Oscillator.SQUARE
        .play(held + 0.08, hertz)
        .lowPass(hertz * 3)
        .shaped(Curve.adsr(0.005, 0.2, 0.6, held, 0.08))
        .plus(Mallets.xylophone(hertz, held), 0.6);
  }

  /** Notes one after another, so many seconds apart. */
  private static Wave run(Instrument instrument, double apart, String... notes) {
    Wave run = Wave.SILENCE;
    for (int note = 0; note < notes.length; note++) {
      run = run.plus(instrument.play(hertz(notes[note]), 0.7 * apart), 1, note * apart);
    }
    return run;
  }
}
