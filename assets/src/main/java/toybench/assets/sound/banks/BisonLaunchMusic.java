package toybench.assets.sound.banks;

import static toybench.assets.sound.banks.BisonLaunchTunes.CHORDS;
import static toybench.assets.sound.banks.BisonLaunchTunes.FIESTA;
import static toybench.assets.sound.banks.BisonLaunchTunes.FIESTA_CHORDS;
import static toybench.assets.sound.banks.BisonLaunchTunes.RIFF;
import static toybench.assets.sound.banks.BisonLaunchTunes.SOLO;
import static toybench.assets.sound.banks.BisonLaunchTunes.SOLO_CHORDS;
import static toybench.assets.sound.banks.BisonLaunchTunes.STABS;
import static toybench.assets.sound.banks.BisonLaunchTunes.THEME;
import static toybench.assets.sound.banks.BisonLaunchTunes.THEME_CHORDS;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Player.Part;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The tracks and fanfare of Bison Launch, for a mariachi band with a rock band behind it. */
final class BisonLaunchMusic {
  private static final double FLIGHT_TEMPO = 168;
  private static final double TITLE_TEMPO = 124;
  private static final double STRAIGHT = 0.5;
  private static final int OCTAVE = 12;
  private static final String STRUM = "2+3+4! . 2+3+4 2+3+4! . 2+3+4 2+3+4! 2+3+4?";
  private static final String OFF_BEATS = ". 2+3+4! . 2+3+4 . 2+3+4! 2+3+4? 2+3+4";
  private static final String OPENING_CRASH = "x | . | . | .";
  private static final String FILL =
      ". | . | . | . | . | . | . | . . . . . . . . D3 D3 A2 A2 F2 F2 D2! D2";

  private static final Player TRUMPETS = new Player(Winds::trumpet, -4, 0.1, 0.3);
  private static final Player FAR_TRUMPETS = new Player(Winds::trumpet, -12, 0.1, 0.4);
  private static final Player LEFT_GUITAR = new Player(Strings::powerChord, -6, -0.8, 0.06);

  /** A second take, a shade sharp and late, which is what makes a wall of guitars wide. */
  private static final Player RIGHT_GUITAR =
      new Player(
          (hertz, held) -> Wave.SILENCE.plus(Strings.powerChord(hertz * 1.004, held), 1, 0.011),
          -6,
          0.8,
          0.06);

  private static final Player LEAD_GUITAR = new Player(Strings::electricGuitar, -2, -0.1, 0.35);
  private static final Player NYLON_GUITAR = new Player(Strings::guitar, -7, -0.2, 0.25);
  private static final Player VIHUELA = new Player(Strings::vihuela, -14, 0.4, 0.12);
  private static final Player BASS = new Player(Strings::slapBass, -9, 0, 0.02);
  private static final Player GUITARRON = new Player(Strings::doubleBass, -8, 0, 0.05);
  private static final Player KICK = Player.drum(Drums::kick, -6, 0, 0.02);
  private static final Player SNARE = Player.drum(Drums::snare, -5, 0.05, 0.2);
  private static final Player TOMS = new Player(Drums::tom, -7, -0.2, 0.15);
  private static final Player HAT = Player.drum(Drums::hat, -19, 0.35, 0.08);
  private static final Player CRASH = Player.drum(Drums::crash, -11, -0.3, 0.2);
  private static final Player SHAKER = Player.drum(Drums::shaker, -21, -0.45, 0.1);
  private static final Player CLAPS = Player.drum(Drums::clap, -15, -0.3, 0.25);

  private BisonLaunchMusic() {}

  /** A riff, the theme, a fiesta in the major, and a solo that falls back into the riff. */
  static Stereo flight() {
    return new Song(FLIGHT_TEMPO, STRAIGHT)
        .section(8, riff())
        .section(8, theme())
        .section(8, fiesta())
        .section(8, solo())
        .loop(-15.5);
  }

