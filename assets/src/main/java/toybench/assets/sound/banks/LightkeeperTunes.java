package toybench.assets.sound.banks;

import java.util.Map;
import toybench.assets.sound.score.Harmony;
import toybench.assets.sound.score.Phrase;

/**
 * The notes of Lightkeeper: one theme in D minor, and what each land makes of it. Every version
 * opens with the same call, which climbs a fourth, a step and a fourth.
 */
final class LightkeeperTunes {
  /** The call, a sigh, and the call again, which this time reaches the octave. */
  static final Phrase THEME =
      Phrase.of(
          """
          A4 - D5 E5 A5! - - -  | G5 - F5 E5 F5 - D5 -
          A4 - C5 D5 G5! - - F5 | E5 - - D5 E5 - - .
          A4 - D5 E5 A5! - - C6 | D6! - - C6 A5 - F5 -
          G5 - A5 F5 E5 - C5 -  | D5 - - - - - . .
          """);

  static final String THEME_CHORDS = "Dm Bb F C Dm Bb C Dm";

  /** It sets out as the bridge does, but comes to rest, so the bridge can answer it. */
  static final Phrase QUESTION =
      Phrase.of(
          """
          F5 - - G5 A5 - Bb5 - | C6! - - G5 - - E5 G5
          A5 - - G5 F5 - C5 -  | D5 E5 F5 A5 - - . .
          """);

  static final String QUESTION_CHORDS = "Bb C F Dm";

  /** It ends on the dominant, and so leads back to the theme. */
  static final Phrase BRIDGE =
      Phrase.of(
          """
          F5 - - G5 A5 - Bb5 -  | C6! - - G5 - - E5 -
          Bb5 - A5 G5 D5 - F5 - | E5 - - - C#5 - - -
          """);

  static final String BRIDGE_CHORDS = "Bb C Gm A";

  /** Skipping, and brightened by the B natural of the Dorian mode. */
  static final Phrase FOREST =
      Phrase.of(
          """
          A4 . D5 E5 A5! - . A5   | G5 A5 G5 E5 D5 - B4 .
          A4 . C5 D5 G5! - . F5   | E5 F5 E5 D5 E5 - . .
          A4 . D5 E5 A5! - . C6   | D6! - B5 A5 B5 - G5 .
          A5 C6 A5 E5 G5 E5 C5 E5 | D5 - - - - . . .
          """);

  static final String FOREST_CHORDS = "Dm G F C Dm G Am Dm";

  /** Only the bones of the theme, with room between them for the echo. */
  static final Phrase CAVE =
      Phrase.of(
          """
          A4 D5 E5 A5! | . . F5 .
          A4 C5 D5 G5! | . . E5 .
          A4 D5 E5 A5! | D6 . . A5?
          G5 . E5 .    | D5 . . .
          """);

  /** Pushed ahead of the beat, with a flattened fifth. */
  static final Phrase FACTORY =
      Phrase.of(
          """
          A3 D4 E4 A4! - - . A4  | G4 - F4 E4 F4 D4 - .
          A3 C4 D4 G4! - - . F4  | E4 - . E4 G4 E4 C4 .
          A3 D4 E4 A4! - - . C5  | D5! - - C5 A4 Ab4 G4 F4
          G4 - A4 F4 E4 C4 - D4! | - - - - - . . .
          """);

  /** In F major, where each call starts higher and the sigh turns upward. */
  static final Phrase SKY =
      Phrase.of(
          """
          C4 - F4 G4 C5! - - -   | B4 - A4 G4 B4 - D5 -
          E4 - A4 B4 E5! - - D5  | C5 - - B4 G4 - - .
          C4 - F4 G4 C5! - - E5  | F5! - - E5 D5 - A4 -
          Bb4 - C5 D5 F5! - D5 - | E5 - - - C5 - - -
          """);

  static final String SKY_CHORDS = "F G Am C F Dm Bb C";

  /** The bridge, which keeps on climbing. */
  static final Phrase SUMMIT =
      Phrase.of(
          """
          F5 - - G5 A5 - Bb5 -  | C6 - - G5 - - E6 -
          F6! - E6 D6 A5 - D6 - | C6 - - - G5 - - -
          """);

  static final String SUMMIT_CHORDS = "Bb C Dm C";

  /** The call at twice the speed, cornered by semitones. */
  static final Phrase BOSS =
      Phrase.of(
          """
          A4 D5 E5 A5! - - G#5 A5   | Bb5! - A5 G5 F5 - D5 .
          A4 D5 E5 A5! - - G#5 A5   | Bb5! - G5 Eb5 - Bb4 Eb5 .
          A4 D5 E5 A5! - - A5 C6    | D6! - - C6 Bb5 - F5 .
          G5 A5 Bb5 G5 D6! - Bb5 G5 | A5! . A5 . C#6! - - .
          """);

  static final String BOSS_CHORDS = "Dm Bb Dm Eb Dm Bb Gm A";

  private static final Harmony CHORDS =
      new Harmony(
          Map.of(
              "A", "A1 A2 E3 C#4 E4 A4 C#5",
              "Am", "A1 A2 E3 C4 E4 A4 C5",
              "Bb", "Bb1 Bb2 F3 D4 F4 Bb4 D5",
              "C", "C2 C3 G3 C4 E4 G4 C5",
              "Dm", "D2 D3 A3 D4 F4 A4 D5",
              "Eb", "Eb2 Eb3 Bb3 Eb4 G4 Bb4 Eb5",
              "F", "F2 F2 C3 A3 C4 F4 A4",
              "G", "G1 G2 D3 B3 D4 G4 B4",
              "Gm", "G1 G2 D3 Bb3 D4 G4 Bb4"));

  private LightkeeperTunes() {}

  /**
   * Plays a bar's pattern over each chord in turn. A digit stands for a voice of the chord: 0 is
   * the bass, 1 the root, 2 its fifth, and 3 to 6 climb on from there.
   */
  static Phrase over(String chords, String pattern) {
    return CHORDS.over(chords, pattern);
  }
}
