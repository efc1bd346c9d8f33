package toybench.assets.sound.banks;

import static toybench.assets.sound.banks.LightkeeperTunes.over;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/**
 * The tracks and jingles of Lightkeeper. Six tracks share one bank's 3 MB, so each tempo is chosen
 * to make its bars last just over 30 s.
 */
final class LightkeeperMusic {
  private static final Player FLUTE = new Player(Winds::flute, -2, 0.1, 0.34);
  private static final Player FAR_FLUTE = new Player(Winds::flute, -10, 0.3, 0.45);
  private static final Player HORN = new Player(Winds::horn, -1.5, -0.12, 0.4);
  private static final Player LOW_HORN = new Player(Winds::horn, -8, -0.25, 0.35);
  private static final Player TRUMPET = new Player(Winds::trumpet, -3, 0.15, 0.22);
  private static final Player TROMBONE = new Player(Winds::trombone, -6, -0.2, 0.2);
  private static final Player HARP = new Player(Strings::harp, -8.5, -0.25, 0.34);
  private static final Player SOLO_HARP = new Player(Strings::harp, -2, -0.1, 0.36);
  private static final Player GUITAR = new Player(Strings::guitar, -8, -0.28, 0.16);
  private static final Player SOLO_GUITAR = new Player(Strings::guitar, -2, -0.2, 0.22);
  private static final Player STRUM = new Player(Strings::guitar, -14, 0.28, 0.16);
  private static final Player LEAD = new Player(Strings::electricGuitar, -3, 0.1, 0.2);
  private static final Player POWER_CHORDS = new Player(Strings::electricGuitar, -13, -0.3, 0.08);
  private static final Player VIOLINS = new Player(Strings::bowed, -3, 0.18, 0.42);
  private static final Player QUICK_BOWS = new Player(Strings::bowed, -11, 0.3, 0.22);
  private static final Player PAD = new Player(Strings::bowed, -17, -0.1, 0.45);
  private static final Player CELLOS = new Player(Strings::bowed, -8, 0, 0.12);
  private static final Player BASS = new Player(Strings::doubleBass, -6, 0, 0.05);
  private static final Player DEEP_BASS = new Player(LightkeeperMusic::deepBass, -13, 0, 0);
  private static final Player DRIVING_BASS = new Player(Strings::slapBass, -5.5, 0, 0.02);
  private static final Player BELL = new Player(Mallets::glassBell, -3.5, 0, 0.35);
  private static final Player GLINT = new Player(Mallets::dampedMusicBox, -7, 0.2, 0.2);
  private static final Player ANVIL = new Player(Mallets::anvil, -9, 0.28, 0.22);
  private static final Player PIPES = new Player(Mallets::anvil, -16, -0.3, 0.12);
  private static final Player HAND_DRUMS = new Player(Drums::handDrum, -11, 0.2, 0.14);
  private static final Player FAR_DRUM = new Player(Drums::handDrum, -14, 0, 0.7);
  private static final Player TIMPANI = new Player(Drums::tom, -7, -0.1, 0.28);
  private static final Player KICK = Player.drum(Drums::kick, -6.5, 0, 0.02);
  private static final Player SNARE = Player.drum(Drums::snare, -7, 0.05, 0.16);
  private static final Player FAR_SNARE = Player.drum(Drums::snare, -17, 0.1, 0.35);
  private static final Player HAT = Player.drum(Drums::hat, -20, 0.2, 0.05);
  private static final Player SHAKER = Player.drum(Drums::shaker, -23, -0.3, 0.1);
  private static final Player CYMBAL = Player.drum(Drums::crash, -14, 0.2, 0.2);

  private static final String HELD_CHORD = "3+4+5";
  private static final String CRASH_IN_FIRST_BAR = "x | . | . | .";
  private static final double STRAIGHT = 0.5;
  private static final double CAVE_TEMPO = 95;

  private LightkeeperMusic() {}

