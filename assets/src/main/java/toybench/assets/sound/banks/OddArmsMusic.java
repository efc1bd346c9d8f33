package toybench.assets.sound.banks;

import static toybench.assets.sound.banks.OddArmsTunes.strummed;

import toybench.assets.sound.instruments.Clockwork;
import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;

/** The band of wind-up toys in ODD ARMS, and the tracks and jingles that it plays. */
final class OddArmsMusic {
  private static final Player MUSIC_BOX = new Player(Mallets::musicBox, -4, 0.25, 0.3);
  private static final Player FAR_MUSIC_BOX = new Player(Mallets::musicBox, -10, 0.5, 0.36);
  private static final Player QUICK_MUSIC_BOX = new Player(Mallets::dampedMusicBox, -4, 0.25, 0.2);
  private static final Player TOY_PIANO = new Player(Mallets::toyPiano, -2, -0.2, 0.2);
  private static final Player KAZOO = new Player(Winds::kazoo, -2.5, 0.1, 0.18);
  private static final Player SECOND_KAZOO = new Player(Winds::kazoo, -8, -0.45, 0.22);
  private static final Player CLARINET = new Player(Winds::clarinet, -4, -0.15, 0.22);
  private static final Player LOW_CLARINET = new Player(Winds::clarinet, -10, -0.4, 0.22);
  private static final Player PIZZICATO = new Player(Strings::pizzicato, -4, 0.3, 0.22);
  private static final Player CHORDS = new Player(Strings::pizzicato, -11, 0.45, 0.22);
  private static final Player SLAP_BASS = new Player(Strings::slapBass, -2.5, 0, 0.03);
  private static final Player BASS = new Player(Strings::doubleBass, -3, 0, 0.05);
  private static final Player BLOCKS = new Player(Mallets::woodBlock, -11, -0.5, 0.18);
  private static final Player CLOCK = new Player(Clockwork::tick, -18, 0.55, 0.1);
  private static final Player SPRING = new Player(Clockwork::spring, -7, -0.35, 0.2);
  private static final Player KEY =
      Player.drum(() -> Clockwork.ratchet(9, 0.38, 1500), -11, -0.3, 0.14);
  private static final Player KICK = Player.drum(Drums::kick, -4, 0, 0.02);
  private static final Player SOFT_KICK = Player.drum(Drums::kick, -12, 0, 0.03);
  private static final Player CLAP = Player.drum(Drums::clap, -7, -0.1, 0.2);
  private static final Player BRUSH = Player.drum(Drums::brush, -16, -0.25, 0.16);
  private static final Player SHAKER = Player.drum(Drums::shaker, -20, -0.55, 0.1);
  private static final Player CYMBAL = Player.drum(Drums::crash, -12, 0.35, 0.2);

  private static final String TICK_TOCK = "B6 E6 B6 E6 B6 E6 B6 E6";
  private static final String RACING = "B6 E6? E6 E6? B6 E6? E6 E6? B6 E6? E6 E6? B6 E6? E6 B6?";
  private static final String WIND_IN_FOURTH_BAR = ". | . | . | . . . x";
  private static final String CRASH_IN_FIRST_BAR = "x | . | . | .";
  private static final double STRAIGHT = 0.5;

  private OddArmsMusic() {}

  /** The fight's track: 48 bars, 77 s. */
  static Stereo fight() {
    Song song = new Song(150, STRAIGHT);
    windUp(song);
    theme(song);
    chorus(song);
    whirl(song);
    runDown(song);
    wholeBox(song);
    lastChorus(song);
    return song.loop(-16);
  }

  /** The menu's track: a lullaby, then the fight's tunes with one eye open. 24 bars, 58 s. */
  static Stereo menu() {
    String pendulum = "B6 E6 B6 E6";
    return new Song(100, 0.62)
        .section(
            8,
            MUSIC_BOX.plays(OddArmsTunes.LULLABY),
            LOW_CLARINET.plays(". | . | . | . . . . A3 C4 C#4 D4 | . | . | . | . . . . . G3 A3 B3"),
            CHORDS.plays(strummed(OddArmsTunes.LULLABY_CHORDS, ". x")),
            BASS.plays(OddArmsTunes.LULLABY_BASS),
            CLOCK.plays(pendulum),
            SOFT_KICK.plays("x . x? ."))
        .section(
            8,
            CLARINET.plays(OddArmsTunes.CHORUS.transposed(-12)),
            MUSIC_BOX.plays(OddArmsTunes.CHORUS_ANSWERS),
            CHORDS.plays(strummed(OddArmsTunes.CHORUS_CHORDS, ". x? x .")),
            BASS.plays(OddArmsTunes.CHORUS_STROLL),
            CLOCK.plays(pendulum),
            BRUSH.plays(". . x . . . x x?"),
            SOFT_KICK.plays("x . x ."))
        .section(
            8,
            PIZZICATO.plays(OddArmsTunes.THEME.transposed(-12)),
            FAR_MUSIC_BOX.plays(OddArmsTunes.THEME),
            LOW_CLARINET.plays(OddArmsTunes.THEME_UNDERTOW.transposed(-12)),
            BASS.plays(OddArmsTunes.THEME_TIPTOE),
            BLOCKS.plays(". . B5 . . . E5 . | . . B5 . . B5? E5 ."),
            SHAKER.plays("x . x x? x . x x?"),
            KEY.plays(". | . | . | . | . | . | . | . . . x?"),
            SOFT_KICK.plays("x . x? ."))
        .loop(-16);
  }

