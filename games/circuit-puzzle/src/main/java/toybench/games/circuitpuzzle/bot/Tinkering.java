package toybench.games.circuitpuzzle.bot;

import java.util.List;
import java.util.Optional;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Play with no plan: put parts down, join an output to a bare input, and undo what goes wrong. */
final class Tinkering {
  private static final double CHANCE_OF_A_PART = 0.3;
  private static final int PLACES_LOOKED_AT = 10;

  private final Dice dice;

  /** How many more moves it means to take back. */
  private int regrets;

  Tinkering(Dice dice) {
    this.dice = dice;
  }

  Move next(Attempt attempt) {
    Board board = attempt.board();
    Layout layout = new Layout(board);
    List<Spot> outputs = board.parts().stream().flatMap(part -> part.outputPin().stream()).toList();
    List<Spot> bare =
        board.parts().stream()
            .flatMap(part -> part.inputPins().stream())
            .filter(pin -> layout.arms(pin) == 0)
            .toList();
    boolean stuck = bare.isEmpty() || outputs.isEmpty();
    if (regrets == 0 && (stuck || clashes(attempt))) {
      regrets = 1 + (stuck ? dice.below(board.parts().size()) : 0);
    }
    if (regrets > 0) {
      regrets--;
      return Move.UNDO;
    }
    return (dice.chance(CHANCE_OF_A_PART) ? anyPart(attempt) : Optional.<Move>empty())
        .orElseGet(() ->
            Move.wire(outputs.get(dice.below(outputs.size())), bare.get(dice.below(bare.size()))));
  }

  private Optional<Move> anyPart(Attempt attempt) {
    for (int look = 0; look < PLACES_LOOKED_AT; look++) {
      int slot = dice.below(attempt.slots().size());
      Spot at = new Spot(dice.below(attempt.board().width()), dice.below(attempt.board().height()));
      if (attempt.canPlace(slot, at)) {
        return Optional.of(Move.place(slot, at));
      }
    }
    return Optional.empty();
  }

  private static boolean clashes(Attempt attempt) {
    return attempt.table().rows().stream()
        .flatMap(row -> row.hazards().stream())
        .anyMatch(hazard -> hazard.kind() != Hazard.Kind.FLOATING);
  }
}
