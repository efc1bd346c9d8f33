package toybench.editors.circuit.edit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Turns a press, a drag and a release on the board into one undo step. Points are in nodes. */
public final class Hand {
  /** Of a new obstacle, in nodes a second. */
  public static final double MOVER_SPEED = 2;

  private static final double GRIP_REACH = 0.35;

  private static final int MOVER_STRIDE = 3;

  /** A drag in progress, by the name of its undo step. */
  private record Gesture(String name, Consumer<Vec2> moveTo) {}

  private final Bench bench;
  private final Consumer<Part> flip;
  private @Nullable Gesture gesture;
  private Plan start;
  private Piece selectedBefore = Piece.NONE;
  private Vec2 pressed = Vec2.ZERO;
  private Spot reached = new Spot(0, 0);
  private List<Vec2> box = List.of();
  private Optional<Part> clickedSwitch = Optional.empty();

  /** {@code flip} is given a switch that is clicked. */
  public Hand(Bench bench, Consumer<Part> flip) {
    this.bench = bench;
    this.flip = flip;
    start = bench.plan();
  }

  public boolean busy() {
    return gesture != null;
  }

  /** Two corners of the box that is being dragged, or none. */
  public List<Vec2> box() {
    return box;
  }

  public Optional<Grip> gripAt(Vec2 point) {
    return Grip.all(bench.plan(), bench.selected()).stream()
        .filter(grip -> Bench.distance(grip.at(), point) <= GRIP_REACH)
        .findFirst();
  }

  /** Whether a drag from a point would draw a wire. From a pin it does with most tools. */
  public boolean wiresFrom(Vec2 point) {
    Tool tool = bench.tool().get();
    Spot spot = Spot.nearest(point);
    if (tool == Tool.WIRE) {
      return bench.plan().board().partAt(spot).isEmpty();
    }
    return (tool == Tool.SELECT || tool.part().isPresent())
        && bench.plan().level().parts().stream().anyMatch(part -> part.pins().contains(spot));
  }

  /** {@code adding} keeps what is selected. */
  public void press(Vec2 point, boolean erasing, boolean adding) {
    release();
    start = bench.plan();
    selectedBefore = bench.selected();
    pressed = point;
    reached = Spot.nearest(point);
    gesture =
        erasing || bench.tool().get() == Tool.ERASER ? erase() : begin(bench.tool().get(), adding);
  }

  public void drag(Vec2 point) {
    if (gesture != null) {
      gesture.moveTo().accept(point);
    }
  }

  /** Ends any gesture, and keeps its work. */
  public void release() {
    Gesture ended = gesture;
    Optional<Part> clicked = clickedSwitch;
    forget();
    if (ended != null) {
      bench.history().commit(ended.name(), bench.plan());
      clicked.ifPresent(flip);
    }
  }

  /** Drops any gesture, and says whether there was one. */
  public boolean cancel() {
    boolean was = busy();
    forget();
    if (was) {
      bench.history().cancel();
      bench.select(selectedBefore);
    }
    return was;
  }

  private void forget() {
    gesture = null;
    box = List.of();
    clickedSwitch = Optional.empty();
  }

  private Gesture begin(Tool tool, boolean adding) {
    Optional<Grip> grip = gripAt(pressed);
    if (grip.isPresent()) {
      return new Gesture(
          "reshape",
          point ->
              bench.preview(grip.get().dragged(start, selectedBefore, point), Refusal.NO_ROOM));
    }
    if (wiresFrom(pressed) && !adding) {
      return wire();
    }
    Spot from = reached;
    boolean onPart = start.board().partAt(from).isPresent();
    if (tool.part().isPresent() && !onPart) {
      return placing(spot -> Piece.of(Parts.fresh(start, tool.part().orElseThrow(), spot)));
    }
    if (tool.fault().isPresent()) {
      return hide(tool.fault().orElseThrow());
    }
    return switch (tool) {
      case WALL -> placing(spot -> Piece.of(Piece.between(from, onBoard(spot))));
      case MOVER ->
          placing(spot ->
              Piece.of(
                  new LevelSpec.Mover(
                      1,
                      1,
                      List.of(from, spot.equals(from) ? strideFrom(from) : onBoard(spot)),
                      MOVER_SPEED)));
      default -> pick(adding);
    };
  }

  /** A gesture that has something to do only when the pointer reaches another node. */
  private Gesture byNode(String name, Consumer<Spot> moveTo) {
    return new Gesture(
        name,
        point -> {
          if (!Spot.nearest(point).equals(reached)) {
            reached = Spot.nearest(point);
            clickedSwitch = Optional.empty();
            moveTo.accept(reached);
          }
        });
  }

  private Gesture placing(Function<Spot, Piece> make) {
    Consumer<Spot> place =
        spot -> {
          Piece thing = make.apply(spot);
          Optional<Refusal> limit = start.limitOn(thing);
          bench.preview(
              Optional.of(thing)
                  .filter(_ -> limit.isEmpty() && start.hasRoomFor(thing))
                  .map(_ -> new Change(start.plus(thing), thing)),
              limit.orElse(Refusal.NO_ROOM));
        };
    place.accept(reached);
    return byNode("place", place);
  }