  /** A turn of the key, and off they go. */
  static Stereo start() {
    Phrase tune = Phrase.of(". . . . B4 . E5 G5 B5! - - - . . . .");
    return new Song(150, STRAIGHT)
        .section(
            1,
            KEY.plays("x!"),
            KAZOO.plays(tune),
            TOY_PIANO.plays(tune),
            SLAP_BASS.plays(". B1 E2! ."),
            KICK.plays(". . x ."),
            CYMBAL.plays(". x"))
        .jingle(-12.5);
  }

  /** The theme's hops, up through C and D to land in E major. */
  static Stereo win() {
    Phrase tune = Phrase.of("C5 E5 G5! . D5 F#5 A5! . | B5! - - - - . E5! .");
    return new Song(184, STRAIGHT)
        .section(
            2,
            KAZOO.plays(tune),
            TOY_PIANO.plays(tune),
            SECOND_KAZOO.plays("G4 C5 E5 . A4 D5 F#5 . | E5+G#5 - - - - . G#4+B4 ."),
            MUSIC_BOX.plays(". | E5 G#5 B5 E6 G#6 B6 G#6 B6 . . . . E6+E7 . . ."),
            SLAP_BASS.plays("C2 C2 C3! . D2 D2 D3! . | E2! - - - - . E2! ."),
            CLAP.plays(". x . x | . . . x"),
            KICK.plays("x . x . | x . . x"),
            CYMBAL.plays(". | x"))
        .jingle(-12);
  }

  /** The music box runs down, a kazoo shrugs, and a spring falls out. */
  static Stereo lose() {
    return new Song(190, STRAIGHT)
        .section(
            2,
            MUSIC_BOX.plays("B5! A#5 A5 . G5 . . F#5 . . . . F5 . . . | ."),
            CLOCK.plays("B6! E6! B6! . E6! . . B6 . . . . E6 . . . | ."),
            KAZOO.plays(". | G4 - E4 - - - . ."),
            CLARINET.plays(". | B3 - G3 - - - . ."),
            BASS.plays("B2 . . . | B1 E2 - ."),
            SPRING.plays(". | . . . E3!"))
        .jingle(-13.5);
  }

  /** It plays over the fight, so it keeps to notes that suit most of the fight's chords. */
  static Stereo levelUp() {
    Phrase run = Phrase.of("G5 B5 D6 E6 G6+B6! . . . . . . . . . . .");
    return new Song(220, STRAIGHT)
        .section(1, MUSIC_BOX.plays(run), TOY_PIANO.plays(run.transposed(-12)))
        .jingle(-13);
  }

  /** Kazoos lose their heads. */
  static Stereo frenzy() {
    Phrase scramble = Phrase.of("E4 G4 A4 B4 D5 E5! D5 E5! D5 E5! - - - . . .");
    return new Song(230, STRAIGHT)
        .section(
            1,
            KAZOO.plays(scramble),
            SECOND_KAZOO.plays(scramble.transposed(7)),
            FAR_MUSIC_BOX.plays(scramble.transposed(12)),
            BLOCKS.plays("E5 G5 A5 B5 D6 E6 D6 E6 D6 E6! . . . . . ."),
            SPRING.plays("E3 - . ."),
            CYMBAL.plays(". . . . . . . . . x . . . . . ."))
        .jingle(-12.5);
  }

  private static void windUp(Song song) {
    song.section(
        4,
        SLAP_BASS.plays(OddArmsTunes.RIFF),
        PIZZICATO.plays(". | . | E4 . . E4 . . E5 . D5 . E4 . G4 . A4 Bb4 | B4! . . ."),
        SPRING.plays(". | . . . E4 | . | . B3 . ."),
        CLOCK.plays(RACING),
        KEY.plays(". | . | . | . . x x!"),
        KICK.plays("x x x x"),
        CLAP.plays(". | . . . x | . x . x | . x . ."));
  }

