package toybench.assets.sound.banks;

import toybench.assets.sound.score.Phrase;

/** The notes that Monster Block's tracks share: a riff, a theme in D minor and a chorus in F. */
final class MonsterBlockTunes {
  static final Phrase RIFF = Phrase.of("D2! . D2! . F2 . G#2 A2 | D2! . D2! . C3 Bb2 A2 .");

  /** Two stomps and a scramble up the wall. Dm, Dm, Gm, A7; Dm, Dm, Gm A7, Dm. */
  static final Phrase THEME =
      Phrase.of(
          """
          D5! . D5! . F5  G5 G#5 A5! | -  . F5  . D5 - . .
          G5! . G5! . Bb5 A5 G5  F5  | E5 . C#5 . A4 - . .
          D5! . D5! . F5  G5 G#5 A5! | -  . D6! . A5 - . .
          Bb5 A5 G5 F5 E5 . A5!  .   | D5 . A4  . D5! - . .
          """);

  /** Cheeky replies in the theme's gaps. */
  static final Phrase THEME_ANSWERS =
      Phrase.of(
          """
          . | . . . . . A5 G#5 A5
          . | . . . . . G5 F5  E5
          . | . . . . . F5 G5  A5
          . | .
          """);

  static final Phrase THEME_CHORDS =
      offBeats(
          "A3+D4+F4",
          "A3+D4+F4",
          "A3+D4+F4",
          "A3+D4+F4",
          "Bb3+D4+G4",
          "Bb3+D4+G4",
          "A3+C#4+G4",
          "A3+C#4+G4",
          "A3+D4+F4",
          "A3+D4+F4",
          "A3+D4+F4",
          "A3+D4+F4",
          "Bb3+D4+G4",
          "A3+C#4+G4",
          "A3+D4+F4",
          "A3+D4+F4");

  static final Phrase THEME_BASS =
      Phrase.of(
          """
          D2! . D2 . A2 - . . | D2 - . .  A2 . F2 .
          G2! . G2 . D2 - . . | A2 - . .  E2 . C#2 .
          D2! . D2 . A2 - . . | F2 - . .  D2 . F2 .
          G2  - .  . A2 - . . | D2 . A1 . D2 . A1 C#2
          """);

  static final Phrase THEME_WALK =
      Phrase.of(
          """
          D2 D2 F2  A2 | D3 A2 F2 A2
          G2 G2 Bb2 G2 | A2 G2 E2 C#2
          D2 D2 F2  A2 | F2 A2 D2 F2
          G2 Bb2 A2 A1 | D2 A2 D2 A1
          """);

  /** Long notes, against the theme's short ones. Bb, F, C7, F; Bb, F Dm, E7, A7. */
  static final Phrase CHORUS =
      Phrase.of(
          """
          D5 - -  F5! -  - D5  . | C5  - - A4 - - F4 .
          G4 . A4 Bb4 C5 . E5  . | F5! - - C5 - . .  .
          D5 - -  F5! -  - D5  . | C5  - - A4 - - D5 .
          E5! . D5 .  B4 . G#4 . | A4! - - -  . . .  .
          """);

  static final Phrase CHORUS_HARMONY =
      Phrase.of(
          """
          Bb4 - -  D5 -  - Bb4 . | A4 - - F4 - - C4 .
          E4  . F4 G4 G4 . Bb4 . | A4 - - A4 - . .  .
          Bb4 - -  D5 -  - Bb4 . | A4 - - F4 - - A4 .
          G#4 . B4 . G#4 . E4  . | E4 - - -  . . .  .
          """);

  static final Phrase CHORUS_ANSWERS =
      Phrase.of(
          """
          . . . . . Bb5 D6 F6 | . . . . . A5 C6 F6
          .                   | . . . . A5! C6 A5 F5
          . . . . . Bb5 D6 F6 | . . . . . F5 A5 D6
          .                   | . . E5 G5 A5! C#6 E6 C#6
          """);

  static final Phrase CHORUS_CHORDS =
      offBeats(
          "Bb3+D4+F4",
          "Bb3+D4+F4",
          "A3+C4+F4",
          "A3+C4+F4",
          "Bb3+E4+G4",
          "Bb3+E4+G4",
          "A3+C4+F4",
          "A3+C4+F4",
          "Bb3+D4+F4",
          "Bb3+D4+F4",
          "A3+C4+F4",
          "A3+D4+F4",
          "G#3+D4+E4",
          "G#3+D4+E4",
          "A3+C#4+G4",
          "A3+C#4+G4");

  static final Phrase CHORUS_WALK =
      Phrase.of(
          """
          Bb1 D2 F2  Bb2 | A2 F2 C2 A1
          C2  E2 G2  C2  | F2 C2 F2 A2
          Bb2 F2 D2  Bb1 | F2 E2 D2 F2
          E2  G#2 B2 E2  | A2 G2 E2 C#2
          """);

  private MonsterBlockTunes() {}

  /** The "pah" of oom-pah, from a chord for each half bar. */
  private static Phrase offBeats(String... chords) {
    StringBuilder bars = new StringBuilder();
    for (int i = 0; i < chords.length; i += 2) {
      bars.append(". %1$s? %1$s . . %2$s? %2$s .\n".formatted(chords[i], chords[i + 1]));
    }
    return Phrase.of(bars.toString());
  }
}
