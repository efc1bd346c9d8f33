package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.AND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

class LogicTest {
  private final Bench bench = new Bench(40, 20);

  @ParameterizedTest
  @CsvSource({
    "NOT, 1, 10",
    "AND, 2, 0001",
    "AND, 3, 00000001",
    "AND, 4, 0000000000000001",
    "OR, 2, 0111",
    "OR, 3, 01111111",
    "OR, 4, 0111111111111111",
    "XOR, 2, 0110",
    "XOR, 3, 01101001",
    "XOR, 4, 0110100110010110"
  })
  void aGateMatchesItsTruthTable(PartKind kind, int inputs, String table) {
    Part[] switches = bench.switches(inputs).toArray(Part[]::new);
    Part gate = bench.feed(bench.gate(kind, inputs, 16, 8), switches);
    Part bulb = bench.feed(bench.bulb(24, 8, table), gate);

    for (int setting = 0; setting < table.length(); setting++) {
      Snapshot now = bench.settled(setting);
      assertThat(now.on(bulb)).isEqualTo(table.charAt(setting) == '1');
      assertThat(now.rowOf(gate)).isEqualTo(setting);
    }
    assertThat(TruthTable.of(bench.circuit()).solved()).isTrue();
  }

  @Property(tries = 40, seed = "1")
  void aLoopFreeCircuitMatchesItsExpression(@ForAll long seed) {
    Random random = new Random(seed);
    RandomCircuit made = RandomCircuit.of(random, 1 + random.nextInt(5), 1 + random.nextInt(14));
    Circuit circuit = made.bench.circuit();

    for (int setting = 0; setting < circuit.settings(); setting++) {
      Snapshot now = circuit.settle(circuit.cold(setting));
      assertThat(made.values.keySet())
          .allMatch(part -> now.on(part) == made.values.get(part).test(now.setting()));
    }
    assertThat(TruthTable.of(circuit).solved()).isTrue();
    assertThat(LevelCheck.fatal(made.bench.level())).isEmpty();
  }

  @Test
  void aLatchOfOrAndNotHoldsItsStateInWhateverOrderItsGatesWerePlaced() {
    List<Part> switches = bench.switches(2);
    Part upper = bench.add(OR, 14, 4);
    Part lower = bench.add(OR, 14, 12);
    Part inverse = bench.feed(bench.add(NOT, 22, 4), upper);
    Part state = bench.feed(bench.add(NOT, 22, 12), lower);
    bench.feed(upper, switches.get(0), state);
    bench.feed(lower, inverse, switches.get(1));
    Random random = new Random(1);

    for (int order = 0; order < 60; order++) {
      Collections.shuffle(bench.parts.subList(3, 7), random);
      assertThat(bench.settled(0).hazards()).isEmpty();
      assertThat(follow(state, 0b10, 0, 0b01, 0, 0b10, 0, 0b11)).isEqualTo("1100110");
    }
  }

  @Test
  void aLatchOfAndAndOrHoldsItsState() {
    List<Part> switches = bench.switches(2);
    Part or = bench.add(OR, 14, 4);
    Part and = bench.feed(bench.add(AND, 22, 8), or, switches.get(1));
    bench.feed(or, switches.get(0), and);

    assertThat(follow(and, 0b01, 0b11, 0b01, 0b00, 0b01)).isEqualTo("01100");
  }

  @Test
  void aRingOfThreeNotGatesOscillatesAndOnlyItsOwnPartsAreBlamed() {
    List<Part> ring = List.of(bench.add(NOT, 4, 4), bench.add(NOT, 10, 4), bench.add(NOT, 16, 4));
    Part follower = bench.add(NOT, 24, 10);
    for (int index = 0; index < 3; index++) {
      bench.feed(ring.get((index + 1) % 3), ring.get(index));
    }
    bench.feed(bench.bulb(32, 10, "1"), bench.feed(follower, ring.getLast()));

    assertThat(bench.settled(0).hazards())
        .containsExactly(new Hazard(Hazard.Kind.OSCILLATION, ring, at(4, 4)));
    assertThat(TruthTable.of(bench.circuit()).solved()).isFalse();
  }

  @Test
  void aStepIsOneGateDelay() {
    Part first = bench.add(NOT, 12, 2);
    bench.feed(first, bench.switches(1).getFirst());
    Part second = bench.feed(bench.add(NOT, 18, 2), first);
    Circuit circuit = bench.circuit();

    Snapshot once = circuit.step(circuit.after(circuit.settle(circuit.cold(0)), 1));

    assertThat(List.of(once.on(first), once.on(second))).containsExactly(false, false);
    assertThat(circuit.step(once).on(second)).isTrue();
  }

  @Test
  void anyCorrectCircuitCountsEvenWithAHarmlessLoop() {
    List<Part> switches = bench.switches(2);
    Part or = bench.add(OR, 22, 12);
    Part both = bench.feed(bench.add(AND, 14, 4), switches.get(0), switches.get(1));
    Part echo = bench.gate(AND, 3, 14, 12);
    bench.feed(echo, switches.get(0), switches.get(1), or);
    bench.feed(bench.bulb(32, 12, "0001"), bench.feed(or, both, echo));

    assertThat(TruthTable.of(bench.circuit()).solved()).isTrue();
  }

  /** Counting up and down never goes from 111 to 101, and only that shows this memory. */
  @Test
  void aCircuitWithAMemoryDoesNotCount() {
    Part[] switches = bench.switches(3).toArray(Part[]::new);
    Part or = bench.add(OR, 24, 8);
    Part all = bench.gate(AND, 3, 16, 4);
    Part hold = bench.gate(AND, 3, 16, 13);
    bench.feed(all, switches);
    bench.feed(hold, switches[0], switches[2], or);
    Part bulb = bench.feed(bench.bulb(32, 8, "00000001"), bench.feed(or, all, hold));

    assertThat(bench.settled(0b101).on(bulb)).isFalse();
    assertThat(TruthTable.of(bench.circuit()).firstFailure().orElseThrow().setting())
        .isEqualTo(0b101);
  }

  /** What a part does as the switches go through some settings. */
  private String follow(Part part, int... settings) {
    Circuit circuit = bench.circuit();
    Snapshot now = circuit.cold(0);
    StringBuilder states = new StringBuilder();
    for (int setting : settings) {
      now = circuit.settle(circuit.after(now, setting));
      states.append(now.on(part) ? 1 : 0);
    }
    return states.toString();
  }
}
