package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import toybench.engine.json.Decimals;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.Quest;

/** The line that sums up a search. */
record ProofReport(String level, String quest, Verdict verdict) {
  void print(boolean json, Terminal terminal) {
    terminal.out().println(json ? JsonText.oneLine(toJson()) : toText());
  }

  ObjectNode toJson() {
    ObjectNode line = Json.object();
    line.put("level", level);
    line.put("proved", verdict.proved());
    line.put("seconds", gameSeconds().orElse(null));
    line.put("searchSeconds", rounded(verdict.searchSeconds()));
    line.put("quest", quest);
    line.put("cells", verdict.reached().size());
    line.put("ticks", verdict.ticksPlayed());
    line.put("furthest", verdict.proved() ? null : verdict.furthest());
    return line;
  }

  String toText() {
    String subject = quest.equals(Quest.WIN) ? level : level + " " + quest;
    String searched = Decimals.format(Math.round(verdict.searchSeconds() * 10) / 10.0);
    return gameSeconds()
        .map(Decimals::format)
        .map(played ->
            "%s: proved, %s s of play, found in %s s".formatted(subject, played, searched))
        .orElse(
            "%s: no way found in %s s; got as far as %s"
                .formatted(subject, searched, verdict.furthest()));
  }

  private Optional<Double> gameSeconds() {
    return verdict.proof().map(proof -> rounded(proof.seconds()));
  }

  private static double rounded(double seconds) {
    return Math.round(seconds * 1000) / 1000.0;
  }
}
