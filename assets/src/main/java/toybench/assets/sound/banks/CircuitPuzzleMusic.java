package toybench.assets.sound.banks;

import java.util.Map;
import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Synths;
import toybench.assets.sound.score.Harmony;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;

/**
 * The tracks and jingles of Circuit Puzzle. They keep to the white keys, so that the game's chimes
 * fit over any bar.
 */
final class CircuitPuzzleMusic {
  private static final double STRAIGHT = 0.5;
  private static final double CALM_TEMPO = 80;
  private static final double URGENT_TEMPO = 120;

  /** A dotted quaver of the calm track. */
  private static final double ECHO_SECONDS = 0.75 * 60 / CALM_TEMPO;

  /** Voices 0 and 1 are the bass and its octave, 2 to 5 the pad, and 6 tops an arpeggio. */
  private static final Harmony CHORDS =
      new Harmony(
          Map.of(
              "Am", "A1 A2 G3 C4 E4 A4 B4",
              "C", "C2 C3 G3 B3 E4 G4 D5",
              "Dm", "D2 D3 A3 C4 F4 A4 D5",
              "Em", "E2 E3 G3 B3 D4 G4 B4",
              "F", "F2 F3 A3 C4 E4 G4 C5",
              "G", "G1 G2 G3 B3 D4 A4 B4"));

  private static final Player BELL = new Player(Synths::bell, -3, 0.1, 0.35);
  private static final Player ECHOING_BELL =
      new Player(Synths.echoed(Synths::bell, ECHO_SECONDS), -4, 0.1, 0.45);
  private static final Player LEAD = new Player(Synths::lead, -6, -0.05, 0.35);
  private static final Player LEFT_PAD = new Player(Synths::pad, -16, -0.55, 0.5);
  private static final Player RIGHT_PAD = new Player(Synths::pad, -16, 0.55, 0.5);
  private static final Player ARPEGGIO = new Player(Synths::pluck, -12, -0.3, 0.3);
  private static final Player BASS = new Player(Synths::bass, -10, 0, 0);
  private static final Player KICK = Player.drum(Synths::kick, -11, 0, 0.02);
  private static final Player RIM = Player.drum(Synths::rim, -18, 0.15, 0.3);
  private static final Player HAT = Player.drum(Drums::hat, -27, 0.35, 0.1);
  private static final Player SHAKER = Player.drum(Drums::shaker, -28, 0.35, 0.15);

  private CircuitPuzzleMusic() {}

  /** To think by: a bell states the theme, a lead answers it, and then nearly all falls away. */
  static Stereo calm() {
    String theme = "Am F C G Am F Dm Em";
    String answer = "F G Em Am Dm G C G";
    String rest = "F C Dm Am F C Dm Em";
    return new Song(CALM_TEMPO, STRAIGHT)
        .section(
            8,
            ECHOING_BELL.plays(
                """
                E5 - - B4 C5 - E5 - | A5 - - - G5 - E5 -  | G5 - - E5 D5 - E5 - | D5 - - .
                E5 - - B4 C5 - E5 - | A5 - - C6 B5 - G5 - | A5 - - F5 E5 - D5 - | E5 - - .
                """),
            leftPad(theme),
            rightPad(theme),
            ARPEGGIO.plays(CHORDS.over(theme, "2 4? 3 5? 4 6? 5 3?")),
            BASS.plays(CHORDS.over(theme, "0 - - - - 0 - .")),
            KICK.plays("x . . . . x? . ."),
            RIM.plays(". . x? ."),
            SHAKER.plays(". x . x? . x . x?"))
        .section(
            8,
            LEAD.plays(
                """
                A4 - C5 - E5 - - D5 | D5 - B4 G4 | B4 - D5 - G5 - - E5 | E5 - - .
                F5 E5 D5 A4         | B4 D5 G5 A5 | G5 - - E5 - - D5 E5 | D5 - - .
                """),
            BELL.plays(". | . | . | . . . . A5? B5? C6? E6? | . | . | . | . . . . D6? B5? A5? G5?"),
            leftPad(answer),
            rightPad(answer),
            ARPEGGIO.plays(CHORDS.over(answer, "2 3? 4? 5 3? 4? 6 4? 2 3? 4? 5 3? 4? 6? 5?")),
            BASS.plays(CHORDS.over(answer, "0 - - 0 - - 1? .")),
            KICK.plays("x . . x? . x . ."),
            RIM.plays(". x . x"),
            HAT.plays("x? x x? x x? x x? x"))
        .section(
            8,
            ECHOING_BELL.plays(
                """
                C6 A5 | G5 - - E5 | F5 A5       | E5
                C6 A5 | G5 - - D6 | C6 - A5 F5? | G5 - B4? D5?
                """),
            leftPad(rest),
            rightPad(rest),
            ARPEGGIO.plays(CHORDS.over(rest, ". . . 4? . . 6? .")),
            BASS.plays(CHORDS.over(rest, "0")),
            KICK.plays("x? | ."),
            SHAKER.plays(". x? . x?"))
        .loop(-18);
  }

