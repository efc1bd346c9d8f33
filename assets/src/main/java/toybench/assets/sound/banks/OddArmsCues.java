package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import toybench.assets.sound.instruments.Clockwork;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.synth.Stage;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** What ODD ARMS tells the player. The cues ring where the fight knocks, so they carry over it. */
final class OddArmsCues {
  private OddArmsCues() {}

  /** Two turns of a key, and the alarm clock goes off. */
  static Stereo wave() {
    return new Stage(2, 0.8)
        .place(Clockwork.ratchet(7, 0.24, 1100), 0, 1.6, -0.35, 0.1)
        .place(Clockwork.ratchet(8, 0.22, 1400), 0.31, 1.8, 0.35, 0.1)
        .place(Wave.thump(260, 110, 0.25), 0.6, 1.2, 0, 0.1)
        .place(Clockwork.alarm(hertz("E6"), hertz("G6"), 0.62), 0.6, 0.45, 0, 0.2)
        .record()
        .asEffect(-13);
  }

  /** One note and its octave, low enough to be played an octave up on a run of pickups. */
  static Stereo crystal() {
    Wave chime =
        Wave.ping(hertz("E6"), 0.24)
            .plus(Wave.ping(hertz("E7"), 0.12), 0.22)
            .plus(Wave.ping(hertz("B7"), 0.04), 0.08);
    return Stereo.effect(chime, 0.08, -22);
  }

  /** A catch drops back into place. */
  static Stereo dashReady() {
    Wave latch = Clockwork.tick(1300, 0).times(0.5).plus(Wave.ping(hertz("B5"), 0.16), 0.6, 0.04);
    return Stereo.effect(latch, 0.06, -24);
  }

  /** Fully wound: the last clicks, and a bell. */
  static Stereo novaReady() {
    Wave wound =
        Clockwork.ratchet(5, 0.15, 1400)
            .plus(Clockwork.bell(hertz("B5"), 0.6), 0.5, 0.16)
            .plus(Clockwork.bell(hertz("E6"), 1.1), 0.7, 0.27);
    return Stereo.effect(wound, 0.22, -14);
  }

  /** "Uh-uh." */
  static Stereo refuse() {
    Wave no = Winds.kazoo(hertz("G3"), 0.04).plus(Winds.kazoo(hertz("E3"), 0.07), 1, 0.12);
    return Stereo.effect(no.lowPass(1600), 0.04, -18.5);
  }

  /** A part snaps on. */
  static Stereo pick() {
    Wave snap =
        Clockwork.tick(1000, 0)
            .plus(Wave.thump(420, 200, 0.09), 0.8)
            .plus(tooth("B5"), 0.5, 0.05)
            .plus(tooth("E6"), 0.5, 0.11)
            .plus(tooth("B6"), 0.3, 0.11);
    return Stereo.effect(snap, 0.16, -14.5);
  }

  static Stereo tick() {
    Wave tick =
        Mallets.woodBlock(hertz("B5"), 0)
            .plus(Clockwork.tick(hertz("B6"), 0), 0.6)
            .plus(Clockwork.bell(hertz("B6"), 0.25), 0.3);
    return Stereo.effect(tick.driven(1.5), 0.12, -14);
  }

  /** A toy lands on wood, rocks twice and chimes. */
  static Stereo choose() {
    Wave foot = Mallets.woodBlock(hertz("G4"), 0).plus(Wave.thump(260, 150, 0.1), 0.8);
    Wave landing =
        foot.plus(Mallets.woodBlock(hertz("B4"), 0), 0.45, 0.075)
            .plus(Mallets.woodBlock(hertz("D5"), 0), 0.22, 0.125)
            .plus(tooth("G5"), 0.2, 0.125);
    return Stereo.effect(landing, 0.1, -18);
  }

  /** "Ta-da." */
  static Stereo imported() {
    Wave fanfare = Winds.kazoo(hertz("D5"), 0.06).plus(Mallets.toyPiano(hertz("D5"), 0), 0.25);
    for (String note : new String[] {"B4", "D5", "G5"}) {
      fanfare =
          fanfare
              .plus(Winds.kazoo(hertz(note), 0.36), 0.6, 0.14)
              .plus(Mallets.musicBox(2 * hertz(note), 0), 0.13, 0.14);
    }
    return Stereo.effect(fanfare, 0.2, -14.5);
  }

  private static Wave tooth(String note) {
    return Mallets.dampedMusicBox(hertz(note), 0);
  }
}
