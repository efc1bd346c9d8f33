package toybench.games.circuitpuzzle.rules;

import static toybench.games.circuitpuzzle.rules.Bench.out;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.AND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.XOR;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A loop-free circuit, placed and routed, with each part's value as a plain expression. */
final class RandomCircuit {
  final Bench bench = new Bench(58, 28);
  final Map<Part, IntPredicate> values = new HashMap<>();

  /** Wires are drawn in any order and never taken back, so some boards get stuck. */
  static RandomCircuit of(Random random, int switches, int gates) {
    for (int tries = 1; ; tries++) {
      try {
        return new RandomCircuit(random, switches, gates);
      } catch (NoSuchElementException walledIn) {
        if (tries == 10) {
          throw walledIn;
        }
      }
    }
  }

  private RandomCircuit(Random random, int switches, int gates) {
    List<Part> sources = bench.switches(switches);
    for (int index = 0; index < switches; index++) {
      int bit = 1 << (switches - 1 - index);
      values.put(sources.get(index), setting -> (setting & bit) != 0);
    }
    List<Part> placed = new ArrayList<>();
    for (int index = 0; index < gates; index++) {
      PartKind kind = List.of(AND, OR, NOT, XOR).get(random.nextInt(4));
      placed.add(
          bench.gate(kind, 2 + random.nextInt(3), 14 + 8 * (index / 3), 5 + 8 * (index % 3)));
    }
    // So that signals also run from right to left, and against the order of the board's parts.
    Collections.shuffle(placed, random);
    for (Part gate : placed) {
      List<IntPredicate> inputs = new ArrayList<>();
      for (Spot pin : gate.inputPins()) {
        Part source = sources.get(random.nextInt(sources.size()));
        bench.connect(out(source), pin);
        inputs.add(values.get(source));
      }
      values.put(gate, expression(gate.kind(), inputs));
      sources.add(gate);
    }
    IntPredicate last = values.get(sources.getLast());
    StringBuilder goal = new StringBuilder();
    IntStream.range(0, 1 << switches).forEach(setting -> goal.append(last.test(setting) ? 1 : 0));
    values.put(bench.feed(bench.bulb(56, 12, goal.toString()), sources.getLast()), last);
  }

  private static IntPredicate expression(PartKind kind, List<IntPredicate> inputs) {
    return switch (kind) {
      case NOT -> inputs.getFirst().negate();
      case AND -> inputs.stream().reduce(IntPredicate::and).orElseThrow();
      case OR -> inputs.stream().reduce(IntPredicate::or).orElseThrow();
      default ->
          inputs.stream()
              .reduce((one, other) -> setting -> one.test(setting) ^ other.test(setting))
              .orElseThrow();
    };
  }
}
