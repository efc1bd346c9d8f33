package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.Bench.in;
import static toybench.games.circuitpuzzle.rules.Bench.out;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.GROUND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;

import java.util.List;
import org.junit.jupiter.api.Test;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;

class HazardTest {
  private final Bench bench = new Bench(30, 16);

  @Test
  void aBatteryOnTheGroundIsAShortOnlyWhileTheSwitchIsOn() {
    Part lever = bench.switches(1).getFirst();
    Part ground = bench.feed(bench.add(GROUND, 12, 6), lever);

    assertThat(bench.settled(0).hazards()).isEmpty();
    assertThat(bench.settled(1).hazards())
        .containsExactly(
            new Hazard(Hazard.Kind.SHORT, List.of(bench.parts.getFirst(), ground), at(2, 2)));
  }

  @Test
  void twoOutputsFightOnlyWhileTheyDiffer() {
    List<Part> switches = bench.switches(2);
    Part upper = bench.feed(bench.add(NOT, 12, 2), switches.get(0));
    Part lower = bench.feed(bench.add(NOT, 12, 6), switches.get(1));
    bench.connect(out(upper), out(lower));

    assertThat(bench.settled(0b00).hazards()).isEmpty();
    assertThat(bench.settled(0b10).hazards())
        .containsExactly(new Hazard(Hazard.Kind.FIGHT, List.of(upper, lower), out(lower)));
  }

  @Test
  void anInputFloatsOnceItsGateIsInUseUntilAResistorPullsItDown() {
    Part gate = bench.add(OR, 14, 4);
    bench.feed(gate, bench.switches(1).getFirst());
    assertThat(bench.settled(0).hazards()).isEmpty();

    bench.feed(bench.bulb(22, 4, "01"), gate);
    assertThat(bench.settled(0).hazards())
        .containsExactly(new Hazard(Hazard.Kind.FLOATING, List.of(gate), in(gate, 1)));
    assertThat(TruthTable.of(bench.circuit()).solved()).isFalse();

    bench.resistor(13, 9, 1000, true);
    bench.add(GROUND, 13, 11);
    bench.wire(13, 5, 13, 8);
    assertThat(TruthTable.of(bench.circuit()).solved()).isTrue();
  }

  @Test
  void aBulbOnTooManyVoltsIsOverloaded() {
    Part battery = bench.add(new Part(BATTERY, at(1, 2), null, null, 12.0, null, null, null, null));
    Part bulb = bench.feed(bench.bulb(9, 2, "1"), battery);

    assertThat(bench.settled(0).hazards())
        .containsExactly(new Hazard(Hazard.Kind.OVERLOAD, List.of(bulb), bulb.at()));
  }

  @Test
  void aNotGateOnItsOwnOutputOscillates() {
    Part not = bench.add(NOT, 5, 5);
    bench.feed(not, not);

    assertThat(bench.settled(0).hazards())
        .containsExactly(new Hazard(Hazard.Kind.OSCILLATION, List.of(not), not.at()));
  }

  @Test
  void aHiddenShortIsNotAmongTheBoardsOwnHazardsButAPlayersLoopIs() {
    Wire feed = new Wire(List.of(new Spot(2, 1), new Spot(8, 1)), null);
    Wire loop =
        new Wire(List.of(new Spot(6, 5), new Spot(6, 7), new Spot(3, 7), new Spot(3, 5)), true);
    List<Part> parts =
        List.of(
            Part.of(PartKind.BATTERY, new Spot(1, 1)),
            Part.of(PartKind.BULB, new Spot(9, 1)),
            Part.of(PartKind.NOT, new Spot(4, 5)));
    Circuit circuit =
        new Circuit(
            new Board(12, 9, parts, List.of(feed, loop), List.of()),
            List.of(new LevelSpec.Fault(LevelSpec.FaultKind.SHORT, new Spot(5, 1))),
            new CircuitPuzzle().content().builtIn().get(Tuning.KIND).electrics());
    Snapshot now = circuit.settle(circuit.cold(0));

    assertThat(now.hazards())
        .extracting(Hazard::kind)
        .containsExactlyInAnyOrder(Hazard.Kind.SHORT, Hazard.Kind.OSCILLATION);
    assertThat(now.ownHazards()).extracting(Hazard::kind).containsExactly(Hazard.Kind.OSCILLATION);
  }
}
