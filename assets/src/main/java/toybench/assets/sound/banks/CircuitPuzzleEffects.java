package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import java.util.Random;
import toybench.assets.sound.instruments.Synths;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The effects of Circuit Puzzle: the small, clean noises of an electronics bench. */
final class CircuitPuzzleEffects {
  /** The hum of the mains, tuned to the music's A. */
  private static final double HUM_HERTZ = 110;

  private CircuitPuzzleEffects() {}

  static Stereo wire() {
    return Stereo.effect(snap(), 0.05, -24);
  }

  /** The snap, sparks, and a chime whose pitch the game raises along a chain. */
  static Stereo connect() {
    Wave chime = chime("C5", 0.2).plus(chime("C6", 0.12), 0.35, 0.05);
    return Stereo.effect(snap().plus(crackle(0.16, 9, 1), 0.9).plus(chime, 0.6, 0.025), 0.2, -15);
  }

  /** A chip's two rows of pins go into their socket. */
  static Stereo place() {
    Wave seated = click(1500).plus(Wave.thump(330, 190, 0.11), 1.1);
    return Stereo.effect(click(2100).times(0.5).plus(seated, 1, 0.035), 0.05, -22);
  }

  static Stereo shift() {
    Wave slide =
        Wave.noise(0.09, 62)
            .bandPass(Curve.through(0, 900, 0.09, 2000), 2)
            .shaped(Curve.through(0, 0, 0.03, 1, 0.09, 0));
    Wave seated = click(1500).plus(Wave.thump(300, 220, 0.07), 0.7);
    return Stereo.effect(slide.plus(seated, 1, 0.07), 0.05, -22);
  }

  static Stereo erase() {
    Wave wipe =
        Wave.noise(0.14, 63)
            .bandPass(Curve.settle(3600, 700, 0.05), 2.5)
            .shaped(Curve.strike(0.012, 0.2));
    return Stereo.effect(wipe.plus(glide("A5", "A4"), 0.2), 0.06, -22);
  }

  /** The lever goes over, and the contact lands. */
  static Stereo flip() {
    Wave contact = click(1250).plus(Wave.ping(420, 0.05), 0.6);
    return Stereo.effect(click(2400).times(0.55).plus(contact, 1, 0.022), 0.04, -24);
  }

  static Stereo undo() {
    return Stereo.effect(glide("G5", "C5"), 0.08, -22);
  }

  static Stereo redo() {
    return Stereo.effect(glide("C5", "G5"), 0.08, -22);
  }

  static Stereo refuse() {
    Wave blip = tone(Oscillator.SQUARE, hertz("A3"), 0.05).lowPass(900);
    return Stereo.effect(blip.plus(blip, 0.8, 0.09), 0.04, -20);
  }

  static Stereo hazard() {
    return Stereo.effect(buzz(0.36).plus(crackle(0.34, 14, 2), 1.2), 0.08, -15);
  }

  /** Two blades meet, and the loose end twangs and spits. */
  static Stereo cut() {
    Wave blade = Wave.burst(4800, 2, 0.05, 64).plus(Wave.ping(3300, 0.05), 0.25);
    Wave snip = blade.plus(blade, 1.3, 0.04).plus(click(1900), 0.9, 0.04);
    Wave twang = Wave.thump(900, 330, 0.3).driven(2);
    return Stereo.effect(
        snip.plus(twang, 0.4, 0.05).plus(crackle(0.15, 6, 3), 0.5, 0.07), 0.1, -15);
  }

  static Stereo repair() {
    Wave mended = chime("G5", 0.15).plus(chime("C6", 0.2), 1, 0.1);
    return Stereo.effect(solder().plus(mended, 0.4, 0.28), 0.15, -15);
  }

  static Stereo wrongRepair() {
    Wave sag =
        tone(Oscillator.SQUARE, hertz("E3"), 0.1)
            .plus(tone(Oscillator.SQUARE, hertz("C3"), 0.2), 1, 0.13)
            .lowPass(800);
    return Stereo.effect(solder().plus(sag, 0.3, 0.28), 0.08, -17);
  }

