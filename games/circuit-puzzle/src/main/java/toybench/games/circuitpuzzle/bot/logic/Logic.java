package toybench.games.circuitpuzzle.bot.logic;

import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** What a part does to whole truth tables, an input at a time. */
enum Logic {
  AND,
  OR,
  XOR,
  NOT;

  static final int ALWAYS = -1;

  /** A switch or a resistor passes its one input on, as an AND would. */
  static Logic of(PartKind kind) {
    return switch (kind) {
      case OR -> OR;
      case XOR -> XOR;
      case NOT -> NOT;
      default -> AND;
    };
  }

  /** The output before any input is counted. */
  int start() {
    return this == AND || this == NOT ? ALWAYS : 0;
  }

  int with(int output, int input) {
    return switch (this) {
      case AND -> output & input;
      case OR -> output | input;
      case XOR, NOT -> output ^ input;
    };
  }
}
