package toybench.games.lightkeeper.rules.spec;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;

/** What must hold in the content, beyond each number's own range. */
public final class ContentCheck {
  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    content
        .all(LevelSpec.KIND)
        .forEach((id, level) -> {
          for (Fault fault : reported(content, level)) {
            flaws.add(Flaw.fatal(LevelSpec.KIND.file(id), fault.path(), fault.message()));
          }
        });
    return flaws;
  }

  /** One slip in the rows can upset all that follows, so only the first bad row is told of. */
  private static List<Fault> reported(Content content, LevelSpec level) {
    List<Fault> rows = LevelCheck.ofRows(level);
    return rows.isEmpty()
        ? LevelCheck.ofPlacings(content, level)
        : rows.stream().filter(fault -> fault.path().equals(rows.getFirst().path())).toList();
  }
}
