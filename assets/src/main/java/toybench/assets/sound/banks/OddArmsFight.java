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

/**
 * Toys hitting toys. What plays many times a second is short, dry and dull in the treble, so that
 * it does not tire the ear. Whatever has a pitch is in the music's key of E minor.
 */
final class OddArmsFight {
  private OddArmsFight() {}

  /** A knuckle on hollow plastic. */
  static Stereo hit() {
    Wave knock =
        Wave.thump(520, 270, 0.08)
            .plus(Mallets.woodBlock(660, 0), 0.35)
            .plus(Wave.burst(1500, 1, 0.025, 11), 0.8)
            .driven(1.5);
    return Stereo.effect(knock.lowPass(3000), 0.02, -23);
  }

  /** A cork, and one loose part. */
  static Stereo pop() {
    Wave pop =
        bloop(330, 990, 0.08)
            .plus(Wave.burst(1100, 1.2, 0.03, 12), 1)
            .plus(Clockwork.tick(1500, 0), 0.12, 0.055);
    return Stereo.effect(pop.lowPass(3800), 0.04, -20);
  }

  static Stereo crit() {
    Wave crack =
        Wave.thump(620, 200, 0.13)
            .plus(Wave.burst(2400, 0.9, 0.04, 13), 1.5)
            .plus(Clockwork.bell(hertz("B6"), 0.24), 0.26, 0.01)
            .driven(1.8);
    return Stereo.effect(crack.lowPass(6500), 0.08, -17);
  }

  /** A big cork, the stuffing, a spring and the crown. */
  static Stereo popBig() {
    Wave burst =
        bloop(140, 520, 0.16)
            .plus(Wave.thump(220, 70, 0.3), 0.9)
            .plus(puff(0.35, 2600, 14), 1.4)
            .driven(2);
    Stage stage =
        new Stage(1.2, 0.7)
            .place(burst, 0, 1, 0, 0.1)
            .place(Clockwork.spring(hertz("B3"), 0.25), 0.07, 0.5, -0.3, 0.15)
            .place(Clockwork.bell(hertz("E6"), 0.3), 0.26, 0.09, 0.4, 0.2);
    scatterCogs(stage, 5, 0.35, 15);
    return stage.record().asEffect(-13);
  }

  /** A trodden-on squeaky toy. No other knock has a voice, so it is heard in any crowd. */
  static Stereo hurt() {
    Wave squeal =
        reed(
            0.26, Curve.through(0, 900, 0.03, 1050, 0.26, 380).times(Curve.wobble(34, 0.05, 0.02)));
    Wave thud = Wave.thump(240, 70, 0.25).plus(Wave.burst(800, 0.7, 0.09, 16), 2);
    return Stereo.effect(thud.plus(squeal, 1.1, 0.015).driven(2.2).lowPass(6000), 0.08, -11.5);
  }

  /** A pull-back car, let go. */
  static Stereo dash() {
    Wave gears =
        Oscillator.TRIANGLE
            .play(0.2, Curve.through(0, 330, 0.2, 1320))
            .shaped(Curve.through(0, 0, 0.02, 1, 0.2, 0).times(Curve.wobble(60, 0.7, 0.01)));
    return Stereo.effect(Winds.whoosh(0.26, 800, 2600, 3600).plus(gears, 0.14), 0.06, -15.5);
  }

  /** The mainspring lets go, and every music box on the bench rings. */
  static Stereo nova() {
    Wave boom =
        Wave.thump(300, 41, 1)
            .plus(puff(1.1, 7000, 21), 1.6)
            .plus(Clockwork.spring(hertz("E2"), 0.7), 0.7)
            .driven(2.2);
    Stage stage =
        new Stage(2.2, 1.1)
            .place(boom.lowPass(8000), 0, 1, 0, 0.2)
            .place(Winds.whoosh(0.9, 500, 2500, 6000), 0, 0.9, 0, 0.3);
    String[] run = {"E5", "G5", "B5", "D6", "E6", "G6", "B6", "E7"};
    for (int i = 0; i < run.length; i++) {
      double pan = (i % 2 == 0 ? -0.1 : 0.1) * i;
      stage.place(Mallets.musicBox(hertz(run[i]), 0), 0.1 + 0.055 * i, 0.14, pan, 0.4);
    }
    return stage.record().asEffect(-10);
  }

  /** Two seconds of fuse, whose whistle and ticks climb until the blast cuts them off. */
  static Stereo warning() {
    double seconds = 2;
    Wave fizz = Wave.noise(seconds, 31).bandPass(t -> 2200 + 1500 * t, 2.2).lowPass(8000);
    Wave whistle = Oscillator.TRIANGLE.play(seconds, t -> hertz("B4") * Math.pow(2, t * 0.75));
    Curve flutter = t -> 1 + 0.45 * Math.sin(2 * Math.PI * (5 * t + 4 * t * t));
    Curve swell = Curve.through(0, 0, 0.02, 0.4, 1.9, 1, seconds, 0);
    Wave fuse = fizz.plus(whistle, 0.3).shaped(swell.times(flutter));
    double gap = 0.3;
    for (double when = 0; when < seconds - 0.1; when += gap) {
      fuse = fuse.plus(Mallets.woodBlock(hertz("B5") * (1 + when / 4), 0), 0.45, when);
      gap = Math.max(0.06, gap * 0.87);
    }
    return Stereo.effect(fuse.plus(puff(0.2, 5000, 32), 0.6), 0.05, -14.5);
  }

