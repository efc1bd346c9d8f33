package toybench.games.lightkeeper.view.menu;

import java.util.List;
import java.util.Objects;
import toybench.engine.content.Content;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tuning;

/** The levels that some content really has. A pack's story may name others. */
record Story(Content content) {

  /** The story's levels, in order. */
  List<String> ids() {
    return content.get(Tuning.KIND).story().stream()
        .filter(content.all(LevelSpec.KIND)::containsKey)
        .distinct()
        .toList();
  }

  /** The story's levels, and then any others. */
  List<String> allIds() {
    return LevelSpec.ids(content);
  }

  LevelSpec level(String id) {
    return Objects.requireNonNull(content.all(LevelSpec.KIND).get(id), id);
  }
}
