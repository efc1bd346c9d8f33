package toybench.games.circuitpuzzle.view.menu;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import toybench.engine.content.Content;
import toybench.games.circuitpuzzle.progress.Progress;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** The designed levels in order, and which of them are open. */
final class Course {
  /** So many unsolved levels are open, so that one hard level bars nobody's way. */
  private static final int OPEN_AHEAD = 3;

  private final Content content;
  private final SortedMap<String, LevelSpec> levels;
  private final List<String> ids;
  private final List<String> course;
  private final Progress progress;
  private final Set<String> given;

  /** The levels that are {@code given} are open whatever the progress. */
  Course(Content content, Progress progress, Set<String> given) {
    this.content = content;
    this.progress = progress;
    this.given = given;
    levels = content.all(LevelSpec.KIND);
    ids = LevelSpec.ids(content);
    course = ids.stream().filter(content.get(Tuning.KIND).course()::contains).toList();
  }

  /** Empty for a level that is unsolved, or edited since. */
  Optional<Progress.Best> best(String id) {
    return progress.best(id, content);
  }

  List<String> ids() {
    return ids;
  }

  LevelSpec level(String id) {
    return Objects.requireNonNull(levels.get(id));
  }

  List<String> inStage(LevelSpec.Stage stage) {
    return course.stream().filter(id -> level(id).stage() == stage).toList();
  }

  /** A pack's own. They are always open. */
  List<String> others() {
    return ids.stream().filter(id -> !course.contains(id)).toList();
  }

  int stars(List<String> some) {
    return some.stream().flatMap(id -> best(id).stream()).mapToInt(Progress.Best::stars).sum();
  }

  boolean open(String id) {
    return solved(id)
        || given.contains(id)
        || !course.contains(id)
        || progress.last().equals(id)
        || course.stream().filter(other -> !solved(other)).limit(OPEN_AHEAD).anyMatch(id::equals);
  }

  /** The next that is open after a level. */
  Optional<String> after(String id) {
    return ids.stream().skip(ids.indexOf(id) + 1L).filter(this::open).findFirst();
  }

  /** The first that is unsolved; the endless game, once there is none. */
  String due() {
    return ids.stream().filter(id -> !solved(id)).findFirst().orElse(Puzzle.ENDLESS);
  }

  /** A solution outlives an edit here, so that no level that it opened is locked again. */
  private boolean solved(String id) {
    return progress.best(id).isPresent();
  }
}
