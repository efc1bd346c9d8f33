package toybench.engine.content;

import java.util.List;
import java.util.Set;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/**
 * What loading a pack gave.
 *
 * @param content always playable: a file with a problem is left out of it
 * @param files the names of the pack's files that went into the content
 */
public record PackContent(Content content, List<Problem> problems, Set<String> files) {
  /** The content, for callers that would rather stop than run without a file. */
  public Content whole() {
    if (!problems.isEmpty()) {
      throw new InvalidDocumentException(problems);
    }
    return content;
  }
}