  private static void theme(Song song) {
    song.section(
        8,
        TOY_PIANO.plays(OddArmsTunes.THEME),
        PIZZICATO.plays(OddArmsTunes.THEME.transposed(-12)),
        SLAP_BASS.plays(OddArmsTunes.THEME_BASS),
        BLOCKS.plays(". | . . . . . . . . . . B5 . . . E5 E5"),
        CLOCK.plays(RACING),
        KEY.plays(". | . | . | . | . | . | . | . . . x"),
        KICK.plays("x x x x"),
        CLAP.plays(". x . x"),
        CYMBAL.plays("x | . | . | . | . | . | . | ."));
  }

  private static void chorus(Song song) {
    song.section(
        8,
        KAZOO.plays(OddArmsTunes.CHORUS.transposed(-12)),
        CLARINET.plays(OddArmsTunes.CHORUS),
        MUSIC_BOX.plays(OddArmsTunes.CHORUS_ANSWERS),
        CHORDS.plays(strummed(OddArmsTunes.CHORUS_CHORDS, ". x . x")),
        SLAP_BASS.plays(OddArmsTunes.CHORUS_BASS),
        CLOCK.plays(TICK_TOCK),
        SHAKER.plays(". x! . x! . x! . x!"),
        KICK.plays("x x x x"),
        CLAP.plays(". x . x | . . x . . . x x"),
        CYMBAL.plays(CRASH_IN_FIRST_BAR));
  }

  /** Twice round, and the second time a kazoo takes the call. */
  private static void whirl(Song song) {
    for (Player caller : new Player[] {LOW_CLARINET, KAZOO}) {
      song.section(
          4,
          QUICK_MUSIC_BOX.plays(OddArmsTunes.WHIRL.transposed(-12)),
          caller.plays(OddArmsTunes.WHIRL_CALL),
          SLAP_BASS.plays(OddArmsTunes.WHIRL_BASS),
          BLOCKS.plays("B5 . . B5 . . B5 . . B5 . . E5 . E5 ."),
          CLOCK.plays(TICK_TOCK),
          KEY.plays(WIND_IN_FOURTH_BAR),
          KICK.plays("x x x x"),
          CLAP.plays(". . . x | . . . x | . x . x | . . x . . x x x"));
    }
  }

  /** Only the works are left turning, until somebody winds them again. */
  private static void runDown(Song song) {
    song.section(
        4,
        SLAP_BASS.plays(OddArmsTunes.RIFF),
        BLOCKS.plays(
            """
            . . B5! . . E5 . B5 . . E6! . B5 . E5 . | E6! E6 B5 . E5! . . . . . . . . . . .
            . . B5! . . E5 . B5 . . E6! . B5 . E5 . | E5 E5 G5 G5 B5! B5 E6! E6 . . . . . . . .
            """),
        SPRING.plays(". | . . E4 B3 | . | ."),
        CLOCK.plays(RACING),
        KEY.plays(". | . | . | . . x! x!"),
        KICK.plays("x . . x . . x . | x . x . | x . . x . . x . | x x . ."));
  }

  private static void wholeBox(Song song) {
    song.section(
        8,
        KAZOO.plays(OddArmsTunes.THEME.transposed(-12)),
        TOY_PIANO.plays(OddArmsTunes.THEME),
        FAR_MUSIC_BOX.plays(OddArmsTunes.THEME.transposed(12)),
        LOW_CLARINET.plays(OddArmsTunes.THEME_UNDERTOW),
        CHORDS.plays(strummed(OddArmsTunes.THEME_CHORDS, ". x . x")),
        SLAP_BASS.plays(OddArmsTunes.THEME_BASS),
        CLOCK.plays(RACING),
        SHAKER.plays(". x! . x! . x! . x!"),
        KICK.plays("x x x x"),
        CLAP.plays(". x . x | . . . . x . . . . . . . x . x? x"),
        CYMBAL.plays(CRASH_IN_FIRST_BAR));
  }

  private static void lastChorus(Song song) {
    song.section(
        8,
        KAZOO.plays(OddArmsTunes.CHORUS),
        SECOND_KAZOO.plays(OddArmsTunes.CHORUS_HARMONY),
        FAR_MUSIC_BOX.plays(OddArmsTunes.CHORUS.transposed(12)),
        TOY_PIANO.plays(OddArmsTunes.CHORUS_ANSWERS.transposed(-12)),
        CHORDS.plays(strummed(OddArmsTunes.CHORUS_CHORDS, ". x . x")),
        SLAP_BASS.plays(OddArmsTunes.CHORUS_BASS),
        BLOCKS.plays(". . B5 . . E5 B5 ."),
        CLOCK.plays(RACING),
        SHAKER.plays("x? x! x? x! x? x! x? x!"),
        KICK.plays("x x x x"),
        CLAP.plays(". . x . . . x x? | . . x . . . x x"),
        CYMBAL.plays(CRASH_IN_FIRST_BAR));
  }
}
