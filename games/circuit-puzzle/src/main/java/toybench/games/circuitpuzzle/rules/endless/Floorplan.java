package toybench.games.circuitpuzzle.rules.endless;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Gives a circuit's parts their places: switches, a column of gates for each depth, and bulbs. */
final class Floorplan {
  /**
   * A wire that is needed.
   *
   * @param players whether it is the player's to draw
   */
  record Link(Spot output, Spot input, boolean players) {}

  static final int SWITCH_COLUMN = 5;

  private static final int BATTERY_COLUMN = 1;
  private static final int RAIL_COLUMN = 3;
  private static final int ROW_PITCH = 4;
  private static final int WIDE_ROW_PITCH = 6;

  /** From this depth on, the columns move closer to keep the board's width. */
  private static final int CROWDED_DEPTH = 5;

  private static final int WALL_TRIES = 20;

  /** A wall in these rows would be in nobody's way. */
  private static final int EDGE_ROWS = 2;

  private final Difficulty difficulty;
  private final Logic logic;
  private final int columnPitch;
  private final int width;
  private final int height;

  /** By the number of its signal. */
  private final List<Part> sources = new ArrayList<>();

  private final List<Part> bulbs = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();

  Floorplan(Difficulty difficulty, Logic logic) {
    this.difficulty = difficulty;
    this.logic = logic;
    int depth = difficulty.columns().size();
    columnPitch = depth < CROWDED_DEPTH ? 7 : 6;
    width = columnAt(depth) + 1;
    height = ROW_PITCH * difficulty.switches() + 1;
    placeSwitches();
    for (int column = 0; column < depth; column++) {
      placeGates(column);
    }
    placeBulbs();
  }

  /** The fixed ones come first, so none of them branches from a wire of the player's. */
  List<Link> links() {
    return links;
  }

  /** Of the topmost bulb. */
  String firstGoal() {
    return Objects.requireNonNull(bulbs.getFirst().goal());
  }

  /** With all parts and some walls, and the battery wired to the switches. */
  Board board(Dice dice) {
    Part battery = Part.of(PartKind.BATTERY, new Spot(BATTERY_COLUMN, height / 2));
    List<Part> parts = Stream.of(List.of(battery), sources, bulbs).flatMap(List::stream).toList();
    return new Board(width, height, parts, rail(), walls(parts, dice));
  }

  private int columnAt(int column) {
    return SWITCH_COLUMN - 1 + columnPitch * (column + 1);
  }

  /** The row of one of several parts that are spread evenly about the middle. */
  private int rowAt(int index, int count) {
    boolean roomy = WIDE_ROW_PITCH * (count - 1) <= ROW_PITCH * (difficulty.switches() - 1);
    int pitch = roomy ? WIDE_ROW_PITCH : ROW_PITCH;
    return height / 2 + (2 * index - (count - 1)) * pitch / 2;
  }

  private void placeSwitches() {
    for (int index = 0; index < difficulty.switches(); index++) {
      Spot at = new Spot(SWITCH_COLUMN, rowAt(index, difficulty.switches()));
      String label = Character.toString('A' + index);
      sources.add(new Part(PartKind.SWITCH, at, label, null, null, null, null, null, null));
    }
  }

  /** Gates and inputs lie in the order of their sources' rows, which saves most crossings. */
  private void placeGates(int column) {
    int first = sources.size();
    int count = difficulty.columns().get(column);
    List<Integer> downwards =
        IntStream.range(first, first + count)
            .boxed()
            .sorted(Comparator.comparingDouble(this::meanSourceRow))
            .toList();
    for (int signal = first; signal < first + count; signal++) {
      Logic.Gate gate = logic.gate(signal);
      Spot at = new Spot(columnAt(column), rowAt(downwards.indexOf(signal), count));
      Integer inputs = gate.sources().size() > 2 ? gate.sources().size() : null;
      Boolean players = signal >= difficulty.firstPlayersSignal() ? true : null;
      Part part = new Part(gate.kind(), at, null, inputs, null, null, null, null, players);
      List<Spot> outputs = gate.sources().stream().map(this::outputOf).sorted().toList();
      for (int input = 0; input < outputs.size(); input++) {
        links.add(new Link(outputs.get(input), part.inputPins().get(input), !part.fixed()));
      }
      sources.add(part);
    }
  }

  private void placeBulbs() {
    List<Integer> downwards =
        IntStream.range(logic.firstOutput(), sources.size())
            .boxed()
            .sorted(Comparator.comparing(this::outputOf))
            .toList();
    for (int signal : downwards) {
      Spot at = new Spot(width - 2, outputOf(signal).y());
      String label = Character.toString('Z' + 1 - Math.max(3, downwards.size()) + bulbs.size());
      Part bulb =
          new Part(PartKind.BULB, at, label, null, null, null, null, logic.goal(signal), null);
      bulbs.add(bulb);
      links.add(new Link(outputOf(signal), bulb.inputPins().getFirst(), true));
    }
  }

  private double meanSourceRow(int signal) {
    return logic.gate(signal).sources().stream()
        .collect(Collectors.averagingInt(source -> outputOf(source).y()));
  }

  private Spot outputOf(int signal) {
    return sources.get(signal).outputPin().orElseThrow();
  }

  private List<Wire> rail() {
    List<Spot> pins =
        sources.subList(0, difficulty.switches()).stream()
            .map(part -> part.inputPins().getFirst())
            .toList();
    Spot top = new Spot(RAIL_COLUMN, pins.getFirst().y());
    Spot bottom = new Spot(RAIL_COLUMN, pins.getLast().y());
    List<Wire> rail = new ArrayList<>();
    rail.add(new Wire(List.of(pins.getFirst(), top, bottom, pins.getLast()), null));
    List<Spot> taps = new ArrayList<>(pins.subList(1, pins.size() - 1));
    taps.add(new Spot(BATTERY_COLUMN + 1, height / 2));
    taps.forEach(pin -> rail.add(new Wire(List.of(new Spot(RAIL_COLUMN, pin.y()), pin), null)));
    return rail;
  }

  /** In pairs, mirrored about the middle row, and a node clear of all parts and each other. */
  private List<Block> walls(List<Part> parts, Dice dice) {
    Set<Spot> taken = new TreeSet<>();
    for (Part part : parts) {
      taken.addAll(part.body().spots());
      taken.addAll(part.pins());
    }
    List<Block> walls = new ArrayList<>();
    for (int attempt = 0;
        attempt < WALL_TRIES && walls.size() < 2 * difficulty.wallPairs();
        attempt++) {
      int length = 2 + dice.below(2);
      int x = columnAt(0) + dice.below(width - 4 - columnAt(0));
      int y = EDGE_ROWS + dice.below(height / 2 - EDGE_ROWS - length + 1);
      List<Block> pair =
          List.of(
              new Block(new Spot(x, y), 1, length),
              new Block(new Spot(x, height - y - length), 1, length));
      if (pair.stream()
          .flatMap(wall -> new Block(wall.at().moved(-1, -1), 3, length + 2).spots().stream())
          .noneMatch(taken::contains)) {
        walls.addAll(pair);
        pair.forEach(wall -> taken.addAll(wall.spots()));
      }
    }
    return walls;
  }
}
