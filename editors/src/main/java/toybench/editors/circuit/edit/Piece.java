package toybench.editors.circuit.edit;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Things on a board: all of a level's, a selection, or a clipping. */
public record Piece(
    List<Part> parts,
    List<Wire> wires,
    List<Block> walls,
    List<LevelSpec.Fault> faults,
    List<LevelSpec.Mover> movers) {
  public static final Piece NONE = new Piece(List.of(), List.of(), List.of(), List.of(), List.of());

  public static Piece of(Part part) {
    return NONE.withParts(List.of(part));
  }

  public static Piece of(Wire wire) {
    return NONE.withWires(List.of(wire));
  }

  public static Piece of(Block wall) {
    return new Piece(List.of(), List.of(), List.of(wall), List.of(), List.of());
  }

  public static Piece of(LevelSpec.Fault fault) {
    return NONE.withFaults(List.of(fault));
  }

  public static Piece of(LevelSpec.Mover mover) {
    return new Piece(List.of(), List.of(), List.of(), List.of(), List.of(mover));
  }

  /** The nodes that a moving obstacle covers at each point of its path. */
  public static List<Block> stops(LevelSpec.Mover mover) {
    return mover.path().stream()
        .map(spot -> new Block(spot, mover.width(), mover.height()))
        .toList();
  }

  /** The smallest block that holds two nodes. */
  public static Block between(Spot one, Spot other) {
    return new Block(
        new Spot(Math.min(one.x(), other.x()), Math.min(one.y(), other.y())),
        Math.abs(one.x() - other.x()) + 1,
        Math.abs(one.y() - other.y()) + 1);
  }

  /** A block's bottom right node. */
  public static Spot farCorner(Block block) {
    return block.at().moved(block.width() - 1, block.height() - 1);
  }

  public Piece withParts(List<Part> changed) {
    return new Piece(changed, wires, walls, faults, movers);
  }

  public Piece withWires(List<Wire> changed) {
    return new Piece(parts, changed, walls, faults, movers);
  }

  public Piece withFaults(List<LevelSpec.Fault> changed) {
    return new Piece(parts, wires, walls, changed, movers);
  }

  public int size() {
    return parts.size() + wires.size() + walls.size() + faults.size() + movers.size();
  }

  public boolean isEmpty() {
    return size() == 0;
  }

  public List<Part> partsOf(PartKind kind) {
    return parts.stream().filter(part -> part.kind() == kind).toList();
  }

  public Piece plus(Piece other) {
    return new Piece(
        both(parts, other.parts),
        both(wires, other.wires),
        both(walls, other.walls),
        both(faults, other.faults),
        both(movers, other.movers));
  }

  public Piece minus(Piece other) {
    return new Piece(
        only(parts, other.parts),
        only(wires, other.wires),
        only(walls, other.walls),
        only(faults, other.faults),
        only(movers, other.movers));
  }

  /** What it has in common with another, in its own order. */
  public Piece within(Piece other) {
    return minus(minus(other));
  }

  /** Each of some things gives its place to its counterpart, so the switches keep their order. */
  public Piece replacing(Piece old, Piece fresh) {
    return new Piece(
        swapped(parts, old.parts, fresh.parts),
        swapped(wires, old.wires, fresh.wires),
        swapped(walls, old.walls, fresh.walls),
        swapped(faults, old.faults, fresh.faults),
        swapped(movers, old.movers, fresh.movers));
  }

  public Piece moved(int across, int down) {
    UnaryOperator<Spot> shift = spot -> spot.moved(across, down);
    return new Piece(
        parts.stream().map(part -> part.movedTo(shift.apply(part.at()))).toList(),
        wires.stream()
            .map(wire -> new Wire(wire.path().stream().map(shift).toList(), wire.players()))
            .toList(),
        walls.stream()
            .map(wall -> new Block(shift.apply(wall.at()), wall.width(), wall.height()))
            .toList(),
        faults.stream()
            .map(fault -> new LevelSpec.Fault(fault.kind(), shift.apply(fault.at())))
            .toList(),
        movers.stream()
            .map(mover ->
                new LevelSpec.Mover(
                    mover.width(),
                    mover.height(),
                    mover.path().stream().map(shift).toList(),
                    mover.speed()))
            .toList());
  }

  /** Each of its things alone, the one that lies on top first. */
  public Stream<Piece> each() {
    return Stream.of(
            faults.stream().map(Piece::of),
            parts.stream().map(Piece::of),
            wires.stream().map(Piece::of),
            movers.stream().map(Piece::of),
            walls.stream().map(Piece::of))
        .flatMap(things -> things);
  }

  /** The nodes of its pins and wires. */
  public Stream<Spot> metal() {
    return Stream.concat(
        parts.stream().flatMap(part -> part.pins().stream()),
        wires.stream().flatMap(wire -> wire.spots().stream()));
  }

  /** The smallest block that holds it all. */
  public Optional<Block> span() {
    Stream<Block> blocks =
        Stream.of(
                parts.stream().map(Part::body),
                walls.stream(),
                movers.stream().flatMap(mover -> stops(mover).stream()))
            .flatMap(each -> each);
    List<Spot> spots =
        Stream.of(
                metal(),
                faults.stream().map(LevelSpec.Fault::at),
                blocks.flatMap(block -> Stream.of(block.at(), farCorner(block))))
            .flatMap(each -> each)
            .toList();
    IntSummaryStatistics across = spots.stream().mapToInt(Spot::x).summaryStatistics();
    IntSummaryStatistics down = spots.stream().mapToInt(Spot::y).summaryStatistics();
    return spots.isEmpty()
        ? Optional.empty()
        : Optional.of(
            between(
                new Spot(across.getMin(), down.getMin()),
                new Spot(across.getMax(), down.getMax())));
  }

  /** Whether all of it lies in a block. */
  public boolean inside(Block area) {
    return span()
        .filter(span -> area.covers(span.at()) && area.covers(farCorner(span)))
        .isPresent();
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), only(second, first).stream()).toList();
  }

  private static <T> List<T> only(List<T> these, List<T> butNot) {
    Set<T> barred = new HashSet<>(butNot);
    return these.stream().filter(thing -> !barred.contains(thing)).toList();
  }

  private static <T> List<T> swapped(List<T> all, List<T> old, List<T> fresh) {
    return all.stream()
        .map(thing -> old.contains(thing) ? fresh.get(old.indexOf(thing)) : thing)
        .toList();
  }
}