  /** The mariachis alone. */
  static Stereo title() {
    return new Song(TITLE_TEMPO, STRAIGHT)
        .section(
            8,
            NYLON_GUITAR.plays(THEME.transposed(-OCTAVE)),
            VIHUELA.plays(CHORDS.over(THEME_CHORDS, OFF_BEATS)),
            GUITARRON.plays(CHORDS.over(THEME_CHORDS, "0! - - 1 - - 5 -")),
            SHAKER.plays("x x? x x? x x? x x?"))
        .section(
            8,
            FAR_TRUMPETS.plays(FIESTA),
            VIHUELA.plays(CHORDS.over(FIESTA_CHORDS, STRUM)),
            GUITARRON.plays(CHORDS.over(FIESTA_CHORDS, "0! . 1 .")),
            CLAPS.plays(". x . x"),
            SHAKER.plays("x x? x x? x x? x x?"))
        .loop(-17);
  }

  static Stereo newBest() {
    String chords = "F2! - G2! - | A2! - . .";
    return new Song(FLIGHT_TEMPO, STRAIGHT)
        .section(
            2,
            TRUMPETS.plays(
                """
                A4+C5 A4+C5 A4+C5 C5+F5! - - B4+D5 B4+D5 B4+D5 D5+G5! - -
                C#5+E5+A5! - . .
                """),
            LEFT_GUITAR.plays(chords),
            RIGHT_GUITAR.plays(chords),
            KICK.plays("x . x . | x!"),
            SNARE.plays("x x? x? x . . x x? x? x x x | ."),
            CRASH.plays(". | x"))
        .jingle(-13);
  }

  /** The drummer rides the floor tom, which leaves the treble for the theme to open up. */
  private static Part[] riff() {
    return new Part[] {
      LEFT_GUITAR.plays(RIFF),
      RIGHT_GUITAR.plays(RIFF),
      BASS.plays(RIFF.transposed(-OCTAVE)),
      TRUMPETS.plays(STABS),
      KICK.plays("x! . . x . x . . | x x . x . x . ."),
      SNARE.plays(". x . x"),
      TOMS.plays("E2? E2? E2? E2? E2? E2? E2? E2?"),
      CRASH.plays(OPENING_CRASH),
      TOMS.plays(FILL)
    };
  }

  private static Part[] theme() {
    Phrase chug = CHORDS.over(THEME_CHORDS, "5 5? 5? 5 5? 5? 5 5?");
    return new Part[] {
      TRUMPETS.plays(THEME),
      LEFT_GUITAR.plays(chug),
      RIGHT_GUITAR.plays(chug),
      VIHUELA.plays(CHORDS.over(THEME_CHORDS, STRUM)),
      BASS.plays(CHORDS.over(THEME_CHORDS, "0! 0 0 0! 0 0 1 0")),
      KICK.plays("x! . . x x . . ."),
      SNARE.plays(". x . x | . x . x | . x . x | . . x . . x? x x"),
      HAT.plays("x! x x! x x! x x! x"),
      CRASH.plays(OPENING_CRASH)
    };
  }

  /** A polka's beat, with the guitars holding their chords. */
  private static Part[] fiesta() {
    Phrase held = CHORDS.over(FIESTA_CHORDS, "5? - - -");
    return new Part[] {
      TRUMPETS.plays(FIESTA),
      LEFT_GUITAR.plays(held),
      RIGHT_GUITAR.plays(held),
      VIHUELA.plays(CHORDS.over(FIESTA_CHORDS, OFF_BEATS)),
      BASS.plays(CHORDS.over(FIESTA_CHORDS, "0! 1 0! 1")),
      KICK.plays("x x x x"),
      SNARE.plays(". x? . x . x? . x"),
      CLAPS.plays(". x . x"),
      SHAKER.plays("x! x x! x x! x x! x x! x x! x x! x x! x"),
      CRASH.plays(OPENING_CRASH),
      TOMS.plays(FILL)
    };
  }

  private static Part[] solo() {
    Phrase gallop = CHORDS.over(SOLO_CHORDS, "5 - - - - - 5 5 5 - 5 5 5 - 5 5");
    return new Part[] {
      LEAD_GUITAR.plays(SOLO),
      LEFT_GUITAR.plays(gallop),
      RIGHT_GUITAR.plays(gallop),
      FAR_TRUMPETS.plays(". | . | . | . | A4+C5 | B4+D5 | B4+E5 | ."),
      BASS.plays(CHORDS.over(SOLO_CHORDS, "0! - - 0 0 - 0 0")),
      KICK.plays("x! . . x . . x x"),
      SNARE.plays(". . x! ."),
      HAT.plays("x x x x"),
      CRASH.plays("x | ."),
      TOMS.plays(FILL)
    };
  }
}
