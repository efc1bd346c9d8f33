package toybench.assets.sound.banks;

import java.util.Map;
import toybench.assets.sound.score.Harmony;
import toybench.assets.sound.score.Phrase;

/** The notes of Ragdoll Volleyball, in E Dorian. */
final class RagdollVolleyballTunes {
  /** The root, the fifth, three notes for the right hand, the octave, and a step toward it. */
  static final Harmony CHORDS =
      new Harmony(
          Map.of(
              "Em", "E2 B2 G3 D4 E4 E3 D3",
              "A7", "A1 E2 G3 C#4 E4 A2 G2",
              "C7", "C2 G2 G3 Bb3 E4 C3 Bb2",
              "B7", "B1 F#2 A3 D#4 F#4 B2 A2",
              "C", "C2 G2 G3 B3 E4 C3 B2",
              "D", "D2 A2 A3 D4 F#4 D3 C3",
              "Bm", "B1 F#2 A3 D4 F#4 B2 A2",
              "Am", "A1 E2 G3 C4 E4 A2 G2",
              "G", "G1 D2 B3 D4 G4 G2 E2"));

  static final String HOOK_CHORDS = "Em Em A7 A7 Em Em C7 B7";
  static final Phrase HOOK =
      Phrase.of(
          """
          E4! - . G4 - . E4 . D4 . E4 - - . B3 D4 | E4! . E4 . G4 . A4 Bb4 A4 - G4 - E4 - . .
          A4! - . G4 - . E4 . C#4 . E4 - - . A3 C#4 | E4! . E4 . G4 . F#4 . E4 - - . . . . .
          E4! - . G4 - . E4 . D4 . E4 - - . B3 D4 | E4! . E4 . G4 . A4 . B4! - - D5 B4 - . .
          Bb4! - . G4 - . E4 . G4 . E4 . C4 - . . | B3 . D#4 . F#4 . A4 - - - F#4 . B4! - . .
          """);

  static final String CHORUS_CHORDS = "C D Bm Em Am D G B7";
  static final Phrase CHORUS =
      Phrase.of(
          """
          G5! - - E5 - G5 B5 - | A5! - - F#5 - D5 E5 F#5 | F#5! - - D5 - F#5 A5 - | G5! - F#5 E5 - - . .
          C6! - - B5 - A5 G5 - | F#5! - A5 - D6! - C6 - | B5! - G5 D5 - G5 A5 - | B5! - A5 F#5 D#5 - . .
          """);

  static final String BREAK_CHORDS = "Em Em Em A7 Em Em C7 B7";

  /** Rubber bands ask, and the talk box answers. */
  static final Phrase QUESTION =
      Phrase.of(
          """
          E4! . . B3 . E4 G4 . | . | G4! . . E4 . G4 A4 . | .
          E4! . . B3 . E4 G4 . | . | C4 . E4 . G4 . Bb4 . | B3 D#4 F#4 A4 B4! . . .
          """);

  static final Phrase ANSWER =
      Phrase.of(
          """
          . | . . B4 . A4 G4 . E4 - - . D4 E4 - . . | . | . . C#5 . B4 A4 . G4 - - . E4 A4 - . .
          . | . . D5 . B4 Bb4 A4 G4 E4 - . G4 E4 - . . | . | .
          """);

  private RagdollVolleyballTunes() {}
}
