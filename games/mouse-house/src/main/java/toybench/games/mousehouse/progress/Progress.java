package toybench.games.mousehouse.progress;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.sim.Edition;
import toybench.games.mousehouse.rules.spec.Mode;

/** A player's bests in each mode, by the course's id. */
public record Progress(SortedMap<String, Best> race, SortedMap<String, Best> oneLife) {
  public static final DocumentType<Progress> TYPE =
      new DocumentType<>("toybench/mouse-house/progress", 1, Progress.class);
  public static final Progress NONE = new Progress(new TreeMap<>(), new TreeMap<>());

  public Optional<Best> best(String course, Mode mode) {
    return Optional.ofNullable(bests(mode).get(course));
  }

  /** Empty if the course has been edited since. */
  public Optional<Best> best(String course, Mode mode, Content content) {
    return best(course, mode)
        .filter(best -> Edition.stands(best.edition(), Edition.of(content, course)));
  }

  /** This progress, with whatever a win improves on. */
  public Progress with(String course, Mode mode, Best result) {
    SortedMap<String, Best> changed = new TreeMap<>(bests(mode));
    changed.merge(course, result, Best::with);
    return switch (mode) {
      case RACE -> new Progress(changed, oneLife);
      case ONE_LIFE -> new Progress(race, changed);
    };
  }

  private SortedMap<String, Best> bests(Mode mode) {
    return switch (mode) {
      case RACE -> race;
      case ONE_LIFE -> oneLife;
    };
  }
}
