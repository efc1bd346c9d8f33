package toybench.app;

import java.nio.file.Path;
import java.util.List;
import toybench.editors.circuit.Starts;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.document.History;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Part;

/** The circuit editor's tools with no window, held by someone who aims at nodes. */
final class CircuitBench {
  static final Path LEVELS =
      Path.of(
          System.getProperty("toybench.root"),
          "games/circuit-puzzle/src/main/resources/toybench/games/circuitpuzzle/content/levels");

  final Bench bench;
  final Hand hand;

  CircuitBench(History<Plan> history) {
    bench = new Bench(history);
    hand = new Hand(bench, _ -> {});
  }

  static CircuitBench of(String template) {
    return new CircuitBench(new History<>(Starts.template(template)));
  }

  Plan plan() {
    return bench.plan();
  }

  /** Presses at the first pair of numbers, and lets go at the last. */
  void use(Tool tool, double... places) {
    bench.tool().set(tool);
    hand.press(new Vec2(places[0], places[1]), false, false);
    for (int index = 2; index < places.length; index += 2) {
      hand.drag(new Vec2(places[index], places[index + 1]));
    }
    hand.release();
  }

  List<String> goals() {
    return plan().bulbs().stream().map(Part::goal).toList();
  }
}
