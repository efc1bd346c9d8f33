package toybench.assets.sound.banks;

import java.util.Map;
import toybench.assets.sound.score.Harmony;
import toybench.assets.sound.score.Phrase;

/** The notes of Bison Launch: A minor, leaning on its dominant as a bullring's band does. */
final class BisonLaunchTunes {
  static final Harmony CHORDS =
      new Harmony(
          Map.of(
              "Am", "A1 E2 A3 C4 E4 A2",
              "G", "G1 D2 B3 D4 G4 G2",
              "F", "F1 C2 A3 C4 F4 F2",
              "E", "E1 B1 G#3 B3 E4 E2",
              "C", "C2 G1 G3 C4 E4 C3",
              "Dm", "D2 A1 A3 D4 F4 D2"));

  /** Three, three and two quavers, on E and the semitone above it. */
  static final Phrase RIFF =
      Phrase.of(
          """
          E2! - E2 F2! - E2 G2! - | E2 E2 E2 F2! - E2 D2! -
          E2! - E2 F2! - E2 G2! - | A2! - G2 - F2 - F2 F2
          """);

  static final Phrase STABS =
      Phrase.of(
          """
          G#4+B4! - . . . . . . | . | . | . . . . A4+C5 A4+C5 A4+C5 A4+C5
          G#4+B4! - . A4+C5! - . B4+D5! - | G#4+B4 - - - . . . .
          E5+G#5! - . F5+A5! - . G5+B5! - | E5+A5! - D5+G5 - C5+F5 - B4+D5 -
          """);

  static final String THEME_CHORDS = "Am Am G G F F E E";
  static final Phrase THEME =
      Phrase.of(
          """
          C5+E5! - C5+E5 C5+E5 - D5+F5 C5+E5 - | A4+C5 - C5+E5 - E5+A5! - - -
          B4+D5! - B4+D5 B4+D5 - C5+E5 B4+D5 - | G4+B4 - B4+D5 - D5+G5! - - -
          A4+C5! - A4+C5 C5+E5 - D5+F5 F5+A5! -
          F5+A5 - - E5+G5 - - D5+F5 E5+G5 D5+F5 C5+E5 - A4+C5
          G#4+B4! - - A4+C5 B4+D5 - A4+C5 - | G#4+B4! - - - - - . .
          """);

  static final String FIESTA_CHORDS = "C G G C F C G E";
  static final Phrase FIESTA =
      Phrase.of(
          """
          E5+G5! E5+G5 . E5+G5 - C5+E5 E5+G5 F5+A5 | E5+G5! - D5+F5 - - - . .
          D5+F5! D5+F5 . D5+F5 - B4+D5 D5+F5 E5+G5 | D5+F5! - C5+E5 - - - C5+E5 E5+G5
          F5+A5! - - A5+C6! - G5+B5 F5+A5 - | E5+G5! - - C5+E5 - D5+F5 E5+G5 -
          D5+F5 E5+G5 D5+F5 B4+D5 - - C5+E5 D5+F5 C5+E5 B4+D5 - - | E5+G#5! - - - - . E5+G#5! .
          """);

  static final String SOLO_CHORDS = "Dm Am Dm Am F G E E";
  static final Phrase SOLO =
      Phrase.of(
          """
          A4! - - D5 - E5 F5 - | E5! - - C5 A4 - - -
          D5! - F5 A5! - G5 F5 - | E5 F5 E5 C5 D5 C5 A4! - - - - -
          A4 C5 F5 A4 C5 F5 A5! - - F5 - - | B4 D5 G5 B4 D5 G5 B5! - - G5 - -
          G#5! - - A5 B5! - - - | B5 A5 G#5 F5 E5 D5 C5 B4 A4 G#4 - -
          """);

  private BisonLaunchTunes() {}
}