  /** The theme as it is, on a flute over a harp. The harp takes the bridge. */
  static Stereo title() {
    return new Song(95, STRAIGHT)
        .section(
            8,
            FLUTE.plays(LightkeeperTunes.THEME),
            HARP.plays(over(LightkeeperTunes.THEME_CHORDS, "1! 2 3 4 5 4 3 2")),
            BASS.plays(over(LightkeeperTunes.THEME_CHORDS, "0")),
            FAR_DRUM.plays("D3 . . . . . . A3?"))
        .section(
            4,
            SOLO_HARP.plays(LightkeeperTunes.BRIDGE),
            FAR_FLUTE.plays("D5 | E5 | D5 Bb4 | A4"),
            HARP.plays(
                over(
                    LightkeeperTunes.BRIDGE_CHORDS, "1 2? 3? 4? 5 4? 3? 2? 1 2? 3? 4? 6 5? 4? 3?")),
            PAD.plays(over(LightkeeperTunes.BRIDGE_CHORDS, HELD_CHORD)),
            BASS.plays(over(LightkeeperTunes.BRIDGE_CHORDS, "0 1?")),
            FAR_DRUM.plays("D3 . . A3? D3 . A3? A3?"))
        .loop(-16);
  }

  /** A walking tune: the flute leads over hand drums, and the guitar asks the question. */
  static Stereo forest() {
    String chords = LightkeeperTunes.QUESTION_CHORDS + " " + LightkeeperTunes.BRIDGE_CHORDS;
    return new Song(127, 0.56)
        .section(
            8,
            FLUTE.plays(LightkeeperTunes.FOREST),
            GUITAR.plays(over(LightkeeperTunes.FOREST_CHORDS, "1! 3 2 4 1 5 2 4")),
            BASS.plays(over(LightkeeperTunes.FOREST_CHORDS, "0! - - 0 1 - . .")),
            HAND_DRUMS.plays("D3! . A3 D4? . D3 A3 . | D3! . A3 D4? . A3? D4 A3"),
            SHAKER.plays(". x . x"))
        .section(
            8,
            SOLO_GUITAR.plays(
                LightkeeperTunes.QUESTION.then(LightkeeperTunes.BRIDGE).transposed(-12)),
            FLUTE.plays(Phrase.of(". | . | . | . . . . A5 G5 F5 E5").then(LightkeeperTunes.BRIDGE)),
            STRUM.plays(over(chords, "3+4+5 - 3+4+5! 4+5? - 4+5 3+4+5! 4+5?")),
            PAD.plays(over(chords, "2+3")),
            BASS.plays(over(chords, "0! - - 0 1 - 0 -")),
            HAND_DRUMS.plays("D3! D4? A3 D4 D3 D3? A3! D4? | D3! D4? A3 D4 D3 D4 A3! A3"),
            SHAKER.plays("x x! x x! x x! x x!"))
        .loop(-16);
  }

  /** Bells that come back off one wall and then the other, over a slow heartbeat. */
  static Stereo cave() {
    Phrase bridge = Phrase.of("F5 . A5 Bb5 | C6 . G5 . | Bb5 . D5 . | E5 . C#5 .");
    return new Song(CAVE_TEMPO, STRAIGHT)
        .section(
            8,
            BELL.plays(LightkeeperTunes.CAVE),
            echo(1, -0.7).plays(LightkeeperTunes.CAVE),
            echo(2, 0.7).plays(LightkeeperTunes.CAVE),
            DEEP_BASS.plays(over(LightkeeperTunes.THEME_CHORDS, "0")),
            FAR_DRUM.plays("D3 D3? . . . . . ."))
        .section(
            4,
            BELL.plays(bridge),
            echo(1, -0.7).plays(bridge),
            echo(2, 0.7).plays(bridge),
            PAD.plays(over(LightkeeperTunes.BRIDGE_CHORDS, "2+3")),
            DEEP_BASS.plays(over(LightkeeperTunes.BRIDGE_CHORDS, "0 - - 0")),
            FAR_DRUM.plays("D3 D3? . . D3 D3? . A3?"))
        .loop(-16);
  }

