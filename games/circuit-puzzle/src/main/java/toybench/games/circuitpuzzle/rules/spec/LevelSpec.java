package toybench.games.circuitpuzzle.rules.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Lineup;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Vec2;

/**
 * A level's file. A list may be left out.
 *
 * @param name by language code, like {@code hint}
 * @param walls what wires must go round
 * @param stock what the player gets, besides the parts that are marked as theirs
 */
public record LevelSpec(
    SortedMap<String, String> name,
    @Nullable SortedMap<String, String> hint,
    Stage stage,
    @Range(min = 4, max = LONGEST_SIDE, help = "Columns of nodes", nextRun = true) int width,
    @Range(min = 4, max = LONGEST_SIDE, help = "Rows of nodes", nextRun = true) int height,
    @Range(min = 5, max = 3600, unit = "s", help = "Time limit") @Nullable Double timeLimit,
    @Nullable Par par,
    List<Part> parts,
    @Nullable List<Wire> wires,
    @Nullable List<Block> walls,
    @Nullable List<Stock> stock,
    @Nullable List<Fault> faults,
    @Nullable List<Mover> movers) {

  public static final ContentKind<LevelSpec> KIND =
      new ContentKind<>(
          "levels/", DocumentType.standalone("toybench/circuit-puzzle/level", 1, LevelSpec.class));

  public static final int LONGEST_SIDE = 64;
  public static final int MOST_SWITCHES = 5;

  /** A list that may have been left out. */
  public static <T> List<T> listed(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /** The levels' ids: the course's in order, and then any others. */
  public static List<String> ids(Content content) {
    return Lineup.order(content.get(Tuning.KIND).course(), content.all(KIND).keySet());
  }

  /** All that the player gets, with like parts in one slot. */
  public List<Stock> slots() {
    SequencedMap<Stock, Integer> counts = new LinkedHashMap<>();
    parts.stream()
        .filter(part -> !part.fixed())
        .forEach(part -> counts.merge(Stock.like(part), 1, Integer::sum));
    listed(stock)
        .forEach(slot ->
            counts.merge(Stock.like(slot.part(new Spot(0, 0))), slot.count(), Integer::sum));
    List<Stock> slots = new ArrayList<>();
    counts.forEach(
        (one, count) -> slots.add(new Stock(one.kind(), one.inputs(), one.ohms(), count)));
    return List.copyOf(slots);
  }

  /** Where the menu lists a level. */
  public enum Stage {
    TUTORIAL,
    MIDDLE,
    CHALLENGE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What a good solution takes. */
  public record Par(
      @Range(min = 0, max = 99, help = "Parts that a good solution places") int parts,
      @Range(min = 0, max = 9999, help = "Length of wire that a good solution draws") int wire,
      @Range(min = 1, max = 3600, unit = "s", help = "Time that a good solution takes")
          int seconds) {}

  /** Some gates or resistors of one sort. */
  public record Stock(
      PartKind kind,
      @Range(min = 2, max = 4, help = "Inputs of an AND, OR or XOR gate") @Nullable Integer inputs,
      @Range(min = 1, max = 1e6, unit = "Ω", help = "Resistance of a resistor")
          @Nullable Double ohms,
      @Range(min = 1, max = 20, help = "How many the player gets") int count) {

    /** A slot of one, which equals that of every part of the same sort. */
    public static Stock like(Part part) {
      int inputs = part.inputPins().size();
      return new Stock(
          part.kind(),
          inputs > 1 ? inputs : null,
          part.kind() == PartKind.RESISTOR ? part.resistance() : null,
          1);
    }

    public boolean holds(Part part) {
      return like(part).equals(like(part(part.at())));
    }

    /** One of them, as the player places it. */
    public Part part(Spot at) {
      return new Part(kind, at, null, inputs, null, ohms, null, null, true);
    }
  }

  /** What is secretly wrong. */
  public enum FaultKind {
    /** The fixed wire is open at the node. */
    BREAK,
    /** The node touches the ground. */
    SHORT,
    /** The gate that stands there never turns on. */
    DEAD;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A hidden fault, which the meter reveals. */
  public record Fault(FaultKind kind, Spot at) {}

  /** An obstacle whose top left node goes along a path and back. It cuts the player's wires. */
  public record Mover(
      @Range(min = 1, max = 12, help = "Width in nodes") int width,
      @Range(min = 1, max = 12, help = "Height in nodes") int height,
      List<Spot> path,
      @Range(min = 0.1, max = 20, unit = "nodes/s", help = "Speed") double speed) {

    /** Its top left, between nodes, some time into a level. */
    public Vec2 at(double seconds) {
      return new Vec2(along(Spot::x, seconds), along(Spot::y, seconds));
    }

    /** Whether a node is the nearest to its top left then. This allocates nothing. */
    public boolean standsOn(Spot spot, double seconds) {
      return Math.round(along(Spot::x, seconds)) == spot.x()
          && Math.round(along(Spot::y, seconds)) == spot.y();
    }

    /** The nodes that it covers then. */
    public Block blockAt(double seconds) {
      return blockOn(Spot.nearest(at(seconds)));
    }

    /** The nodes that it covers with its top left on one. */
    public Block blockOn(Spot spot) {
      return new Block(spot, width, height);
    }

    private double along(ToIntFunction<Spot> axis, double seconds) {
      double whole = 0;
      for (int index = 1; index < path.size(); index++) {
        whole += stretch(index);
      }
      double round = whole == 0 ? 0 : seconds * speed % (2 * whole);
      double left = Math.min(round, 2 * whole - round);
      for (int index = 1; index < path.size(); index++) {
        if (left < stretch(index)) {
          int from = axis.applyAsInt(path.get(index - 1));
          int to = axis.applyAsInt(path.get(index));
          return from + (to - from) * (left / stretch(index));
        }
        left -= stretch(index);
      }
      return axis.applyAsInt(path.getLast());
    }

    private double stretch(int index) {
      Spot from = path.get(index - 1);
      Spot to = path.get(index);
      double across = to.x() - from.x();
      double down = to.y() - from.y();
      return Math.sqrt(across * across + down * down);
    }
  }
}
