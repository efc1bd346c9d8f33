package toybench.assets.sound.banks;

import java.util.Map;
import toybench.assets.sound.score.Harmony;
import toybench.assets.sound.score.Phrase;

/**
 * The notes of Mouse House, in E minor. The theme dips a semitone and darts upward, and then leaves
 * a gap for a xylophone to answer in.
 */
final class MouseHouseTunes {
  /** Voices 0 and 1 are the bass and its fifth, and 2 to 4 the chord. */
  static final Harmony CHORDS =
      new Harmony(
          Map.ofEntries(
              Map.entry("Em", "E2 B1 G3 B3 E4"),
              Map.entry("E7", "E2 B1 G#3 B3 D4"),
              Map.entry("Am", "A2 E2 A3 C4 E4"),
              Map.entry("Am6", "A2 E2 A3 C4 F#4"),
              Map.entry("A7", "A2 E2 G3 C#4 E4"),
              Map.entry("B7", "B2 F#2 A3 B3 D#4"),
              Map.entry("C", "C3 G2 G3 C4 E4"),
              Map.entry("C7", "C3 G2 Bb3 C4 E4"),
              Map.entry("C#dim", "C#3 G2 G3 Bb3 E4"),
              Map.entry("D7", "D3 A2 A3 C4 F#4"),
              Map.entry("G", "G2 D2 G3 B3 D4")));

  static final String THEME_CHORDS = "Em Em Am B7 Em E7 Am6 Em";
  static final Phrase THEME =
      Phrase.of(
          """
          B4 A#4 B4 E5! . G5 . E5       | D#5 E5 G5 A#5 B5! . . .
          C6 B5 A5 E5! . C5 E5 A5       | F#5! . B4 . . . . .
          B4 A#4 B4 E5! . G5 . E5       | D5 E5 G#5 B5 D6! . . .
          C6! B5 A5 G5 F#5! B4 C#5 D#5  | E5! . E4 . . . . .
          """);
  static final Phrase THEME_ANSWER =
      Phrase.of(
          """
          . | . . . . . G6 E6 B5  | . | . . . . . . B5 C6 B5 D#6 F#6 B6!
          . | . . . . . B6 G#6 E6 | . | . . . . . . G6 F#6 E6 B5 G5 E5!
          """);
  static final Phrase THEME_BASS =
      Phrase.of(
          """
          E2! G2 B2 G2 | E2! F#2 G2 G#2 | A2! C3 E3 C3 | B2! A2 G2 F#2
          E2! G2 B2 G2 | E2! F#2 G#2 B2 | A2! C3 B2 B1 | E2! B1 E2 D2
          """);

  /** In G major: the mouse is ahead, and shows off. */
  static final String ROMP_CHORDS = "G G C G E7 A7 D7 B7";

  static final Phrase ROMP =
      Phrase.of(
          """
          D6! C#6 D6 B5 G5 . B5 D6     | G6! . F#6 G6 E6 D6 . .
          E6! D#6 E6 C6 G5 . C6 E6     | D6! . B5 G5 . . . .
          E6! D#6 E6 B5 G#5 . B5 D6    | C#6! . E6 . A6! G6 E6 C#6
          D6! F#6 A6 F#6 D6 C6 A5 A#5  | B5! . D#6 . B5! . . .
          """);
  static final Phrase ROMP_ANSWER =
      Phrase.of(
          ". | . . . . . . B4 D5 | . | . . . . D5 C#5 D5 D#5 | . | . | . | . . . . . A4 G4 F#4");
  static final Phrase ROMP_BASS =
      Phrase.of(
          """
          G2! B2 D3 B2  | G2! A2 A#2 B2 | C3! G2 E2 F#2 | G2! D2 G2 F2
          E2! G#2 B2 G#2 | A2! E2 A2 C#3 | D3! A2 D3 C3  | B2! A2 G2 F#2
          """);

  /** Low and halting: something large is asleep nearby. */
  static final Phrase SNEAK =
      Phrase.of(
          """
          E3 . . F#3 G3 . . A3  | A#3! - B3 . . . . .
          E3 . . F#3 G3 . . A3  | A#3! - A3 G3 E3 . . .
          A3 . . B3 C4 . . D4   | D#4! - E4 . . . . .
          C4 . A#3 . G3 . E3 .  | F#3 . B2! . . . . .
          """);

  static final Phrase SNEAK_ANSWER =
      Phrase.of(
          """
          . | . . . . A#5 B5 . B5? | . | . . . . . D#5 E5 .
          . | . . . . D#6 E6 . E6? | . | . . . . B4 D#5 F#5 A5
          """);
  static final String SNEAK_CHORDS = "Em Em Em Em Am Am C7 B7";

  /** The theme's first three notes, a step higher at each try, and a tumble back to the start. */
  static final String CLIMB_CHORDS = "Am B7 C C#dim G C7 B7 B7";

  static final Phrase CLIMB =
      Phrase.of(
          """
          A4! G#4 A4 C5! B4 C5 E5! .   | B4! A#4 B4 D#5! D5 D#5 F#5! .
          C5! B4 C5 E5! D#5 E5 G5! .   | C#5! C5 C#5 E5! D#5 E5 A#5! .
          B5! G5 D5 B5! G5 D5 B5! G5   | A#5! G5 E5 A#5! G5 E5 C6! A#5
          B5! . . B5! . . B5! .        | B5! A5 G5 F#5 E5 D#5 C#5 C5
          """);
  static final Phrase CLIMB_BASS =
      Phrase.of(
          """
          A2! E2 A2 A#2 | B2! F#2 A2 B2 | C3! G2 E2 C3          | C#3! A#2 G2 C#3
          D3! B2 G2 B2  | C3! G2 E2 C3  | B2! . . B2! . . B2! . | B1! C#2 D2 D#2
          """);

  private MouseHouseTunes() {}
}