  /** Anvils on the backbeat, a bass like a piston, and the theme on an overdriven guitar. */
  static Stereo factory() {
    String chords = LightkeeperTunes.QUESTION_CHORDS + " " + LightkeeperTunes.BRIDGE_CHORDS;
    return new Song(127, STRAIGHT)
        .section(
            8,
            LEAD.plays(LightkeeperTunes.FACTORY),
            DRIVING_BASS.plays(
                over(LightkeeperTunes.THEME_CHORDS, "0! - 0 0 1 - 0 - 0! - 0 0 1 - 0 1")),
            ANVIL.plays(". D5 . D5 | . . D5 . . . D5 A5"),
            PIPES.plays(". . A6 . . . A6 D6 . . A6 . . D6 A6 ."),
            KICK.plays("x x x x"),
            HAT.plays("x? x x? x x? x x? x"),
            CYMBAL.plays("x | . | . | . | . | . | . | ."))
        .section(
            8,
            LEAD.plays(LightkeeperTunes.QUESTION.then(LightkeeperTunes.BRIDGE)),
            POWER_CHORDS.plays(over(chords, "1+2! - - 1+2! - - 1+2 1+2")),
            DRIVING_BASS.plays(over(chords, "0! 0 1 0! 0 1 0 1")),
            ANVIL.plays(". D5 . D5 | . D5 . D5 | . D5 . D5 | . . D5 . A5 A5 D5 D5"),
            PIPES.plays("D6 . A6 A6? . . A6 D6 D6 . A6 A6? . D6 A6 A6?"),
            KICK.plays("x . . x x . . x?"),
            SNARE.plays(". x . x"),
            CYMBAL.plays(CRASH_IN_FIRST_BAR))
        .loop(-16);
  }

  /** A horn over beating strings, until the violins take the tune up out of its reach. */
  static Stereo sky() {
    String wings = "3! 4 5 4 6! 5 4 5 3! 4 5 4 6! 5 4 5";
    return new Song(95, STRAIGHT)
        .section(
            8,
            HORN.plays(LightkeeperTunes.SKY),
            QUICK_BOWS.plays(over(LightkeeperTunes.SKY_CHORDS, wings)),
            PAD.plays(over(LightkeeperTunes.SKY_CHORDS, "4+5+6").transposed(12)),
            CELLOS.plays(over(LightkeeperTunes.SKY_CHORDS, "0 - - 1")),
            TIMPANI.plays("F2 | . | A2 | . . . C3? | F2 | D3 | Bb2 | C3 . . . C3? C3? C3 C3"),
            FAR_SNARE.plays(". . . . x . x? x? . . . . x . x? ."),
            CYMBAL.plays("x? | . | . | ."))
        .section(
            4,
            VIOLINS.plays(LightkeeperTunes.SUMMIT),
            LOW_HORN.plays("D4 - F4 - | E4 - G4 - | A4 - - F4 | G4 - E4 -"),
            HARP.plays(over(LightkeeperTunes.SUMMIT_CHORDS, wings)),
            PAD.plays(over(LightkeeperTunes.SUMMIT_CHORDS, HELD_CHORD)),
            CELLOS.plays(over(LightkeeperTunes.SUMMIT_CHORDS, "0 1")),
            TIMPANI.plays(over(LightkeeperTunes.SUMMIT_CHORDS, "1! . . 1? 1 . . .")),
            FAR_SNARE.plays("x . x? x? x! . x? x? x . x? x? x! x? x x?"),
            CYMBAL.plays(CRASH_IN_FIRST_BAR))
        .loop(-15.5);
  }

  /** Drums and sawing strings, then the brass, then everybody. */
  static Stereo boss() {
    String opening = "Dm Eb Dm A";
    String chords = LightkeeperTunes.QUESTION_CHORDS + " " + LightkeeperTunes.BRIDGE_CHORDS;
    String sawing = "5! 3 3 5! 3 3 5! 3 6! 3 3 5! 3 3 4 3";
    String gallop = "0! 0 0 1! 0 0 1! 0";
    return new Song(159, STRAIGHT)
        .section(
            4,
            TROMBONE.plays(over(opening, "1+2! - . 1+2! - . 1+2! .")),
            QUICK_BOWS.plays(over(opening, sawing)),
            DRIVING_BASS.plays(over(opening, gallop)),
            TIMPANI.plays(over(opening, "1! . . 1 . . 1 1?")),
            SNARE.plays(". | . | . x . x | x? . x? . x . x? x? x x? x x? x x x! x!"),
            KICK.plays("x x x x"),
            CYMBAL.plays(CRASH_IN_FIRST_BAR))
        .section(
            8,
            TRUMPET.plays(LightkeeperTunes.BOSS),
            TROMBONE.plays(LightkeeperTunes.BOSS.transposed(-12)),
            QUICK_BOWS.plays(over(LightkeeperTunes.BOSS_CHORDS, sawing)),
            DRIVING_BASS.plays(over(LightkeeperTunes.BOSS_CHORDS, gallop)),
            SNARE.plays(". x . x | . . x . . x? x x"),
            KICK.plays("x . . x x . . ."),
            HAT.plays("x x? x x? x x? x x?"),
            CYMBAL.plays(CRASH_IN_FIRST_BAR))
        .section(
            8,
            VIOLINS.plays(LightkeeperTunes.QUESTION.then(LightkeeperTunes.BRIDGE)),
            HORN.plays(LightkeeperTunes.QUESTION.then(LightkeeperTunes.BRIDGE).transposed(-12)),
            POWER_CHORDS.plays(over(chords, "1+2! 1 1 1+2! 1 1 1+2! 1")),
            DRIVING_BASS.plays(over(chords, gallop)),
            TIMPANI.plays(". | . | . | . . . . D3 D3 A2 A2"),
            SNARE.plays(". x . x . x . x"),
            KICK.plays("x x x x"),
            CYMBAL.plays("x | ."))
        .loop(-15);
  }

