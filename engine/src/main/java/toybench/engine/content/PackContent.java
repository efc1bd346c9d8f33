package toybench.engine.content;

import java.util.List;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/**
 * What loading a pack gave.
 *
 * @param content always playable: a file with a problem is left out of it
 */
public record PackContent(Content content, List<Problem> problems) {
  /** The content, for callers that would rather stop than run without a file. */
  public Content whole() {
    if (!problems.isEmpty()) {
      throw new InvalidDocumentException(problems);
    }
    return content;
  }
}
