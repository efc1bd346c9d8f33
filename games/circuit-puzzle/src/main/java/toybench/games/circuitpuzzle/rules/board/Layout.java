package toybench.games.circuitpuzzle.rules.board;

import java.util.BitSet;
import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** What is on each node of a board. What lies off the board is passed over. */
public final class Layout {
  private static final int ACROSS = bit(Heading.LEFT) | bit(Heading.RIGHT);
  private static final int UPRIGHT = bit(Heading.UP) | bit(Heading.DOWN);

  private final Board board;
  private final BitSet blocked = new BitSet();
  private final BitSet pins = new BitSet();

  /** Where a wire ends or turns, so that whatever else is there joins it. */
  private final BitSet stops = new BitSet();

  /** For each node, a bit for each heading in which a wire leaves it. */
  private final int[] arms;

  public Layout(Board board) {
    this.board = board;
    arms = new int[board.width() * board.height()];
    board.walls().forEach(this::block);
    for (Part part : board.parts()) {
      block(part.body());
      mark(pins, part.pins());
    }
    board.wires().forEach(this::lay);
  }

  public Board board() {
    return board;
  }

  /** Whether it is off the board, or under a wall or a part. */
  public boolean blocked(Spot spot) {
    return !board.holds(spot) || blocked.get(index(spot));
  }

  public boolean pin(Spot spot) {
    return board.holds(spot) && pins.get(index(spot));
  }

  /** How many stretches of wire meet at a node. */
  public int arms(Spot spot) {
    return Integer.bitCount(armBits(spot));
  }

  /** Whether two wires cross there without joining. */
  public boolean crossing(Spot spot) {
    return armBits(spot) == (ACROSS | UPRIGHT) && !stops.get(index(spot)) && !pin(spot);
  }

  /** Whether a wire may start or end there. */
  public boolean takesEnd(Spot spot) {
    return !blocked(spot) && !crossing(spot);
  }

  /** Whether a part has room. Its pins may land on wires and pins, which they then join. */
  public boolean fits(Part part) {
    return part.body().spots().stream()
            .noneMatch(spot -> blocked(spot) || pin(spot) || arms(spot) > 0)
        && part.pins().stream().allMatch(this::takesEnd);
  }

  boolean wired(Spot spot, Heading heading) {
    return (armBits(spot) & bit(heading)) != 0;
  }

  /** Whether a wire that goes straight on would cross one wire there, and not join it. */
  boolean crossable(Spot spot, Heading heading) {
    return armBits(spot) == (heading.upright() ? ACROSS : UPRIGHT) && !stops.get(index(spot));
  }

  int index(Spot spot) {
    return spot.y() * board.width() + spot.x();
  }

  private int armBits(Spot spot) {
    return board.holds(spot) ? arms[index(spot)] : 0;
  }

  private void lay(Wire wire) {
    List<Spot> spots = wire.spots();
    mark(stops, Wire.along(spots, null).path());
    for (int step = 1; step < spots.size(); step++) {
      Spot from = spots.get(step - 1);
      Spot to = spots.get(step);
      if (board.holds(from) && board.holds(to)) {
        arms[index(from)] |= bit(Heading.of(from, to));
        arms[index(to)] |= bit(Heading.of(to, from));
      }
    }
  }

  private void block(Block block) {
    int left = Math.clamp(block.at().x(), 0, board.width());
    int right = Math.clamp(block.at().x() + block.width(), left, board.width());
    int bottom = Math.min(block.at().y() + block.height(), board.height());
    for (int row = Math.max(0, block.at().y()); row < bottom; row++) {
      blocked.set(row * board.width() + left, row * board.width() + right);
    }
  }

  private void mark(BitSet set, List<Spot> spots) {
    for (Spot spot : spots) {
      if (board.holds(spot)) {
        set.set(index(spot));
      }
    }
  }

  private static int bit(Heading heading) {
    return 1 << heading.index();
  }
}
