package toybench.assets.sound.banks;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.assets.sound.score.Phrase;

/** The notes of ODD ARMS: a riff, a theme and a whirl in E minor, a chorus and a lullaby in G. */
final class OddArmsTunes {
  static final Phrase RIFF =
      Phrase.of(
          """
          E2! . . E2 . . E3! . D3 . E2 . G2 . A2 Bb2
          B2! . . E2 . . E3! . D3 . B2 . A2 . G2 .
          """);

  /** Three hops, and a key that sticks. Em, Em, C7, B7; Em, Em, C B7, Em. */
  static final Phrase THEME =
      Phrase.of(
          """
          B4! . E5 G5! .   E5 B5!  .   | A#5 B5 A#5 B5  G5  . E5 .
          C5! . E5 G5! .   E5 Bb5! .   | A5  B5 A5  F#5 D#5 . B4 .
          B4! . E5 G5! .   E5 B5!  .   | A#5 B5 A#5 B5  E6! . B5 .
          C6! . G5 E5  B5! .  F#5  D#5 | E5! .  B4  .   E5! . .  .
          """);

  /** A slow line that slides by semitones under the theme. */
  static final Phrase THEME_UNDERTOW =
      Phrase.of("E4 | G4 - F#4 G4 | E4 - - G4 | F#4 - D#4 - | E4 | G4 - B4 G4 | G4 F#4 | E4 - . .");

  static final Phrase THEME_BASS =
      Phrase.of(
          """
          E2! . . E2 . . E3! . .   . E2 . B2  . D3 E3 | E2! . . E2 . . E3! . . . E2 . G2  . B2  .
          C2! . . C2 . . C3! . .   . C2 . G2  . Bb2 C3 | B1! . . B1 . . B2! . . . A2 . F#2 . D#2 .
          E2! . . E2 . . E3! . .   . E2 . B2  . D3 E3 | E2! . . E2 . . E3! . . . D3 . B2  . G2  .
          C2! . . C2 . . C3! . B1! . .  B1 .  . B2! . | E2! . . .  B1 . .  . E2! . . . G2 . A2 Bb2
          """);

  static final Phrase THEME_TIPTOE =
      Phrase.of(
          """
          E2 . B2 . | E2 . G2 B2 | C3 . G2 .  | B2 . F#2 D#2
          E2 . B2 . | E2 . G2 B2 | C3 . B2 B1 | E2 . D2 F#2
          """);

  /** Made to be sung along to. C, D, G, Em; C, D, B7, B7. */
  static final Phrase CHORUS =
      Phrase.of(
          """
          E5! - -   E5 -    D5 C5  .  | D5!  - - A4 - . A4 C5
          B4  . D5  .  G5!  -  F#5 G5 | E5!  - - B4 - . .  .
          E5! - -   E5 -    D5 C5  .  | F#5! - - D5 - . E5 F#5
          A5! . F#5 .  D#5! .  F#5 .  | B5!  - - -  . . .  .
          """);

  static final Phrase CHORUS_HARMONY =
      Phrase.of(
          """
          C5  - -   C5 -  B4 G4  .  | A4  - - F#4 - . F#4 A4
          G4  . B4  .  B4 -  A4  B4 | B4  - - G4  - . .   .
          C5  - -   C5 -  B4 G4  .  | D5  - - A4  - . C5  D5
          F#5 . D#5 .  B4 .  D#5 .  | D#5 - - -   . . .   .
          """);

  static final Phrase CHORUS_ANSWERS =
      Phrase.of(". | . | . | . . . . . G5 B5 E6 | . | . | . | . . . . B6 A6 F#6 D#6");

  static final Phrase CHORUS_BASS =
      Phrase.of(
          """
          C2! C3 C2 C3 C2 C3 E2 G2 | D2! D3 D2 D3 D2 D3 E2  F#2
          G2! G3 G2 G3 G2 G3 F#2 . | E2! E3 E2 E3 E2 E3 D2  B1
          C2! C3 C2 C3 C2 C3 E2 G2 | D2! D3 D2 D3 D2 D3 C3  .
          B1! B2 B1 B2 B1 B2 F#2 A2 | B2! . B1 .  B2 A2 F#2 D#2
          """);

