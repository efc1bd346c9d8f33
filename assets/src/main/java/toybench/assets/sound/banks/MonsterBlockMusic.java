package toybench.assets.sound.banks;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;

/** Monster Block's band, and the two tracks and four jingles that it plays. */
final class MonsterBlockMusic {
  private static final Player TRUMPET = new Player(Winds::trumpet, -1.5, 0.15, 0.24);
  private static final Player SECOND_TRUMPET = new Player(Winds::trumpet, -6, -0.35, 0.28);
  private static final Player MUTED_TRUMPET = new Player(Winds::mutedTrumpet, -2, 0.15, 0.26);
  private static final Player TROMBONE = new Player(Winds::trombone, -4, -0.25, 0.2);
  private static final Player HORNS = new Player(Winds::trombone, -11, -0.45, 0.26);
  private static final Player TUBA = new Player(Winds::tuba, -2.5, 0, 0.06);
  private static final Player WHISTLE = new Player(Winds::whistle, -3, -0.1, 0.32);
  private static final Player MARIMBA = new Player(Mallets::marimba, 1, -0.2, 0.2);
  private static final Player TOY_PIANO = new Player(Mallets::toyPiano, -4.5, 0.45, 0.24);
  private static final Player BELLS = new Player(Mallets::glockenspiel, -9, 0.5, 0.32);
  private static final Player PIZZICATO = new Player(Strings::pizzicato, -8.5, 0.5, 0.24);
  private static final Player UKULELE = new Player(Strings::ukulele, -10.5, 0.45, 0.18);
  private static final Player BASS = new Player(Strings::doubleBass, -2.5, 0, 0.05);
  private static final Player BLOCKS = new Player(Mallets::woodBlock, -13, -0.55, 0.2);
  private static final Player TOMS = new Player(Drums::tom, -3, -0.12, 0.2);
  private static final Player KICK = Player.drum(Drums::kick, -4, 0, 0.03);
  private static final Player SOFT_KICK = Player.drum(Drums::kick, -11, 0, 0.03);
  private static final Player SNARE = Player.drum(Drums::snare, -5, 0.1, 0.2);
  private static final Player BRUSH = Player.drum(Drums::brush, -13, -0.2, 0.16);
  private static final Player HAT = Player.drum(Drums::hat, -19, 0.4, 0.08);
  private static final Player SHAKER = Player.drum(Drums::shaker, -20, -0.5, 0.1);
  private static final Player CRASH = Player.drum(Drums::crash, -9, -0.35, 0.2);

  private static final String ON_THE_FIRST_BAR = "x - - - | . | . | . | . | . | . | .";
  private static final double STRAIGHT = 0.5;

  private MonsterBlockMusic() {}

  /**
   * The round's track, 32 bars. The whole band has the theme from 33 s to 47 s, over the last
   * seconds of a 45 s round.
   */
  static Stereo romp() {
    Song song = new Song(132, 0.54);
    riff(song);
    theme(song);
    chorus(song);
    wholeBand(song);
    tiptoe(song);
    riff(song);
    return song.loop(-15);
  }

  /** The title's track: the same tunes in 24 bars, with their hands in their pockets. */
  static Stereo stroll() {
    String brushes = ". . x . . . x x?";
    String shakes = "x . x x? x . x x?";
    return new Song(108, 0.64)
        .section(
            8,
            MARIMBA.plays(MonsterBlockTunes.THEME.transposed(-12)),
            TOY_PIANO.plays(MonsterBlockTunes.THEME_ANSWERS),
            UKULELE.plays(MonsterBlockTunes.THEME_CHORDS),
            BASS.plays(MonsterBlockTunes.THEME_BASS),
            BRUSH.plays(brushes),
            SOFT_KICK.plays("x . x? ."))
        .section(
            8,
            MUTED_TRUMPET.plays(MonsterBlockTunes.CHORUS),
            BELLS.plays(MonsterBlockTunes.CHORUS_ANSWERS),
            UKULELE.plays(MonsterBlockTunes.CHORUS_CHORDS),
            BASS.plays(MonsterBlockTunes.CHORUS_WALK),
            BRUSH.plays(brushes),
            SHAKER.plays(shakes),
            SOFT_KICK.plays("x . x ."))
        .section(
            8,
            WHISTLE.plays(MonsterBlockTunes.THEME),
            TOY_PIANO.plays(MonsterBlockTunes.THEME_ANSWERS),
            PIZZICATO.plays(MonsterBlockTunes.THEME_CHORDS),
            BASS.plays(MonsterBlockTunes.THEME_WALK),
            BLOCKS.plays(". . A5 . . . D5 . | . . A5 . . A5? D5 ."),
            BRUSH.plays(brushes),
            SHAKER.plays(shakes),
            SOFT_KICK.plays("x . x? ."))
        .loop(-15.5);
  }

