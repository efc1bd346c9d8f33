package toybench.editors.tables.grid;

/**
 * What a cell shows.
 *
 * @param note says why it is marked
 * @param badge a word beside the text; empty for none
 */
public record Face(String text, Mark mark, String note, String badge) {
  /** Each has a shape of its own as well as a colour. */
  public enum Mark {
    PLAIN,
    CHANGED,
    BAD
  }
}
