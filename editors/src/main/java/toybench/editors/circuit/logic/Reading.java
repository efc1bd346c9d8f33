package toybench.editors.circuit.logic;

/** What came of reading an expression. */
public sealed interface Reading {
  /** Its column of the truth table. */
  record Goal(String column) implements Reading {}

  /** The first thing wrong, and the characters to blame; none, where the text ends too soon. */
  record Mistake(Kind kind, int from, int to) implements Reading {}

  /** What can be wrong. */
  enum Kind {
    UNKNOWN,
    VALUE_MISSING,
    UNCLOSED,
    UNOPENED
  }
}
