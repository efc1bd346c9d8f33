package toybench.assets.sound.score;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The chords of a piece, from which its accompaniment is written.
 *
 * @param voicings by a chord's name, its notes from the bass upward, as in {@code "A2 E3 C4"}
 */
public record Harmony(Map<String, String> voicings) {
  private static final Pattern VOICE = Pattern.compile("[0-9]");

  /**
   * Plays a bar's pattern over each chord in turn. A digit stands for a voice of the chord, and 0
   * is the bass.
   */
  public Phrase over(String chords, String pattern) {
    return Phrase.of(
        Stream.of(chords.split(" ", -1))
            .map(this::notesOf)
            .map(
                notes -> VOICE.matcher(pattern).replaceAll(v -> notes[Integer.parseInt(v.group())]))
            .collect(Collectors.joining("|")));
  }

  private String[] notesOf(String chord) {
    String voicing = voicings.get(chord);
    if (voicing == null) {
      throw new IllegalArgumentException("No voicing for the chord " + chord);
    }
    return voicing.split(" ", -1);
  }
}
