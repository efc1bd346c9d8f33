package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Small boards to draw. */
final class Samples {
  static final Tuning.Electrics ELECTRICS = new Tuning.Electrics(0.1, 0.5, 100, 100_000, 5, 2.5, 7);
  static final Part BATTERY = Part.of(PartKind.BATTERY, new Spot(1, 3));
  static final Part BULB = Part.of(PartKind.BULB, new Spot(10, 3));

  private Samples() {}

  /** A battery, and a wire from it to the node (9, 3). */
  static Board feeding(Part part) {
    Wire wire = new Wire(List.of(new Spot(2, 3), new Spot(9, 3)), null);
    return new Board(14, 8, List.of(BATTERY, part), List.of(wire), List.of());
  }

  /** With any faults concealed. */
  static Shown shown(Board board, LevelSpec.Fault... faults) {
    Circuit circuit = new Circuit(board, List.of(faults), ELECTRICS);
    return new Shown(circuit.settle(circuit.cold(0)), List.of(), 0, faults.length > 0);
  }

  /** Things on top of each other and off the edge, with paths that slant or are empty. */
  static Shown jumble(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Part> parts =
        Stream.of(PartKind.values())
            .map(kind ->
                new Part(
                    kind,
                    spot(random),
                    "x".repeat(random.nextInt(30)),
                    random.nextInt(2, 5),
                    null,
                    null,
                    random.nextBoolean(),
                    null,
                    random.nextBoolean()))
            .toList();
    List<Wire> wires =
        Stream.generate(() -> new Wire(path(random), random.nextBoolean())).limit(6).toList();
    Board board = new Board(6, 6, parts, wires, List.of(new Block(spot(random), 2, 3)));
    LevelSpec.Mover mover =
        new LevelSpec.Mover(random.nextInt(1, 4), random.nextInt(1, 4), path(random), 1);
    return new Shown(
        shown(board).now(), List.of(mover), random.nextDouble(9), random.nextBoolean());
  }

  private static List<Spot> path(SplittableRandom random) {
    return Stream.generate(() -> spot(random)).limit(random.nextInt(4)).toList();
  }

  private static Spot spot(SplittableRandom random) {
    return new Spot(random.nextInt(9), random.nextInt(9));
  }
}
