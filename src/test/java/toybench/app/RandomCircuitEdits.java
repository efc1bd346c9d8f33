package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Grip;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.Moves;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Tool;
import toybench.engine.json.Json;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** Does one random thing at a time with the circuit editor's own tools. */
final class RandomCircuitEdits implements Runnable {
  private final Bench bench;
  private final Hand hand;
  private final Tuning.Electrics electrics;
  private final Random random;

  RandomCircuitEdits(CircuitBench hands, Tuning.Electrics electrics, Random random) {
    bench = hands.bench;
    hand = hands.hand;
    this.electrics = electrics;
    this.random = random;
  }

  @Override
  public void run() {
    Plan plan = bench.plan();
    switch (random.nextInt(20)) {
      case 0, 1, 2, 3, 4 -> drag(any(List.of(Tool.values())), somewhere(), false);
      case 5, 6, 7 -> drag(Tool.WIRE, somewhere(), false);
      case 8, 9 -> drag(Tool.SELECT, somewhere(), false);
      case 10 -> drag(Tool.SELECT, somewhere(), true);
      case 11 -> {
        pick();
        drag(Tool.SELECT, any(Grip.all(plan, bench.selected())).at(), random.nextInt(4) == 0);
      }
      case 12, 13 -> nudge();
      case 14 -> pick().duplicate();
      case 15 -> pick().delete();
      case 16 ->
          bench.give(
              random.nextBoolean() ? pick().selected() : Handover.gatesAndWires(plan),
              random.nextBoolean());
      case 17 ->
          bench.commit(
              "stock",
              Handover.stocked(
                  plan,
                  Part.of(
                      any(List.of(PartKind.AND, PartKind.NOT, PartKind.RESISTOR)), new Spot(0, 0)),
                  random.nextInt(-1, 3)));
      case 18 ->
          plan.things().partsOf(any(List.of(PartKind.AND, PartKind.OR, PartKind.XOR))).stream()
              .findFirst()
              .ifPresent(gate ->
                  bench.change(
                      gate,
                      Json.bind(Json.tree(gate).put("inputs", random.nextInt(2, 5)), Part.class)));
      default -> bench.takeGoalsFromCircuit(electrics);
    }
  }

  /** Parts that are moved stay joined to what they were. */
  private void nudge() {
    List<Integer> before = Moves.nets(bench.plan());
    bench.select(Piece.NONE.withParts(pick().selected().parts()));
    bench.nudge(random.nextInt(-2, 3), random.nextInt(-2, 3));
    List<Integer> after = Moves.nets(bench.plan());
    for (int pin = 0; pin < before.size(); pin++) {
      assertThat(after.get(pin)).isEqualTo(after.get(before.get(pin)));
    }
  }

  private Bench pick() {
    int odds = 1 + bench.plan().things().size() / random.nextInt(1, 4);
    bench.select(
        bench
            .plan()
            .things()
            .each()
            .filter(_ -> random.nextInt(odds) == 0)
            .reduce(Piece.NONE, Piece::plus));
    return bench;
  }

  private void drag(Tool tool, Vec2 from, boolean erasing) {
    bench.tool().set(tool);
    hand.press(from, erasing, random.nextInt(10) == 0);
    for (int moves = random.nextInt(3); moves > 0; moves--) {
      hand.drag(
          tool == Tool.WIRE
              ? somewhere()
              : new Vec2(from.x() + random.nextInt(-3, 4), from.y() + random.nextInt(-3, 4)));
    }
    if (random.nextInt(10) == 0) {
      hand.cancel();
    }
    hand.release();
  }

  /** On a part, on a pin or a wire, or anywhere on or just off the board. */
  private Vec2 somewhere() {
    LevelSpec level = bench.plan().level();
    int choice = level.parts().isEmpty() ? 0 : random.nextInt(4);
    return switch (choice) {
      case 1 -> any(level.parts()).at().point();
      case 2 -> any(bench.plan().things().metal().toList()).point();
      default ->
          new Vec2(random.nextDouble(-1, level.width()), random.nextDouble(-1, level.height()));
    };
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
