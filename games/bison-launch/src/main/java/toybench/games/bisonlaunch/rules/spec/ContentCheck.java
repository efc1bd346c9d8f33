package toybench.games.bisonlaunch.rules.spec;

import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;

/** What must hold in the content, beyond each number's own range. */
public final class ContentCheck {
  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    return List.of();
  }
}
