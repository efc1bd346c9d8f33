package toybench.assets.sound.banks;

import static toybench.assets.sound.banks.MouseHouseTunes.CHORDS;
import static toybench.assets.sound.banks.MouseHouseTunes.CLIMB;
import static toybench.assets.sound.banks.MouseHouseTunes.CLIMB_BASS;
import static toybench.assets.sound.banks.MouseHouseTunes.CLIMB_CHORDS;
import static toybench.assets.sound.banks.MouseHouseTunes.ROMP;
import static toybench.assets.sound.banks.MouseHouseTunes.ROMP_ANSWER;
import static toybench.assets.sound.banks.MouseHouseTunes.ROMP_BASS;
import static toybench.assets.sound.banks.MouseHouseTunes.ROMP_CHORDS;
import static toybench.assets.sound.banks.MouseHouseTunes.SNEAK;
import static toybench.assets.sound.banks.MouseHouseTunes.SNEAK_ANSWER;
import static toybench.assets.sound.banks.MouseHouseTunes.SNEAK_CHORDS;
import static toybench.assets.sound.banks.MouseHouseTunes.THEME;
import static toybench.assets.sound.banks.MouseHouseTunes.THEME_ANSWER;
import static toybench.assets.sound.banks.MouseHouseTunes.THEME_BASS;
import static toybench.assets.sound.banks.MouseHouseTunes.THEME_CHORDS;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Player.Part;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;

/** The tracks and jingles of Mouse House, for the small band of a cartoon. */
final class MouseHouseMusic {
  private static final double RACE_TEMPO = 176;
  private static final double TITLE_TEMPO = 112;
  private static final double STRAIGHT = 0.5;
  private static final double BOUNCE = 0.57;
  private static final double SHUFFLE = 0.64;
  private static final int OCTAVE = 12;
  private static final String OFF_BEATS = ". 2+3+4 . 2+3+4 . 2+3+4 . 2+3+4";
  private static final String BACK_BEATS = ". . 2+3+4 . . . 2+3+4 .";

  private static final Player VIOLINS = new Player(Strings::pizzicato, -3, -0.2, 0.25);
  private static final Player VIOLAS = new Player(Strings::pizzicato, -8, 0.15, 0.25);
  private static final Player UKULELE = new Player(Strings::ukulele, -17, 0.45, 0.15);
  private static final Player BASS = new Player(Strings::doubleBass, -6, 0, 0.04);
  private static final Player XYLOPHONE = new Player(Mallets::xylophone, -5, 0.3, 0.25);
  private static final Player SOFT_XYLOPHONE = new Player(Mallets::xylophone, -10, 0.3, 0.3);
  private static final Player BELLS = new Player(Mallets::glockenspiel, -14, 0.35, 0.4);
  private static final Player CLARINET = new Player(Winds::clarinet, -9, -0.1, 0.25);
  private static final Player BASSOON = new Player(Winds::bassoon, -5, -0.15, 0.2);
  private static final Player MUTED_TRUMPET = new Player(Winds::mutedTrumpet, -9, 0.1, 0.25);
  private static final Player TRUMPET = new Player(Winds::trumpet, -4, -0.1, 0.3);
  private static final Player TROMBONES = new Player(Winds::trombone, -16, -0.4, 0.25);
  private static final Player TUBA = new Player(Winds::tuba, -7, 0, 0.1);
  private static final Player BLOCKS = new Player(Mallets::woodBlock, -15, -0.5, 0.15);
  private static final Player KICK = Player.drum(Drums::kick, -11, 0, 0.02);
  private static final Player BRUSH = Player.drum(Drums::brush, -15, 0.15, 0.12);
  private static final Player SNARE = Player.drum(Drums::snare, -15, 0.1, 0.2);
  private static final Player HAT = Player.drum(Drums::hat, -24, 0.4, 0.1);
  private static final Player CRASH = Player.drum(Drums::crash, -17, -0.3, 0.2);

  private MouseHouseMusic() {}

  /** The theme, a romp, a sneak, the theme from the whole band, and a climb that falls back. */
  static Stereo race() {
    return new Song(RACE_TEMPO, BOUNCE)
        .section(8, theme())
        .section(8, romp())
        .section(8, sneak())
        .section(8, tutti())
        .section(8, climb())
        .loop(-15.5);
  }

  /**
   * On tiptoe: the sneak on plucked strings, the theme on a clarinet, and the sneak from far apart.
   */
  static Stereo title() {
    return new Song(TITLE_TEMPO, SHUFFLE)
        .section(
            8,
            VIOLINS.plays(SNEAK.transposed(OCTAVE)),
            BELLS.plays(SNEAK_ANSWER),
            BASS.plays(CHORDS.over(SNEAK_CHORDS, "0 . 1 .")),
            UKULELE.plays(CHORDS.over(SNEAK_CHORDS, ". . 2+4 . . . 3+4 .")),
            BLOCKS.plays(". B5? . E5?"),
            BRUSH.plays("x? . x? x? x? . x? x?"))
        .section(
            8,
            CLARINET.plays(THEME.transposed(-OCTAVE)),
            VIOLAS.plays(THEME),
            BELLS.plays(THEME_ANSWER),
            BASS.plays(THEME_BASS),
            UKULELE.plays(CHORDS.over(THEME_CHORDS, BACK_BEATS)),
            BRUSH.plays("x? . x x? x? . x x?"),
            HAT.plays(". x . x"))
        .section(
            8,
            BASSOON.plays(SNEAK),
            SOFT_XYLOPHONE.plays(SNEAK.transposed(3 * OCTAVE)),
            VIOLAS.plays(SNEAK_ANSWER),
            BASS.plays(CHORDS.over(SNEAK_CHORDS, "0 . 1? .")),
            BLOCKS.plays("B5? E5? B5? E5? | B5? . E5? . . B5? E5? E5?"),
            BRUSH.plays(". . x? . . . x? x?"))
        .loop(-16.5);
  }

