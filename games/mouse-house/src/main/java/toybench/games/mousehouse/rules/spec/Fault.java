package toybench.games.mousehouse.rules.spec;

import java.util.List;

/**
 * What keeps a course from being raced.
 *
 * @param message for whoever edits the file
 * @param details what the editor's own words for it name
 * @param pieces the indices of those at fault
 */
public record Fault(Rule rule, String message, List<Object> details, List<Integer> pieces) {
  /** Which rule is broken. */
  public enum Rule {
    TOO_MANY,
    NO_START,
    MANY_STARTS,
    NO_GOAL,
    MANY_GOALS,
    OUTSIDE
  }

  /** To the value in the course's file. */
  public String path() {
    return pieces.isEmpty() ? "pieces" : "pieces[" + pieces.getLast() + "]";
  }
}
