package toybench.games.circuitpuzzle.view.play;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/**
 * One line that says what matters most now: the answer to a move, the test of a working circuit, a
 * hazard, the level's hint for a while, or else where the work stands.
 */
final class StatusLine {
  private static final double ANSWER_SECONDS = 3;
  private static final double HINT_SECONDS = 12;
  private static final double HINT_SECONDS_A_LETTER = 0.08;

  /** How a message looks. The stylesheet has a state for each. */
  enum Tone {
    QUIET,
    HINT,
    GOOD,
    BAD
  }

  private record Message(String text, Tone tone) {}

  private final Words words;
  private final Label label = Widgets.paragraph("status-line");
  private final Node warning = Icon.WARNING.node();
  private final Node check = Icon.CHECK.node();
  private Message answer = new Message("", Tone.QUIET);
  private Attempt attempt;
  private double answerLeft;
  private double hintLeft;
  private @Nullable Snapshot searched;
  private List<Hazard> hazards = List.of();

  StatusLine(Attempt attempt, Words words) {
    this.attempt = attempt;
    this.words = words;
    label.setId("status");
    label.setMouseTransparent(true);
    hintLeft = hint().isEmpty() ? 0 : HINT_SECONDS + HINT_SECONDS_A_LETTER * hint().length();
  }

  Label node() {
    return label;
  }

  /** The level's own or, in a repair level that has none, the method. */
  String hint() {
    SortedMap<String, String> own = attempt.level().hint();
    String method = attempt.faultsLeft() > 0 ? words.get("repair.method") : "";
    return own == null ? method : words.choose(own, method);
  }

  void say(String text, Tone tone) {
    answer = new Message(text, tone);
    answerLeft = ANSWER_SECONDS;
  }

  void dropHint() {
    hintLeft = 0;
  }

  /** An answer is stale once the next move is made. */
  void moveMade() {
    answerLeft = 0;
  }

  void jumpTo(Attempt other) {
    attempt = other;
    answerLeft = 0;
  }

  /** Shows {@code otherwise} when there is nothing to say. */
  void update(double seconds, int rowsTested, String otherwise) {
    answerLeft -= seconds;
    Message message = urgent(rowsTested).orElse(null);
    if (message == null && hintLeft > 0) {
      hintLeft -= seconds;
      message = new Message(hint(), Tone.HINT);
    } else if (message == null) {
      message = new Message(otherwise.isEmpty() ? standing() : otherwise, Tone.QUIET);
    }
    label.setText(message.text());
    label.setGraphic(
        switch (message.tone()) {
          case BAD -> warning;
          case GOOD -> check;
          case QUIET, HINT -> null;
        });
    for (Tone tone : Tone.values()) {
      Widgets.mark(label, Words.keyOf(tone), tone == message.tone());
    }
  }

  private Optional<Message> urgent(int rowsTested) {
    if (attempt.outcome() == Outcome.WON) {
      return Optional.of(new Message(words.get("status.solved"), Tone.GOOD));
    }
    if (attempt.outcome() == Outcome.LOST) {
      return Optional.of(
          new Message(
              words.get(attempt.repairsLeft() < 0 ? "lost.repairs" : "lost.time"), Tone.BAD));
    }
    if (attempt.held() > 0) {
      return Optional.of(
          new Message(
              words.get("status.testing", rowsTested, attempt.table().rows().size()), Tone.GOOD));
    }
    if (answerLeft > 0) {
      return Optional.of(answer);
    }
    return hazards().stream()
        .filter(StatusLine::dangerous)
        .findFirst()
        .map(hazard -> new Message(words.get("hazard." + Words.keyOf(hazard.kind())), Tone.BAD))
        .or(() ->
            hazards().stream()
                .findFirst()
                .filter(_ -> attempt.canUndo())
                .map(_ -> new Message(words.get("hazard.floating"), Tone.QUIET)));
  }

  private String standing() {
    if (attempt.faultsLeft() > 0) {
      return "";
    }

    TruthTable table = attempt.table();
    if (table.switches().isEmpty() || !attempt.canUndo()) {
      return "";
    }
    return table.firstFailure().map(row -> failure(table, row)).orElse("");
  }

  private String failure(TruthTable table, TruthTable.Row row) {
    List<String> names = GoalTable.names(table.switches(), 'A');
    String setting =
        IntStream.range(0, names.size())
            .mapToObj(
                index -> names.get(index) + "=" + (row.setting() >> (names.size() - 1 - index) & 1))
            .collect(Collectors.joining(" "));
    return row.hazards().stream()
        .findFirst()
        .map(hazard ->
            words.get(
                "status.hazardIn", setting, words.get("hazard." + Words.keyOf(hazard.kind()))))
        .orElseGet(() -> words.get("status.failing", setting));
  }

  /** Not those of a hidden fault: finding that is the meter's job. */
  private List<Hazard> hazards() {
    if (!attempt.settled().equals(searched)) {
      searched = attempt.settled();
      hazards = searched.ownHazards();
    }
    return hazards;
  }

  private static boolean dangerous(Hazard hazard) {
    return hazard.kind() != Hazard.Kind.FLOATING;
  }
}
