package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import java.util.Random;
import toybench.assets.sound.instruments.Clockwork;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stage;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The doors, traps and weather of Lightkeeper's four lands. */
final class LightkeeperWorld {
  private static final double AMBIENT_LOUDNESS = -22;

  private LightkeeperWorld() {}

  static Stereo spring() {
    Wave launch = Clockwork.spring(hertz("D4"), 0.18).plus(Wave.thump(260, 130, 0.08), 0.6);
    return Stereo.effect(launch, 0, -16);
  }

  /** The lock turns, and a slab grinds up to its stop. */
  static Stereo door() {
    double seconds = 0.5;
    Wave grind =
        Wave.noise(seconds, 121)
            .bandPass(Curve.through(0, 240, seconds, 520), 2)
            .shaped(Curve.wobble(27, 0.6, 0.01).times(Curve.adsr(0.08, 1, 1, 0.4, 0.1)));
    Wave opening =
        Clockwork.ratchet(3, 0.12, 900)
            .plus(Clockwork.bell(hertz("A5"), 0.4), 0.3, 0.08)
            .plus(grind, 4, 0.1)
            .plus(Wave.thump(200, 90, 0.2), 1.1, 0.55);
    return Stereo.effect(opening, 0, -15);
  }

  /** The bolt is tried twice, and holds. */
  static Stereo locked() {
    Wave bolt = Wave.thump(250, 165, 0.1).plus(Clockwork.tick(620, 0), 0.7);
    return Stereo.effect(bolt.plus(bolt.lowPass(1200), 0.9, 0.11), 0, -18);
  }

  static Stereo crumble() {
    return Stereo.effect(rubble(14, 0.38, 122).plus(Wave.thump(190, 100, 0.18), 0.25), 0, -18);
  }

  static Stereo smash() {
    Wave crack = Wave.thump(250, 75, 0.25).plus(Wave.burst(1900, 0.6, 0.16, 123), 2).driven(2.5);
    return Stereo.effect(crack.plus(rubble(9, 0.28, 124), 1.2, 0.05).lowPass(7000), 0, -12);
  }

  /** Steel meets steel, and the cylinder lets out its air. Soft, since it never stops. */
  static Stereo press() {
    Wave slam = Wave.thump(170, 60, 0.28).plus(Mallets.anvil(hertz("D4"), 0), 0.4).driven(2);
    return Stereo.effect(slam.plus(Winds.whoosh(0.25, 3000, 4200, 2600), 0.25, 0.12), 0, -16);
  }

  /** A patter of rain on leaves, and a bird that does not mind it. */
  static Stereo ambientForest() {
    double seconds = 1.6;
    Random random = new Random(125);
    Wave rain = Wave.noise(seconds, 125).bandPass(2800, 0.5).times(0.22);
    for (int drop = 0; drop < 70; drop++) {
      Wave splash = Wave.burst(random.nextDouble(1200, 4500), 4, 0.02, drop);
      rain = rain.plus(splash, random.nextDouble(0.4, 1.6), random.nextDouble(seconds - 0.1));
    }
    Wave bird =
        chirp(2300, 3100, 0.13)
            .plus(chirp(2300, 3200, 0.13), 1, 0.2)
            .plus(chirp(3500, 2700, 0.06), 0.7, 0.42)
            .plus(chirp(3400, 2600, 0.06), 0.7, 0.5)
            .plus(chirp(3300, 2300, 0.11), 0.6, 0.58);
    Curve shower = Curve.through(0, 0.45, 0.4, 1, 0.9, 1, seconds, 0);
    return new Stage(seconds, 0.4)
        .place(rain.lowPass(6500).shaped(shower), 0, 1, -0.1, 0.2)
        .place(bird, 0.35, 0.25, 0.3, 0.3)
        .record()
        .asEffect(AMBIENT_LOUDNESS);
  }

  /** Three drips, each in its own pool. */
  static Stereo ambientCave() {
    return new Stage(1, 1.2)
        .place(drip(900), 0, 1, -0.3, 0.7)
        .place(drip(1250), 0.33, 0.8, 0.4, 0.7)
        .place(drip(720), 0.52, 0.45, 0, 0.9)
        .record()
        .asEffect(AMBIENT_LOUDNESS);
  }

  /** A valve knocks open and blows off steam. */
  static Stereo ambientFactory() {
    double seconds = 1.1;
    Wave steam =
        Wave.noise(seconds, 126)
            .bandPass(Curve.through(0, 2200, 0.2, 4200, seconds, 2800), 1.2)
            .lowPass(7000)
            .shaped(Curve.through(0, 0, 0.1, 1, 0.4, 0.7, seconds, 0));
    Wave valve = Mallets.anvil(hertz("G3"), 0).lowPass(1500);
    return Stereo.effect(steam.plus(valve, 0.2), 0.2, AMBIENT_LOUDNESS);
  }

  /** A gust, and thunder a long way behind it. */
  static Stereo ambientSky() {
    double seconds = 1.3;
    Curve howl = Curve.through(0, 380, 0.45, 820, seconds, 420);
    Wave air = Wave.noise(seconds, 127);
    Wave gust =
        air.bandPass(howl, 6)
            .plus(air.bandPass(howl.times(2.1), 3), 0.3)
            .shaped(Curve.through(0, 0.3, 0.45, 1, seconds, 0));
    Wave thunder =
        Wave.noise(1.4, 128)
            .lowPass(Curve.settle(330, 120, 0.5), 0.9)
            .shaped(Curve.through(0, 0, 0.08, 1, 0.28, 0.4, 0.42, 0.9, 0.7, 0.45, 1.4, 0));
    return Stereo.effect(gust.plus(thunder, 1.6, 0.65), 0.15, AMBIENT_LOUDNESS);
  }

  /** Stones that fall for so many seconds, each lighter than the last. */
  static Wave rubble(int stones, double seconds, long seed) {
    Random random = new Random(seed);
    Wave rubble = Wave.SILENCE;
    for (int stone = 0; stone < stones; stone++) {
      Wave knock = Wave.burst(random.nextDouble(450, 2100), 2.5, 0.08, random.nextLong());
      double share = (stone + random.nextDouble(0.7)) / stones;
      rubble = rubble.plus(knock, 2 - 1.5 * share, seconds * share);
    }
    return rubble;
  }

  private static Wave chirp(double fromHertz, double toHertz, double seconds) {
    Curve pitch =
        Curve.through(0, fromHertz, seconds, toHertz).times(Curve.wobble(55, 0.015, 0.01));
    return Oscillator.SINE
        .play(seconds, pitch)
        .shaped(Curve.through(0, 0, seconds * 0.4, 1, seconds, 0));
  }

  /** A drip's note is a bubble, which rises in pitch as it nears the surface. */
  private static Wave drip(double hertz) {
    return Oscillator.SINE
        .play(0.13, Curve.through(0, 1, 0.07, 1.8).times(hertz))
        .shaped(Curve.strike(0.002, 0.13));
  }
}
