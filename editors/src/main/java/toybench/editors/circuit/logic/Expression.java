package toybench.editors.circuit.logic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Reads an expression over the switches, for all rows at once. It keeps stacks of its own, so no
 * depth of brackets can overflow the thread's. Values side by side are joined by "and".
 */
public final class Expression {

  private final Deque<Long> values = new ArrayDeque<>();
  private final Deque<Token> waiting = new ArrayDeque<>();
  private boolean afterValue;

  private Expression() {}

  /** {@code names} are those of the switches in their order, and at most six. */
  public static Reading read(String typed, List<String> names) {
    String text = halfWidth(typed);
    List<String> plainNames = names.stream().map(Expression::halfWidth).toList();
    Expression expression = new Expression();
    int place = 0;
    while (place < text.length()) {
      if (Character.isWhitespace(text.charAt(place))) {
        place++;
        continue;
      }
      Token token = Token.at(text, place, plainNames);
      Optional<Reading.Kind> mistake = expression.take(token);
      if (mistake.isPresent()) {
        return token.blamed(mistake.get());
      }
      place = token.to();
    }
    return expression.end(text.length(), names.size());
  }

  private Optional<Reading.Kind> take(Token token) {
    Token.Kind kind = token.kind();
    if (kind == Token.Kind.UNKNOWN) {
      return Optional.of(Reading.Kind.UNKNOWN);
    }
    boolean startsValue =
        kind == Token.Kind.VALUE || kind == Token.Kind.NOT || kind == Token.Kind.OPEN;
    if (!startsValue && !afterValue) {
      return Optional.of(Reading.Kind.VALUE_MISSING);
    }
    if (startsValue && afterValue) {
      join(new Token(Token.Kind.AND, 0, token.from(), token.from()));
    }
    switch (kind) {
      case VALUE -> values.push(token.rows());
      case NOT, OPEN -> waiting.push(token);
      case PRIME -> values.push(~values.pop());
      case CLOSE -> {
        applyDownTo(Token.Kind.OR);
        if (waiting.poll() == null) {
          return Optional.of(Reading.Kind.UNOPENED);
        }
      }
      default -> join(token);
    }
    afterValue = kind == Token.Kind.VALUE || kind == Token.Kind.PRIME || kind == Token.Kind.CLOSE;
    return Optional.empty();
  }

  private Reading end(int length, int switches) {
    if (!afterValue) {
      return new Reading.Mistake(Reading.Kind.VALUE_MISSING, length, length);
    }
    applyDownTo(Token.Kind.OR);
    if (!waiting.isEmpty()) {
      return waiting.element().blamed(Reading.Kind.UNCLOSED);
    }
    long rows = values.pop();
    return new Reading.Goal(Goals.of(switches, row -> (rows >> row & 1) == 1));
  }

  private void join(Token operator) {
    applyDownTo(operator.kind());
    waiting.push(operator);
  }

  /** Applies the waiting operators that bind at least as tightly as one. */
  private void applyDownTo(Token.Kind loosest) {
    while (!waiting.isEmpty() && waiting.element().kind().compareTo(loosest) <= 0) {
      long last = values.pop();
      values.push(
          switch (waiting.pop().kind()) {
            case AND -> values.pop() & last;
            case XOR -> values.pop() ^ last;
            case OR -> values.pop() | last;
            default -> ~last;
          });
    }
  }

  /** An input method gives full-width letters and signs. Every character keeps its place. */
  private static String halfWidth(String text) {
    StringBuilder plain = new StringBuilder();
    text.chars()
        .forEach(
            each -> plain.append((char) (each >= '！' && each <= '～' ? each - '！' + '!' : each)));
    return plain.toString();
  }
}
