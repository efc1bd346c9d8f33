package toybench.engine.json;

import java.util.List;
import java.util.stream.Collectors;
import toybench.engine.BadInputException;

/** A file cannot be used, for the reasons listed. */
public class InvalidDocumentException extends BadInputException {
  private final List<Problem> problems;

  public InvalidDocumentException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public InvalidDocumentException(Problem problem) {
    this(List.of(problem));
  }

  public List<Problem> problems() {
    return problems;
  }
}
