package toybench.games.circuitpuzzle.bot.logic;

import java.util.List;

/**
 * The parts that a board needs, and what must feed what.
 *
 * @param slots for each part to place, its slot of the stock
 * @param alike groups of indexes among the feeds, whose sinks are inputs of one gate and could
 *     change places
 */
public record Design(List<Integer> slots, List<Feed> feeds, List<List<Integer>> alike) {
  /** Somewhere that a wire can end. */
  public sealed interface End {}

  /** Anywhere on a net of the starting board. */
  public record OnNet(int net) implements End {}

  /** A pin of one of the parts to place. */
  public record OnPin(int part, int pin) implements End {}

  /** An output, and one thing that it has to reach. */
  public record Feed(End source, End sink) {}
}
