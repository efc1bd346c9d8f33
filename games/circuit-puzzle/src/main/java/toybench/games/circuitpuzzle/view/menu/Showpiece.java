package toybench.games.circuitpuzzle.view.menu;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.games.circuitpuzzle.view.play.PlayScreen;

/** A board that works away beside a menu. */
final class Showpiece {
  private static final double SECONDS_A_SETTING = 2.4;

  /** One switch changes at a time. */
  private static final List<Integer> SETTINGS = List.of(2, 3, 1, 3);

  private final List<Shown> states;

  private Showpiece(List<Shown> states) {
    this.states = states;
  }

  /** A solved board goes through the rows that light a bulb; a lost one stays as it was left. */
  static Showpiece of(Attempt attempt) {
    Shown left = PlayScreen.shown(attempt);
    Circuit circuit = attempt.settled().circuit();
    List<Shown> lit =
        attempt.table().rows().stream()
            .filter(row -> attempt.outcome() == Outcome.WON && row.lit().contains(true))
            .map(row ->
                new Shown(
                    circuit.settle(circuit.cold(row.setting())),
                    left.movers(),
                    left.moverSeconds(),
                    left.concealed()))
            .toList();
    return new Showpiece(lit.isEmpty() ? List.of(left) : lit);
  }

  static Showpiece halfAdder(Tuning.Electrics electrics) {
    List<Part> parts =
        List.of(
            part(PartKind.BATTERY, 1, 6, null),
            part(PartKind.SWITCH, 5, 2, "A"),
            part(PartKind.SWITCH, 5, 10, "B"),
            part(PartKind.XOR, 11, 3, null),
            part(PartKind.AND, 11, 9, null),
            part(PartKind.BULB, 16, 3, "S"),
            part(PartKind.BULB, 16, 9, "C"));
    List<Wire> wires =
        List.of(
            wire(2, 6, 3, 6),
            wire(4, 2, 3, 2, 3, 10, 4, 10),
            wire(6, 2, 10, 2),
            wire(6, 10, 10, 10),
            wire(7, 2, 7, 8, 10, 8),
            wire(8, 10, 8, 4, 10, 4),
            wire(13, 3, 15, 3),
            wire(13, 9, 15, 9));
    Circuit circuit = new Circuit(new Board(18, 13, parts, wires, List.of()), List.of(), electrics);
    return new Showpiece(
        SETTINGS.stream()
            .map(setting -> new Shown(circuit.settle(circuit.cold(setting)), List.of(), 0, false))
            .toList());
  }

  Shown at(double seconds) {
    return states.get((int) (seconds / SECONDS_A_SETTING % states.size()));
  }

  private static Part part(PartKind kind, int x, int y, @Nullable String label) {
    return new Part(kind, new Spot(x, y), label, null, null, null, null, null, null);
  }

  /** Through some corners, each a column and a row. */
  private static Wire wire(int... corners) {
    return new Wire(
        IntStream.range(0, corners.length / 2)
            .mapToObj(index -> new Spot(corners[2 * index], corners[2 * index + 1]))
            .toList(),
        true);
  }
}