  /** A quick bugle call on the bare fifth, which suits the music whatever it is playing. */
  static Stereo start() {
    return new Song(190, STRAIGHT)
        .section(
            1,
            TRUMPET.plays("A4 A4 A4 D5+A5! - - - - . . . ."),
            TROMBONE.plays("A3 A3 A3 D3+D4! - - - - . . . ."),
            SNARE.plays("x? x? x x! . . . . . . . ."),
            CRASH.plays(". x . ."))
        .jingle(-12.5);
  }

  /** An alarm bell, and the band sits down. */
  static Stereo timeUp() {
    return new Song(150, STRAIGHT)
        .section(
            1,
            BELLS.plays(
                "A6! D7 A6 D7 A6! D7 A6 D7 . . . . . . . . . . . . . . . . . . . . . . . ."),
            TRUMPET.plays("A4+E5! - G4+C#5 - F4+D5! - - -"),
            TUBA.plays("A2 . A1 . D2! - - -"),
            TOMS.plays("A2 . A2 . D2! . . ."),
            CRASH.plays(". x"))
        .jingle(-12.5);
  }

  /** The theme's opening, at last in the major. */
  static Stereo win() {
    Phrase tune = Phrase.of("D5 . D5 . F#5 G5 G#5 A5 | D6! - - - - - . .");
    return new Song(176, STRAIGHT)
        .section(
            2,
            TRUMPET.plays(tune),
            BELLS.plays(tune.transposed(12)),
            SECOND_TRUMPET.plays("A4 . A4 . D5 E5 F5 E5 | F#5+A5! - - - - - . ."),
            TROMBONE.plays("F#3 . F#3 . A3 B3 B3 C#4 | A3+D4! - - - - - . ."),
            TUBA.plays("D2 . D2 . D2 G2 G#2 A2 | D2! - - - - - . ."),
            SNARE.plays("x . . . x . . . x? x? x? x? x x x x | x! . . ."),
            TOMS.plays("D2 D2 . . | D2! . . ."),
            CRASH.plays(". | x"))
        .jingle(-12);
  }

  /** A sparkle up two octaves of D major, which can follow the fanfare or overlap it. */
  static Stereo best() {
    Phrase run = Phrase.of("D5 F#5 A5 D6 F#6 A6 . F#6 A6+D6! - - - . . . .");
    return new Song(200, STRAIGHT)
        .section(
            1,
            TOY_PIANO.plays(run),
            BELLS.plays(run.transposed(12)),
            HORNS.plays(". D4+F#4+A4"),
            SHAKER.plays("x x x x x! . . ."))
        .jingle(-13);
  }

  private static void riff(Song song) {
    song.section(
        2,
        TUBA.plays(MonsterBlockTunes.RIFF),
        TROMBONE.plays(MonsterBlockTunes.RIFF.transposed(12)),
        SECOND_TRUMPET.plays(". | . . . . . . E5+A4 ."),
        TOMS.plays("D2! . D2! . . . . . | D2! . . . D2! . . . D3 . A2 . F2 . D2 ."),
        KICK.plays("x x x x"),
        SNARE.plays(". . . . . . x . | . . . . . . . . . . . . x? x? x x"),
        HAT.plays(". x . x . x . x"));
  }