  /** Against the clock: the theme's notes over a pulsing bass, a climb, and a held breath. */
  static Stereo urgent() {
    String theme = "Am Am F G Am Am Dm Em";
    String climb = "Dm Em F G Dm Em F G";
    String breath = "F F Em Em";
    return new Song(URGENT_TEMPO, STRAIGHT)
        .section(
            8,
            BELL.plays(
                """
                E5! . B4 C5 . E5 . A5 | . . G5 . E5 . D5 E5 | C5 . . A4 . C5 E5 . | D5 . B4 .
                E5! . B4 C5 . E5 . A5 | . . B5 . C6 . B5 G5 | A5 . . F5 . E5 D5 . | E5 . B4 .
                """),
            leftPad(theme),
            rightPad(theme),
            ARPEGGIO.plays(CHORDS.over(theme, "5 3? 4? 5 3? 4? 6 4? 5 3? 4? 5 3? 4? 6 4?")),
            BASS.plays(CHORDS.over(theme, "0! 0 0 0! 0 0 1 0")),
            KICK.plays("x x x x"),
            RIM.plays(". x . x"),
            HAT.plays(". x! . x! . x! . x!"))
        .section(
            8,
            LEAD.plays(
                """
                A4 - - D5 - - F5 - | E5 - - B4 - - G5 - | A5 - - G5 - - E5 - | D5 - - - B4 - D5 E5
                F5 - - A5 - - D6 - | B5 - - G5 - - B5 - | C6 - - B5 - - A5 - | B5 - - .
                """),
            leftPad(climb),
            rightPad(climb),
            ARPEGGIO.plays(CHORDS.over(climb, "2! 3 4 5 6! 5 4 3 2! 3 4 5 6! 5 4 3")),
            BASS.plays(CHORDS.over(climb, "0! 1 0 1 0! 1 0 1")),
            KICK.plays("x x x x"),
            RIM.plays(". x! . x! | . . . . x! . . . . . . x? x! . x? x?"),
            HAT.plays("x? x? x! x? x? x? x! x? x? x? x! x? x? x? x! x?"))
        .section(
            4,
            BELL.plays("E6? A5? E6? A5? | E6? A5? E6? A5? | E6? B5? E6? B5? | E6 D6 B5 G5"),
            leftPad(breath),
            rightPad(breath),
            BASS.plays(CHORDS.over(breath, "0 0? 0? 0? 0 0? 0? 0?")),
            KICK.plays("x x?"),
            RIM.plays(". | . | . x? . x? | x? . x? . x? . x? . x? x? x? x? x x x x"),
            SHAKER.plays("x x? x x? x x? x x?"))
        .loop(-17);
  }

  /** A run up a major ninth, as the current reaches the end of the board. */
  static Stereo solved() {
    return new Song(150, STRAIGHT)
        .section(
            1,
            BELL.plays("C5 E5 G5 B5 D6 . G5+C6+E6 - - - - - - - - -"),
            ARPEGGIO.plays("C4 E4 G4 B4 D5 . E5 . G5 . C6? . E6? . G6? ."),
            LEFT_PAD.plays("G3+E4"),
            RIGHT_PAD.plays("C4+G4"))
        .jingle(-14);
  }

  static Stereo failed() {
    return new Song(150, STRAIGHT)
        .section(
            1,
            LEAD.plays("E5 C5 B4 A4 - - - ."),
            LEFT_PAD.plays("A3+E4"),
            RIGHT_PAD.plays("C4"),
            BASS.plays("E2 - - A1 - - - ."))
        .jingle(-16);
  }

  /** Seven colours, on the way up and again on the way down. */
  static Stereo rainbow() {
    return new Song(170, STRAIGHT)
        .section(
            1,
            ARPEGGIO.plays("C5 D5 E5 G5 A5 C6 D6 E6! D6 C6 A5 G5 E5 D5 C5 ."),
            BELL.plays("C6? E6? G6? C7? . . . ."))
        .jingle(-16);
  }

  private static Player.Part leftPad(String chords) {
    return LEFT_PAD.plays(CHORDS.over(chords, "2+4"));
  }

  private static Player.Part rightPad(String chords) {
    return RIGHT_PAD.plays(CHORDS.over(chords, "3+5"));
  }
}
