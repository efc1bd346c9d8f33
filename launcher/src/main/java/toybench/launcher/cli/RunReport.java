package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Collectors;
import toybench.engine.json.Decimals;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.engine.run.Run;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/** The line that sums up a run. */
final class RunReport {
  private RunReport() {}

  static ObjectNode toJson(Run<?> run) {
    Simulation<?> state = run.simulation();
    ObjectNode line = Json.object();
    line.put("game", run.game().id());
    line.put("seed", run.setup().seed());
    line.put("outcome", outcome(run).toString());
    line.put("seconds", seconds(run));
    line.put("score", state.score());
    line.put("hash", run.hash());
    ObjectNode stats = line.putObject("stats");
    state.stats().forEach(stat -> stats.put(stat.name(), stat.value()));
    return line;
  }

  static String toText(Run<?> run) {
    String stats =
        run.simulation().stats().stream()
            .map(stat -> stat.name() + " " + Decimals.format(stat.value()))
            .collect(Collectors.joining(", "));
    return "%s seed %d: %s after %s s with %d points (%s), hash %s"
        .formatted(
            run.game().id(),
            run.setup().seed(),
            outcome(run),
            Decimals.format(seconds(run)),
            run.simulation().score(),
            stats,
            run.hash());
  }

  static void print(Run<?> run, boolean json, Terminal terminal) {
    terminal.out().println(json ? JsonText.oneLine(toJson(run)) : toText(run));
  }

  /** A run that was stopped before its game ended it counts as ended. */
  private static Outcome outcome(Run<?> run) {
    return run.finished() ? run.simulation().outcome() : Outcome.ENDED;
  }

  private static double seconds(Run<?> run) {
    return Math.round(Ticks.toSeconds(run.tick()) * 1000) / 1000.0;
  }
}