  private static void theme(Song song) {
    song.section(
        8,
        MARIMBA.plays(MonsterBlockTunes.THEME),
        TOY_PIANO.plays(MonsterBlockTunes.THEME),
        TROMBONE.plays(MonsterBlockTunes.THEME_ANSWERS.transposed(-24)),
        PIZZICATO.plays(MonsterBlockTunes.THEME_CHORDS),
        TUBA.plays(MonsterBlockTunes.THEME_BASS),
        TOMS.plays("D2 D2 . . | . | G2 G2 . . | . | D2 D2 . . | . | . | . . . . D3 A2 F2 D2"),
        KICK.plays("x . . . x . . . | x . . x? x . . ."),
        SNARE.plays(". x . x | . . . . x . . . . . . . x . x? x?"),
        HAT.plays("x? x x? x x? x x? x"),
        CRASH.plays(ON_THE_FIRST_BAR));
  }

  private static void chorus(Song song) {
    song.section(
        8,
        TRUMPET.plays(MonsterBlockTunes.CHORUS),
        SECOND_TRUMPET.plays(MonsterBlockTunes.CHORUS_HARMONY),
        TOY_PIANO.plays(MonsterBlockTunes.CHORUS_ANSWERS),
        PIZZICATO.plays(MonsterBlockTunes.CHORUS_CHORDS),
        TUBA.plays(MonsterBlockTunes.CHORUS_WALK),
        TOMS.plays(". | . | . | . . . . . C3 A2 F2 | . | . | . | A2! . . . E3 C#3 A2 E2"),
        KICK.plays("x . . x . . x ."),
        SNARE.plays(". . x . . x? x ."),
        SHAKER.plays("x x? x! x? x x? x! x? x x? x! x? x x? x! x?"),
        CRASH.plays("x - - - | . | . | ."));
  }

  private static void wholeBand(Song song) {
    song.section(
        8,
        TRUMPET.plays(MonsterBlockTunes.THEME),
        TROMBONE.plays(MonsterBlockTunes.THEME.transposed(-12)),
        BELLS.plays(MonsterBlockTunes.THEME.transposed(12)),
        MARIMBA.plays(MonsterBlockTunes.THEME_ANSWERS),
        HORNS.plays(MonsterBlockTunes.THEME_CHORDS),
        TUBA.plays(MonsterBlockTunes.THEME_WALK),
        TOMS.plays("D2 D2 . . | . . . . . . A2 F2 | G2 G2 . . | . . . . D3 A2 F2 D2"),
        KICK.plays("x x x x"),
        SNARE.plays(". . . . x . . x? . x? . . x . . . | . . . . x . . x? . . x? . x . x? x"),
        HAT.plays("x? x! x? x! x? x! x? x!"),
        CRASH.plays("x - - - | . | . | ."));
  }

  /** The monster creeps, and cannot keep it up. */
  private static void tiptoe(Song song) {
    Phrase creep =
        Phrase.of(
            """
            D4 . F4 . A4 . G#4 . | A4 F4 D4 . . . . .
            Eb4 . G4 . Bb4 . A4 . | Bb4 G4 E4 . . . . .
            """);
    song.section(
        4,
        MARIMBA.plays(creep),
        PIZZICATO.plays(creep.transposed(12)),
        BASS.plays("D2 . A2 . | D2 . . . | Eb2 . Bb2 . | E2 . . ."),
        TUBA.plays(". | . . . . D2! . D2! . | . | . . . . A1! . A1! ."),
        HORNS.plays(". | . . . . F3+A3+D4! . F3+A3+D4! . | . | . . . . G3+C#4+E4! . G3+C#4+E4! ."),
        TOMS.plays(". | . . D2! D2! | . | . . A2! A2!"),
        BLOCKS.plays(". A5 . D5 . A5 . D5 | . A5 . D5 . . . ."),
        KICK.plays("x? . x? . | x? . x x"));
  }
}