  static final Phrase CHORUS_STROLL =
      Phrase.of(
          """
          C2 . G2 E2 | D2 . A2 F#2 | G2 . D2 F#2   | E2 . B2 G2
          C2 . G2 E2 | D2 . A2 C3  | B2 . F#2 D#2  | B1 . C#2 D#2
          """);

  /** An overwound music box, over a bass that climbs by semitones. Em, F, F#dim7, B7. */
  static final Phrase WHIRL =
      Phrase.of(
          """
          E6!  B5 G5 E6!  B5 G5 E6!  B5 G5 E6!  B5 G5 E6!  D#6 E6  B5
          F6!  C6 A5 F6!  C6 A5 F6!  C6 A5 F6!  C6 A5 F6!  E6  F6  C6
          F#6! C6 A5 F#6! C6 A5 F#6! C6 A5 F#6! C6 A5 F#6! F6  F#6 D#6
          B6!  A6 F#6 D#6 A6! F#6 D#6 B5 F#6! D#6 B5 A5 F#5! A5 B5 D#6
          """);

  static final Phrase WHIRL_BASS =
      Phrase.of(
          """
          E2!  . . E2  . . E2  . . E2  . . E3!  . E2  .
          F2!  . . F2  . . F2  . . F2  . . F3!  . F2  .
          F#2! . . F#2 . . F#2 . . F#2 . . F#3! . F#2 .
          B2!  . . .   A2 . .  . F#2 . . . B1   . D#2 .
          """);

  static final Phrase WHIRL_CALL =
      Phrase.of("B4 - - - - - G4 B4 | C5 - - - - - A4 C5 | D#5 - - - C5 - A4 - | B4! - . .");

  /** The menu's own tune, with one chord that winks. G, E7, Am, D7; G, Eb7, Am D7, G. */
  static final Phrase LULLABY =
      Phrase.of(
          """
          D5 . G5 A#5 B5! . D6  . | B5  . G#5 E5 .  . D6 B5
          C6! . A5 E5 .   . G#5 A5 | F#5 . D5  .  .  . .  .
          D5 . G5 A#5 B5! . D6  . | C#6! . Bb5 G5 . . Eb5 G5
          A5 . C6 E5  F#5 . A5  . | G5! . D5  .  G5 . .  .
          """);

  static final Phrase LULLABY_BASS =
      Phrase.of(
          """
          G2 . D2 . | E2  . G#2 B2 | A2 . E2 .   | D2 . E2 F#2
          G2 . D2 . | Eb2 . Bb2 G2 | A2 . D2 F#2 | G2 D2 G2 B1
          """);

  /** A chord for each half bar. */
  static final String THEME_CHORDS = "Em Em Em Em C7 C7 B7 B7 Em Em Em Em C B7 Em Em";

  static final String CHORUS_CHORDS = "C C D D G G Em Em C C D D B7 B7 B7 B7";
  static final String LULLABY_CHORDS = "G G E7 E7 Am Am D7 D7 G G Eb7 Eb7 Am D7 G G";

  private OddArmsTunes() {}

  /** Plays each chord to a rhythm half a bar long, in which {@code x} stands for the chord. */
  static Phrase strummed(String chords, String rhythm) {
    String halves =
        Stream.of(chords.split(" ", -1))
            .map(chord -> rhythm.replace("x", voicing(chord)))
            .collect(Collectors.joining("/"));
    return Phrase.of(halves.replaceAll("([^/]+)/([^/]+)/?", "$1 $2\n"));
  }

  private static String voicing(String chord) {
    return switch (chord) {
      case "Am" -> "A3+C4+E4";
      case "B7" -> "A3+D#4+F#4";
      case "C" -> "C4+E4+G4";
      case "C7" -> "Bb3+E4+G4";
      case "D" -> "A3+D4+F#4";
      case "D7" -> "A3+C4+F#4";
      case "Eb7" -> "Bb3+Db4+G4";
      case "E7" -> "G#3+D4+E4";
      case "Em" -> "B3+E4+G4";
      case "G" -> "B3+D4+G4";
      default -> throw new IllegalArgumentException("No voicing for the chord " + chord);
    };
  }
}
