package toybench.engine.content;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The order in which a game offers its items: those that it names first, and then a pack's own. */
public final class Lineup {
  private Lineup() {}

  /** The ids that are present, each once: those named in that order, and the rest in theirs. */
  public static List<String> order(List<String> named, Collection<String> present) {
    return Stream.concat(named.stream(), present.stream())
        .filter(present::contains)
        .distinct()
        .toList();
  }
}
