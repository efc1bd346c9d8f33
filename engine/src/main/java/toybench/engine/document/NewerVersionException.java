package toybench.engine.document;

import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/** A document is from a later release. It is not damaged, and must be left as it is. */
public final class NewerVersionException extends InvalidDocumentException {
  NewerVersionException(Problem problem) {
    super(problem);
  }
}
