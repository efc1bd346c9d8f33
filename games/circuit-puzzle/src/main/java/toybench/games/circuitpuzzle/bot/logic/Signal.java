package toybench.games.circuitpuzzle.bot.logic;

import java.util.List;

/** An output that wires could be drawn from. */
sealed interface Signal {
  int truth();

  /** Of a part that is fixed on the board. */
  record Fixed(int truth, int net) implements Signal {}

  /** Of a gate from the stock. */
  record Added(int truth, int slot, List<Signal> inputs) implements Signal {}
}