  /** The theme's opening, in E major at last. */
  static Stereo win() {
    String call = "B4 A#4 B4 E5! - G#5 B5! - G#5 A5 B5 D#6 | E6! - - - - . . .";
    return new Song(RACE_TEMPO, STRAIGHT)
        .section(
            2,
            TRUMPET.plays(call),
            VIOLINS.plays(call),
            TROMBONES.plays(". G#3+B3+E4! A3+C#4+E4! A3+B3+F#4! | G#3+B3+E4+G#4! - - ."),
            XYLOPHONE.plays(". | . . E5 G#5 B5 E6 G#6 B6 E7! . . ."),
            TUBA.plays("B1 E2 A2 B2 | E2! - - ."),
            SNARE.plays("x x? x? x . x? x . x? x x x | x!"),
            KICK.plays(". x x x | x!"),
            CRASH.plays(". | x!"))
        .jingle(-13);
  }

  /** The theme's opening droops, and the tuba sits down. */
  static Stereo gameOver() {
    return new Song(132, STRAIGHT)
        .section(
            1,
            BASSOON.plays("B3 A#3 B3 G3 - F#3 E3! - - - . ."),
            VIOLINS.plays("B4 A#4 B4 G4 . F#4 E4+G4! . . . . ."),
            TUBA.plays(". B1 E2! E1!"),
            BLOCKS.plays(". . . E5!"),
            KICK.plays(". . . x!"))
        .jingle(-14);
  }

  private static Part[] theme() {
    return new Part[] {
      VIOLINS.plays(THEME),
      VIOLAS.plays(THEME.transposed(-OCTAVE)),
      XYLOPHONE.plays(THEME_ANSWER),
      UKULELE.plays(CHORDS.over(THEME_CHORDS, BACK_BEATS)),
      BASS.plays(THEME_BASS),
      KICK.plays("x . x ."),
      BRUSH.plays("x? . x x? x? . x x?"),
      BLOCKS.plays("B5 . E5 . B5 B5? E5 . | B5 . E5 B5? . B5 E5 ."),
      CRASH.plays("x | . | . | . | . | . | . | .")
    };
  }

  private static Part[] romp() {
    return new Part[] {
      XYLOPHONE.plays(ROMP),
      VIOLAS.plays(ROMP.transposed(-OCTAVE)),
      MUTED_TRUMPET.plays(ROMP_ANSWER),
      UKULELE.plays(CHORDS.over(ROMP_CHORDS, OFF_BEATS)),
      BASS.plays(ROMP_BASS),
      KICK.plays("x x? x x?"),
      BRUSH.plays(". x! . x!"),
      HAT.plays("x . x x? x . x x?"),
      BLOCKS.plays(". | . | . | . . . . . . D6 D6? D6? G5 G5? G5?")
    };
  }

  private static Part[] sneak() {
    return new Part[] {
      BASSOON.plays(SNEAK),
      VIOLINS.plays(SNEAK_ANSWER),
      VIOLAS.plays(CHORDS.over(SNEAK_CHORDS, ". 4? . 4?")),
      BASS.plays(CHORDS.over(SNEAK_CHORDS, "0! . 1 . 0 . 1 1?")),
      KICK.plays("x . x? ."),
      BLOCKS.plays("B5! B5? E5 B5? B5 B5? E5 . | B5! B5? E5 B5? . E5 B4 B4"),
      BRUSH.plays("x? . x . x? . x x?"),
      SNARE.plays(". | . | . | . | . | . | . | . . . x? x? x? x? x? x x x x!")
    };
  }

  private static Part[] tutti() {
    return new Part[] {
      VIOLINS.plays(THEME),
      MUTED_TRUMPET.plays(THEME),
      CLARINET.plays(THEME.transposed(-OCTAVE)),
      XYLOPHONE.plays(THEME_ANSWER),
      TROMBONES.plays(CHORDS.over(THEME_CHORDS, "2+4 . . 2+4 . . . .")),
      UKULELE.plays(CHORDS.over(THEME_CHORDS, OFF_BEATS)),
      BASS.plays(THEME_BASS),
      KICK.plays("x x x x"),
      SNARE.plays(". x . x | . . x . . x? x x?"),
      HAT.plays("x . x x? x . x x?"),
      BLOCKS.plays(". B5 . E5 . B5 . E5"),
      CRASH.plays("x | . | . | .")
    };
  }

  private static Part[] climb() {
    return new Part[] {
      VIOLINS.plays(CLIMB),
      VIOLAS.plays(CLIMB.transposed(-OCTAVE)),
      XYLOPHONE.plays(
          """
          . . . . . . . E6 | . . . . . . . F#6 | . . . . . . . G6 | . . . . . . . A#6
          B6 . . B6 . . B6 . | A#6 . . A#6 . . C7 . | B6 . . B6 . . B6 . | .
          """),
      TROMBONES.plays(CHORDS.over(CLIMB_CHORDS, "2+4 . . 2+4 . . 2+4 .")),
      BASS.plays(CLIMB_BASS),
      KICK.plays("x . . x . . x ."),
      BRUSH.plays("x x? x? x x? x? x x?"),
      BLOCKS.plays(". E5 B5 . E5 B5 . E5"),
      SNARE.plays(
          ". | . | . | . | . x . x | . x . x | x . . x . . x . | x x? x? x x? x? x x? x? x x x")
    };
  }
}
