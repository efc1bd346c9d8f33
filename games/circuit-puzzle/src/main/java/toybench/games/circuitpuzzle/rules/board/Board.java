package toybench.games.circuitpuzzle.rules.board;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** The parts, wires and walls on a grid. Immutable. */
public record Board(int width, int height, List<Part> parts, List<Wire> wires, List<Block> walls) {
  /** How near to a wire a point must be to mean it, in nodes. */
  private static final double GRAB = 0.45;

  public Board {
    parts = List.copyOf(parts);
    wires = List.copyOf(wires);
    walls = List.copyOf(walls);
  }

  /** All that a level's file holds, the designer's own solution included. */
  public static Board drawn(LevelSpec level) {
    return new Board(
        level.width(),
        level.height(),
        level.parts(),
        LevelSpec.listed(level.wires()),
        LevelSpec.listed(level.walls()));
  }

  /** A level as the player gets it. */
  public static Board atStart(LevelSpec level) {
    Board drawn = drawn(level);
    return drawn
        .withParts(drawn.parts.stream().filter(Part::fixed).toList())
        .withWires(drawn.wires.stream().filter(Wire::fixed).toList());
  }

  public boolean holds(Spot spot) {
    return spot.x() >= 0 && spot.y() >= 0 && spot.x() < width && spot.y() < height;
  }

  public Board withParts(List<Part> changed) {
    return new Board(width, height, changed, wires, walls);
  }

  public Board withWires(List<Wire> changed) {
    return new Board(width, height, parts, changed, walls);
  }

  public Board plus(Part part) {
    return withParts(Stream.concat(parts.stream(), Stream.of(part)).toList());
  }

  public Board plus(Wire wire) {
    return withWires(Stream.concat(wires.stream(), Stream.of(wire)).toList());
  }

  public Board minus(Part part) {
    return withParts(parts.stream().filter(other -> !other.equals(part)).toList());
  }

  public Board minus(Wire wire) {
    return withWires(wires.stream().filter(other -> !other.equals(wire)).toList());
  }

  /** In the board's order. */
  public List<Part> partsOf(PartKind kind) {
    return parts.stream().filter(part -> part.kind() == kind).toList();
  }

  /** The part whose symbol lies on a node. */
  public Optional<Part> partAt(Spot spot) {
    return parts.stream().filter(part -> part.body().covers(spot)).findFirst();
  }

  /** The nearest of the wires that pass a test and lie under a point. */
  public Optional<Wire> wireAt(Vec2 point, Predicate<Wire> which) {
    return wires.stream()
        .filter(which)
        .filter(wire -> distance(wire, point) <= GRAB)
        .min(Comparator.comparingDouble(wire -> distance(wire, point)));
  }

  /** The length of the player's wires. */
  public int wireDrawn() {
    return wires.stream().filter(wire -> !wire.fixed()).mapToInt(Wire::length).sum();
  }

  public int partsPlaced() {
    return (int) parts.stream().filter(part -> !part.fixed()).count();
  }

  /**
   * This board with a part moved, and the wires that ended on its pins routed to where those now
   * are; empty if the part or any of them does not fit.
   */
  public Optional<Board> withMoved(Part part, Spot to) {
    return withMoved(part, to, _ -> false);
  }

  /** As {@link #withMoved(Part, Spot)}, with further nodes for the wires to keep off. */
  public Optional<Board> withMoved(Part part, Spot to, Predicate<Spot> barred) {
    return new Rewiring(this, part, part.movedTo(to), barred).result();
  }

  /**
   * As {@link #withMoved(Part, Spot)}, for any change of a part. Wires on inputs that it loses are
   * taken away.
   */
  public Optional<Board> withChanged(Part before, Part after) {
    return new Rewiring(this, before, after, _ -> false).result();
  }

  private static double distance(Wire wire, Vec2 point) {
    double least = Double.POSITIVE_INFINITY;
    for (int index = 1; index < wire.path().size(); index++) {
      Spot from = wire.path().get(index - 1);
      Spot to = wire.path().get(index);
      double x = Math.clamp(point.x(), Math.min(from.x(), to.x()), Math.max(from.x(), to.x()));
      double y = Math.clamp(point.y(), Math.min(from.y(), to.y()), Math.max(from.y(), to.y()));
      least = Math.min(least, new Vec2(point.x() - x, point.y() - y).length());
    }
    return least;
  }
}
