package toybench.assets.sound.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Some bars of notes, written as in {@code "D4 . F#4! - | D4+A4 - - x?"}. A bar ends at {@code |}
 * or at the end of a line, and its steps share it evenly. A step is a note, a chord joined by
 * {@code +}, a drum hit {@code x}, a rest {@code .}, or {@code -} to hold the last step. After a
 * step, {@code !} accents it and {@code ?} softens it.
 */
public record Phrase(int bars, List<Note> notes) {
  private static final Pattern PITCH = Pattern.compile("([A-G])([#b]?)([0-8])");
  private static final String SEMITONES = "C D EF G A B";

  /** Any other count is far more likely a slip than a wish for septuplets. */
  private static final Set<Integer> STEP_COUNTS = Set.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32);

  private static final double ACCENT = 1.35;
  private static final double GHOST = 0.45;

  public static Phrase of(String notation) {
    List<Note> notes = new ArrayList<>();
    String[] bars = notation.strip().split("\\s*[|\\n][|\\s]*", -1);
    int sounding = 0;
    for (int bar = 0; bar < bars.length; bar++) {
      String[] steps = bars[bar].split("\\s+", -1);
      if (!STEP_COUNTS.contains(steps.length)) {
        throw new IllegalArgumentException(
            "Bar %d has %d steps: %s".formatted(bar + 1, steps.length, bars[bar]));
      }
      double length = 1.0 / steps.length;
      for (int step = 0; step < steps.length; step++) {
        if (steps[step].equals("-")) {
          notes
              .subList(notes.size() - sounding, notes.size())
              .replaceAll(n -> new Note(n.start(), n.length() + length, n.hertz(), n.gain()));
        } else {
          List<Note> struck = step(steps[step], bar + step * length, length);
          notes.addAll(struck);
          sounding = struck.size();
        }
      }
    }
    return new Phrase(bars.length, List.copyOf(notes));
  }

  /** The frequency of a note such as {@code A4}, {@code C#5} or {@code Bb2}. */
  public static double hertz(String name) {
    Matcher pitch = PITCH.matcher(name);
    if (!pitch.matches()) {
      throw new IllegalArgumentException("'" + name + "' is not a note such as A4, C#5 or Bb2");
    }
    int accidental = pitch.group(2).isEmpty() ? 0 : pitch.group(2).equals("#") ? 1 : -1;
    int octave = Integer.parseInt(pitch.group(3));
    int aboveA4 = SEMITONES.indexOf(pitch.group(1)) + accidental + 12 * (octave - 4) - 9;
    return 440 * Math.pow(2, aboveA4 / 12.0);
  }

  public Phrase transposed(int semitones) {
    double ratio = Math.pow(2, semitones / 12.0);
    return new Phrase(
        bars,
        notes.stream()
            .map(n -> new Note(n.start(), n.length(), n.hertz() * ratio, n.gain()))
            .toList());
  }

  /** This phrase, and then another. */
  public Phrase then(Phrase next) {
    List<Note> both = new ArrayList<>(notes);
    for (Note note : next.notes) {
      both.add(new Note(bars + note.start(), note.length(), note.hertz(), note.gain()));
    }
    return new Phrase(bars + next.bars, List.copyOf(both));
  }

  private static List<Note> step(String step, double start, double length) {
    List<Note> notes = new ArrayList<>();
    if (!step.equals(".")) {
      double gain = step.endsWith("!") ? ACCENT : step.endsWith("?") ? GHOST : 1;
      for (String name : step.replaceFirst("[!?]$", "").split("\\+", -1)) {
        notes.add(new Note(start, length, hertz(name.equals("x") ? "A4" : name), gain));
      }
    }
    return notes;
  }
}