  /** The call, in the major at last, as a harp lets the light go. */
  static Stereo win() {
    return new Song(150, STRAIGHT)
        .section(
            1,
            FLUTE.plays("A4 D5 E5 A5! - - - -"),
            HARP.plays("D3 A3 D4 E4 F#4 A4 D5 E5 F#5 A5 D6 . . . . ."),
            QUICK_BOWS.plays(". . . D4+F#4+A4 - - - -"),
            BASS.plays("D2"))
        .jingle(-13);
  }

  /** The whole band takes the call past its top note, and home to D major. */
  static Stereo ending() {
    Phrase tune = Phrase.of("A4 - D5 E5 A5! - Bb5 C6 | D6! - - - - - . .");
    return new Song(172, STRAIGHT)
        .section(
            2,
            VIOLINS.plays(tune),
            HORN.plays(tune.transposed(-12)),
            QUICK_BOWS.plays("D4+F4 - - - F4+D5 - G4+E5 - | F#4+A4+F#5! - - ."),
            HARP.plays(". | D4 F#4 A4 D5 F#5 A5 D6 . . . . . . . . ."),
            CELLOS.plays("D2 - Bb1 C2 | D2 - - ."),
            TIMPANI.plays("D3 . . . Bb2 . C3 C3 | D3!"),
            CYMBAL.plays(". | x"))
        .jingle(-12);
  }

  /** This and the next two play over any track, so they keep to notes that all the tracks share. */
  static Stereo achievement() {
    return new Song(240, STRAIGHT)
        .section(
            1,
            TRUMPET.plays("D5 . D5 G5 - . A5! - - - . ."),
            LOW_HORN.plays("A4 . A4 D5 - . D5! - - - . ."),
            GLINT.plays(". D6+A6"))
        .jingle(-13.5);
  }

  /** The call, twice over and very small. */
  static Stereo secret() {
    return new Song(200, STRAIGHT)
        .section(1, GLINT.plays("A4 D5 E5 A5 D6 E6 A6! . . . . . . . . ."))
        .jingle(-14);
  }

  /** A lamp is lit. */
  static Stereo checkpoint() {
    return new Song(200, STRAIGHT)
        .section(1, SOLO_HARP.plays("D5 A5 D6! . . . . . . . . ."), GLINT.plays(". D6 . . . ."))
        .jingle(-15);
  }

  /** The bell, thrown back a dotted quaver later for each bounce, and softer and duller. */
  private static Player echo(int bounces, double pan) {
    double delay = bounces * 0.75 * 60 / CAVE_TEMPO;
    return new Player(
        (hertz, held) ->
            Wave.SILENCE.plus(Mallets.glassBell(hertz, held).lowPass(4400.0 / bounces), 1, delay),
        BELL.decibels() - 5.5 * bounces,
        pan,
        BELL.wet());
  }

  /** Nearly a sine, with enough harmonics for a small speaker to suggest it. */
  private static Wave deepBass(double hertz, double held) {
    double seconds = held + 0.2;
    return Oscillator.SINE
        .play(seconds, hertz)
        .plus(Oscillator.SAW.play(seconds, hertz).lowPass(320), 2.4)
        .shaped(Curve.adsr(0.04, 0.9, 0.5, held, 0.2));
  }
}
