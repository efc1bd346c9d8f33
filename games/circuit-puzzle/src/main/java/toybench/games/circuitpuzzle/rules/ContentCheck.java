package toybench.games.circuitpuzzle.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** What must hold in the game's files, beyond each number's own range. */
public final class ContentCheck {
  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    if (content.get(Tuning.KIND).course().isEmpty()) {
      String message = "the course has no levels; allowed: 1 or more";
      flaws.add(Flaw.fatal(Tuning.KIND.location(), "course", message));
    }
    content
        .all(LevelSpec.KIND)
        .forEach((id, level) -> {
          String file = LevelSpec.KIND.file(id);
          if (id.equals(Puzzle.ENDLESS)) {
            String message = "\"" + id + "\" is the generated game's name; give this file another";
            flaws.add(Flaw.fatal(file, "", message));
          }
          LevelCheck.fatal(level)
              .forEach(finding -> flaws.add(Flaw.fatal(file, finding.path(), finding.message())));
        });
    return flaws;
  }
}
