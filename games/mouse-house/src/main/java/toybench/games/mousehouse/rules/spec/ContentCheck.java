package toybench.games.mousehouse.rules.spec;

import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;

/** What must hold for a course to be raced. */
public final class ContentCheck {
  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    return List.of();
  }
}