  private Gesture hide(LevelSpec.FaultKind kind) {
    bench.preview(
        Faults.at(start, kind, reached)
            .map(Piece::of)
            .map(fault -> new Change(start.plus(fault), fault)),
        kind == LevelSpec.FaultKind.DEAD ? Refusal.NO_FIXED_GATE : Refusal.NO_FIXED_WIRE);
    return new Gesture("place", _ -> {});
  }

  /** A wire that ends on the player's part or wire is the player's too. */
  private Gesture wire() {
    Spot from = reached;
    Board board = start.board();
    Set<Spot> players = Handover.players(start.things()).metal().collect(Collectors.toSet());
    bench.select(bench.tool().get() == Tool.SELECT ? bench.under(pressed) : Piece.NONE);
    if (!new Layout(board).takesEnd(from)) {
      bench.refuse(Refusal.NO_WIRE_HERE);
      return new Gesture("wire", _ -> {});
    }
    return byNode(
        "wire",
        spot -> {
          Spot to = board.partAt(spot).map(part -> freePin(part, spot, from)).orElse(onBoard(spot));
          bench.history().cancel();
          bench.select(Piece.NONE);
          if (!to.equals(from)) {
            bench.preview(
                Moves.route(board, from, to)
                    .map(wire ->
                        Handover.given(
                            Piece.of(wire), players.contains(from) || players.contains(to)))
                    .map(wire -> new Change(start.plus(wire), Piece.NONE)),
                Refusal.NO_WAY);
          }
        });
  }

  /** A wire that is let go on a part goes to its nearest pin, and to a bare one first. */
  private Spot freePin(Part part, Spot near, Spot from) {
    Layout layout = new Layout(start.board());
    return part.pins().contains(from)
        ? from
        : Collections.min(
            part.pins(),
            Comparator.<Spot, Boolean>comparing(pin -> layout.arms(pin) > 0)
                .thenComparingInt(near::stepsTo)
                .thenComparingInt(from::stepsTo));
  }

  private Gesture pick(boolean adding) {
    Piece hit = bench.under(pressed);
    boolean held = !hit.within(selectedBefore).isEmpty();
    Piece kept = adding ? selectedBefore : Piece.NONE;
    if (hit.isEmpty()) {
      bench.select(kept);
      return new Gesture("select", point -> boxTo(point, kept));
    }
    if (adding) {
      bench.select(held ? kept.minus(hit) : kept.plus(hit));
      return new Gesture("select", _ -> {});
    }
    Piece moving = held ? selectedBefore : hit;
    bench.select(moving);
    clickedSwitch = hit.partsOf(PartKind.SWITCH).stream().findFirst();
    Spot from = reached;
    boolean oneWire = moving.size() == 1 && !moving.wires().isEmpty();
    return byNode(
        "move",
        spot -> {
          Optional<Change> change = Optional.of(new Change(start, moving));
          if (!spot.equals(from)) {
            change =
                oneWire
                    ? Moves.bent(start, moving.wires().getFirst(), spot)
                    : Moves.moved(start, moving, spot.x() - from.x(), spot.y() - from.y());
          }
          bench.preview(change, oneWire ? Refusal.NO_WAY : Refusal.NO_ROOM);
        });
  }

  private void boxTo(Vec2 point, Piece kept) {
    box = List.of(pressed, point);
    Spot first =
        new Spot(
            (int) Math.ceil(Math.min(pressed.x(), point.x())),
            (int) Math.ceil(Math.min(pressed.y(), point.y())));
    Block area =
        new Block(
            first,
            (int) Math.floor(Math.max(pressed.x(), point.x())) - first.x() + 1,
            (int) Math.floor(Math.max(pressed.y(), point.y())) - first.y() + 1);
    bench.select(
        start
            .things()
            .each()
            .filter(thing ->
                thing.inside(area)
                    || thing.parts().stream().anyMatch(part -> area.covers(part.at())))
            .reduce(kept, Piece::plus));
  }

  private Gesture erase() {
    Optional<Change> shorter = gripAt(pressed).flatMap(grip -> grip.removed(start, selectedBefore));
    if (shorter.isPresent()) {
      bench.preview(shorter, Refusal.NO_ROOM);
      return new Gesture("reshape", _ -> {});
    }
    Consumer<Vec2> rub = point -> bench.history().preview(bench.plan().minus(bench.under(point)));
    rub.accept(pressed);
    // One thing a node, so that a shaky click on a fault spares the wire under it.
    return byNode("erase", spot -> rub.accept(spot.point()));
  }

  private Spot strideFrom(Spot from) {
    Spot below = from.moved(0, MOVER_STRIDE);
    return start.bounds().covers(below) ? below : onBoard(from.moved(0, -MOVER_STRIDE));
  }

  private Spot onBoard(Spot spot) {
    return new Spot(
        Math.clamp(spot.x(), 0, start.level().width() - 1),
        Math.clamp(spot.y(), 0, start.level().height() - 1));
  }
}
