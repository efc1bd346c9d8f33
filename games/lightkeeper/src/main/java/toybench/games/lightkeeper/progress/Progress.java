package toybench.games.lightkeeper.progress;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Edition;
import toybench.games.lightkeeper.rules.spec.Mode;

/**
 * The saved game.
 *
 * @param colours the hero's, as 0xRRGGBB, in the order of the palette; empty for the default
 */
public record Progress(
    List<Clear> cleared,
    List<Star> stars,
    List<Achievement> achievements,
    @Range(min = 0, max = 0xffffff, help = "A colour") List<Integer> colours) {

  public static final DocumentType<Progress> TYPE =
      new DocumentType<>("toybench/lightkeeper-progress", 1, Progress.class);

  public static final Progress NONE = new Progress(List.of(), List.of(), List.of(), List.of());

  /**
   * A level that has been won in a mode.
   *
   * @param edition of the level that the time was set on
   */
  public record Clear(
      String level,
      Mode mode,
      @Range(min = 0, max = 1e9, unit = "s", help = "The best time") double seconds,
      @Nullable String edition) {
    private boolean isOf(String otherLevel, Mode otherMode) {
      return level.equals(otherLevel) && mode == otherMode;
    }
  }

  /** A hidden star that has been found. They are numbered from 1, from left to right. */
  public record Star(String level, @Range(min = 1, max = 1e6, help = "Which star") int number) {}

  /** Empty if the level has been edited since. */
  public OptionalDouble bestTime(String level, Mode mode, Content content) {
    return bestTimeOn(level, mode, Edition.of(content, level));
  }

  private OptionalDouble bestTimeOn(String level, Mode mode, @Nullable String edition) {
    return cleared.stream()
        .filter(clear -> clear.isOf(level, mode) && Edition.stands(clear.edition(), edition))
        .mapToDouble(Clear::seconds)
        .min();
  }

  /** A win outlives an edit, so that no level that it opened is locked again. */
  public boolean hasCleared(String level, Mode mode) {
    return cleared.stream().anyMatch(clear -> clear.isOf(level, mode));
  }

  /** A level of the story opens when the one before is won. Any other is always open. */
  public boolean isOpen(String level, Mode mode, List<String> story) {
    int index = story.indexOf(level);
    return index <= 0 || hasCleared(story.get(index - 1), mode) || hasCleared(level, mode);
  }

  public boolean hasFinished(List<String> story, Mode mode) {
    return !story.isEmpty() && hasCleared(story.getLast(), mode);
  }

  public long starsIn(String level) {
    return stars.stream().filter(star -> star.level().equals(level)).count();
  }

  Progress with(Clear clear) {
    double before =
        bestTimeOn(clear.level(), clear.mode(), clear.edition()).orElse(clear.seconds());
    Clear best =
        new Clear(clear.level(), clear.mode(), Math.min(before, clear.seconds()), clear.edition());
    List<Clear> others =
        cleared.stream().filter(old -> !old.isOf(clear.level(), clear.mode())).toList();
    return new Progress(plus(others, best), stars, achievements, colours);
  }

  Progress with(Star star) {
    return new Progress(cleared, plus(stars, star), achievements, colours);
  }

  Progress with(Achievement achievement) {
    return new Progress(cleared, stars, plus(achievements, achievement), colours);
  }

  Progress withColours(List<Integer> chosen) {
    return new Progress(cleared, stars, achievements, List.copyOf(chosen));
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).distinct().toList();
  }
}
