package toybench.editors.frame;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import toybench.ui.text.Words;

/** What a document calls itself: the texts by language under its {@code name}. */
public record Titles(Words words) {
  private static final String NAME = "name";

  /** In the user's language. */
  public String of(JsonNode document) {
    return words.titleOf(document.path(NAME)).orElse(words.get("untitled"));
  }

  /** A copy with a new title. The old one's translations would now be wrong, so they go. */
  public ObjectNode changed(ObjectNode document, String title) {
    ObjectNode changed = document.deepCopy();
    changed.putObject(NAME).put(words.language().toString(), title);
    return changed;
  }
}