  /** A capacitor charges while the circuit proves itself. */
  static Stereo working() {
    double seconds = 1.1;
    Curve pitch = Curve.through(0, hertz("C4"), seconds, hertz("C5"));
    Wave charge =
        Oscillator.TRIANGLE
            .play(seconds, pitch)
            .plus(Oscillator.SINE.play(seconds, pitch.times(1.5)), 0.4)
            .shaped(Curve.through(0, 0, 0.03, 0.3, 0.85, 1, seconds, 0))
            .shaped(Curve.wobble(12, 0.25, 0.3));
    return Stereo.effect(charge, 0.25, -21);
  }

  /** The tink of a filament, and a warm glow. */
  static Stereo bulb() {
    Wave glow =
        Oscillator.TRIANGLE
            .play(0.45, hertz("E4"))
            .plus(Oscillator.SINE.play(0.45, hertz("A4")), 0.5)
            .shaped(Curve.through(0, 0, 0.07, 1, 0.2, 0.35, 0.45, 0));
    return Stereo.effect(glow.plus(Wave.ping(hertz("E7"), 0.16), 0.6), 0.15, -22);
  }

  static Stereo tick() {
    return Stereo.effect(Wave.ping(hertz("A6"), 0.09).plus(click(1100), 0.5), 0.08, -21);
  }

  /** A steel tip on a pad. */
  static Stereo probe() {
    return Stereo.effect(click(2800).plus(Wave.ping(4100, 0.06), 0.3), 0.04, -25);
  }

  static Stereo beep() {
    return Stereo.effect(tone(Oscillator.TRIANGLE, hertz("A6"), 0.16), 0.02, -20);
  }

  private static Wave snap() {
    return click(2000).plus(Wave.thump(1100, 520, 0.07), 0.8);
  }

  private static Wave click(double hertz) {
    return Wave.burst(hertz * 1.6, 1.2, 0.025, (long) hertz)
        .plus(Wave.ping(hertz, 0.03), 0.5)
        .shaped(Curve.through(0, 0, 0.002, 1));
  }

  /** Sparks at random moments, the later ones fainter. */
  private static Wave crackle(double seconds, int sparks, long seed) {
    Random random = new Random(seed);
    Wave crackle = Wave.SILENCE;
    for (int spark = 0; spark < sparks; spark++) {
      double share = random.nextDouble();
      Wave pop = Wave.burst(random.nextDouble(2500, 6000), 1.5, 0.012, random.nextLong());
      crackle = crackle.plus(pop, 1 - 0.7 * share, 0.005 + share * seconds);
    }
    return crackle;
  }

  private static Wave solder() {
    return Wave.noise(0.42, 65)
        .bandPass(Curve.settle(6500, 4200, 0.2), 1.4)
        .lowPass(9000)
        .shaped(Curve.through(0, 0, 0.02, 0.7, 0.2, 0.4, 0.42, 0))
        .plus(crackle(0.3, 12, 4), 0.7);
  }

  /** Two hums that beat against each other. */
  private static Wave buzz(double seconds) {
    return tone(Oscillator.SAW, HUM_HERTZ, seconds)
        .plus(tone(Oscillator.SQUARE, HUM_HERTZ * 1.06, seconds), 0.5)
        .boost(1100, 2, 2)
        .lowPass(3000);
  }

  private static Wave chime(String note, double fade) {
    return Synths.bell(hertz(note), 0).shaped(Curve.settle(1, 0, fade));
  }

  private static Wave glide(String from, String to) {
    return Oscillator.TRIANGLE
        .play(0.13, Curve.through(0, hertz(from), 0.07, hertz(to)))
        .shaped(Curve.through(0, 0, 0.012, 1, 0.13, 0));
  }

  private static Wave tone(Oscillator oscillator, double hertz, double held) {
    double release = 0.03;
    return oscillator.play(held + release, hertz).shaped(Curve.adsr(0.006, 1, 1, held, release));
  }
}
