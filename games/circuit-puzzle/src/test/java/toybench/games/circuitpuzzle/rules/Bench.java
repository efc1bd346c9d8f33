package toybench.games.circuitpuzzle.rules;

import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BULB;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.RESISTOR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.SWITCH;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Fault;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Mover;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Stock;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Builds a level for a test, piece by piece. Its numbers are its own, so tuning breaks no test. */
final class Bench {
  static final Tuning TUNING =
      new Tuning(
          List.of("test"),
          new Tuning.Electrics(0.1, 0.5, 100, 100_000, 5, 2.5, 7),
          new Tuning.PlayRules(1, 2, 1, 1),
          new Tuning.ScoreRules(2000, 80, 3, 2, 250, 100));

  final List<Part> parts = new ArrayList<>();
  final List<Wire> wires = new ArrayList<>();
  final List<Block> walls = new ArrayList<>();
  final List<Stock> stock = new ArrayList<>();
  final List<Fault> faults = new ArrayList<>();
  final List<Mover> movers = new ArrayList<>();
  String name = "Test";
  Double timeLimit;
  private final int width;
  private final int height;

  Bench(int width, int height) {
    this.width = width;
    this.height = height;
  }

  static Spot at(int x, int y) {
    return new Spot(x, y);
  }

  static Spot in(Part part, int input) {
    return part.inputPins().get(input);
  }

  static Spot out(Part part) {
    return part.outputPin().orElseThrow();
  }

  Part add(Part part) {
    parts.add(part);
    return part;
  }

  Part add(PartKind kind, int x, int y) {
    return add(Part.of(kind, at(x, y)));
  }

  Part gate(PartKind kind, int inputs, int x, int y) {
    return add(
        new Part(kind, at(x, y), null, kind == NOT ? null : inputs, null, null, null, null, null));
  }

  Part bulb(int x, int y, String goal) {
    return add(new Part(BULB, at(x, y), null, null, null, null, null, goal, null));
  }

  Part resistor(int x, int y, double ohms, boolean upright) {
    return add(new Part(RESISTOR, at(x, y), null, null, null, ohms, upright, null, null));
  }

  /** A battery that feeds a column of switches, whose outputs are at (6, 2), (6, 6) and so on. */
  List<Part> switches(int count) {
    add(BATTERY, 1, 2);
    List<Part> switches = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      switches.add(add(SWITCH, 5, 2 + 4 * index));
      connect(at(2, 2), in(switches.getLast(), 0));
    }
    return switches;
  }

  /** A fixed wire through corners, given as x, y, x, y. */
  void wire(int... corners) {
    wires.add(
        new Wire(
            IntStream.range(0, corners.length / 2)
                .mapToObj(index -> at(corners[2 * index], corners[2 * index + 1]))
                .toList(),
            null));
  }

  /** Routes a fixed wire to a node, from the nearest place on another's net. */
  void connect(Spot from, Spot to) {
    Wiring wiring = new Wiring(board(), List.of());
    List<Spot> way =
        Stream.concat(Stream.of(from), wires.stream().flatMap(wire -> wire.spots().stream()))
            .filter(spot -> wiring.netAt(spot) == wiring.netAt(from))
            .sorted(Comparator.comparingInt(to::stepsTo))
            .flatMap(start -> Router.route(wiring.layout(), start, to, _ -> false).stream())
            .findFirst()
            .orElseThrow();
    wires.add(Wire.along(way, null));
  }

  /** Wires the outputs of some parts to the inputs of another. */
  Part feed(Part part, Part... sources) {
    for (int input = 0; input < sources.length; input++) {
      connect(out(sources[input]), in(part, input));
    }
    return part;
  }

  LevelSpec level() {
    return new LevelSpec(
        new TreeMap<>(Map.of("en", name)),
        null,
        LevelSpec.Stage.MIDDLE,
        width,
        height,
        timeLimit,
        null,
        List.copyOf(parts),
        List.copyOf(wires),
        List.copyOf(walls),
        List.copyOf(stock),
        List.copyOf(faults),
        List.copyOf(movers));
  }

  Board board() {
    return new Board(width, height, parts, wires, walls);
  }

  Circuit circuit() {
    return new Circuit(board(), faults, TUNING.electrics());
  }

  /** At rest, after the power has come on. */
  Snapshot settled(int setting) {
    Circuit circuit = circuit();
    return circuit.settle(circuit.cold(setting));
  }

  Attempt attempt() {
    return new Attempt(level(), TUNING);
  }
}