  /** A firecracker in a tin of parts. */
  static Stereo blast() {
    Wave bang =
        Wave.thump(260, 48, 0.6)
            .plus(puff(0.9, 6500, 41), 2.6)
            .plus(Clockwork.bell(310, 0.35), 0.25)
            .driven(2.6);
    Stage stage = new Stage(1.5, 0.9).place(bang.lowPass(8000), 0, 1, 0, 0.2);
    scatterCogs(stage, 10, 0.65, 42);
    return stage.record().asEffect(-10.5);
  }

  static Stereo splash() {
    Wave splash = Wave.thump(300, 110, 0.18).plus(puff(0.28, 3000, 51), 2.2).driven(1.8);
    return Stereo.effect(splash.lowPass(3500), 0.06, -19.5);
  }

  /** Air, chopped by something spinning. */
  static Stereo toss() {
    Wave spin = Winds.whoosh(0.34, 550, 1500, 750).shaped(Curve.wobble(19, 0.7, 0.03));
    return Stereo.effect(spin.lowPass(3200), 0.04, -22);
  }

  /** Into a mitten. */
  static Stereo caught() {
    Wave pat = Wave.burst(850, 1.1, 0.05, 61).plus(bloop(220, 392, 0.07), 0.3);
    return Stereo.effect(pat.lowPass(2400), 0.02, -25);
  }

  /** A rubber duck, squeezed out of a tube. */
  static Stereo shotRocket() {
    Wave squeak = reed(0.1, Curve.through(0, 620, 0.04, hertz("B5"), 0.1, 830));
    return Stereo.effect(squeak.plus(puff(0.12, 1800, 71), 0.7).lowPass(2800), 0.03, -24);
  }

  static Stereo shotToast() {
    Wave toast =
        Clockwork.spring(hertz("E4"), 0)
            .plus(Clockwork.tick(800, 0), 0.25)
            .plus(Clockwork.bell(hertz("E6"), 0.22), 0.16, 0.045);
    return Stereo.effect(toast.lowPass(3600), 0.03, -24);
  }

  /** "Pff", with a trace of the kettle's whistle. */
  static Stereo shotTea() {
    Wave steam =
        Wave.noise(0.17, 72)
            .bandPass(Curve.settle(1200, 2600, 0.05), 1.8)
            .plus(Oscillator.SINE.play(0.17, Curve.settle(1000, hertz("E6"), 0.04)), 0.07)
            .shaped(Curve.strike(0.012, 0.26));
    return Stereo.effect(steam.plus(bloop(260, 490, 0.05), 0.2).lowPass(4000), 0.03, -25);
  }

  static Stereo shotBubble() {
    Wave bubble =
        Oscillator.SINE
            .play(0.11, t -> hertz("G4") * Math.pow(2, t / 0.075))
            .shaped(Curve.strike(0.012, 0.15));
    return Stereo.effect(bubble, 0.04, -24.5);
  }

  /** A sine that leaps up as it dies, as the air in a bottle's neck does. */
  private static Wave bloop(double fromHertz, double toHertz, double ring) {
    return Oscillator.SINE
        .play(ring, Curve.settle(fromHertz, toHertz, ring / 4))
        .shaped(Curve.strike(0.003, ring * 1.3));
  }

  /** Noise that grows dull as it dies. */
  private static Wave puff(double seconds, double hertz, long seed) {
    return Wave.noise(seconds, seed)
        .lowPass(Curve.settle(hertz, hertz / 12, seconds / 7), 0.9)
        .shaped(Curve.strike(0.003, seconds * 1.1));
  }

  /** The squeaker of a rubber toy. */
  private static Wave reed(double seconds, Curve hertz) {
    return Oscillator.SAW
        .play(seconds, hertz)
        .bandPass(1500, 1.3)
        .shaped(Curve.through(0, 0, 0.015, 1, seconds * 0.6, 0.8, seconds, 0));
  }

  /** Small brass parts land to the left and right, fainter and fainter. */
  private static void scatterCogs(Stage stage, int cogs, double span, long seed) {
    Random random = new Random(seed);
    for (int cog = 0; cog < cogs; cog++) {
      Wave clink = Clockwork.bell(1500 + 1700 * random.nextDouble(), 0.09);
      double when = 0.14 + span * (cog + random.nextDouble()) / cogs;
      stage.place(clink, when, 0.13 - 0.09 * cog / cogs, 1.5 * random.nextDouble() - 0.75, 0.2);
    }
  }
}
