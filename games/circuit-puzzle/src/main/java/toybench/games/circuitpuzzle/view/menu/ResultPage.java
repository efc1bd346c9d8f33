package toybench.games.circuitpuzzle.view.menu;

import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.progress.Stars;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** How a run ended: the stars against par, where the points went, or why it was lost. */
final class ResultPage {
  private final Words words;
  private final Puzzle puzzle;
  private final Attempt attempt;
  private final GridPane sums = Widgets.styled(new GridPane(), "sums");

  ResultPage(Words words, Puzzle puzzle) {
    this.words = words;
    this.puzzle = puzzle;
    attempt = puzzle.attempt();
  }

  VBox create(ObservableValue<String> title, RunResult result) {
    boolean won = puzzle.outcome() == Outcome.WON;
    Label verdict = Widgets.label(words.text(won ? "result.won" : "result.lost"), "heading");
    verdict.setId("verdict");
    Widgets.mark(verdict, "lost", !won);
    HBox head = Widgets.row("result-head", verdict, Widgets.spacer());
    VBox page = Widgets.column("page", head, Widgets.paragraph(title, "soft", "result-level"));
    if (won) {
      head.getChildren().add(StarRow.of(Stars.of(attempt).count()));
      addCosts();
      page.getChildren().addAll(sums, aims());
    } else {
      Label reason =
          Widgets.paragraph(words.text(attempt.repairsLeft() < 0 ? "lost.repairs" : "lost.time"));
      reason.setId("reason");
      page.getChildren().addAll(reason, sums);
      long passing = attempt.table().rows().stream().filter(TruthTable.Row::passes).count();
      line(words.text("result.rows"), passing + "/" + attempt.table().rows().size(), "soft");
      if (puzzle.endless()) {
        line(words.text("result.rounds"), words.number(puzzle.round() - 1L), "soft");
      }
    }
    if (won || puzzle.endless()) {
      line(words.text("hud.score"), words.number(puzzle.score()), "total");
    }
    if (result.kind() != RunKind.RANKED) {
      page.getChildren().add(Widgets.paragraph(ResultWords.unranked(words, result.kind()), "soft"));
    } else if (result.best() > 0) {
      line(
          words.text(result.newBest() ? "result.newBest" : "result.best"),
          words.number(result.best()),
          result.newBest() ? "new-best" : "soft");
    }
    return page;
  }

  private void addCosts() {
    Tuning.ScoreRules rules = attempt.tuning().score();
    Board board = attempt.board();
    long seconds = (long) attempt.seconds();
    long missed = (long) attempt.tuning().play().spareRepairs() - attempt.repairsLeft();
    line(words.text("result.base"), words.number(rules.base()), "sum");
    long costs =
        cost(
                words.text("result.parts", board.partsPlaced()),
                (long) board.partsPlaced() * rules.part())
            + cost(
                words.text("result.wire", board.wireDrawn()),
                (long) board.wireDrawn() * rules.wire())
            + cost(words.text("result.time", Clock.of(seconds)), seconds * rules.second())
            + cost(words.text("result.missed", missed), missed * rules.wrongRepair());
    long madeUp = attempt.worth() - (rules.base() - costs);
    if (madeUp > 0) {
      line(words.text("result.least"), "+" + words.number(madeUp), "sum");
    }
  }

  private long cost(ObservableValue<String> name, long points) {
    if (points > 0) {
      line(name, "-" + words.number(points), "sum");
    }
    return points;
  }

  /** What the second and third stars ask for. */
  private VBox aims() {
    LevelSpec.Par par = attempt.level().par();
    VBox aims = Widgets.column("aims");
    if (par != null) {
      Stars stars = Stars.of(attempt);
      boolean repair = !LevelSpec.listed(attempt.level().faults()).isEmpty();
      ObservableValue<String> tidy =
          par.parts() == 0
              ? words.text("par.wire", par.wire())
              : words.text("par.tidy", par.parts(), par.wire());
      aims.getChildren()
          .addAll(
              Widgets.row(
                  "aim",
                  StarRow.star(stars.tidy()),
                  Widgets.paragraph(
                      repair ? words.text("par.repair", par.parts(), par.wire()) : tidy, "soft")),
              Widgets.row(
                  "aim",
                  StarRow.star(stars.quick()),
                  Widgets.paragraph(words.text("par.quick", Clock.of(par.seconds())), "soft")));
    }
    return aims;
  }

  private void line(ObservableValue<String> name, String value, String styleClass) {
    Label left = Widgets.label(name, styleClass);
    Label right = Widgets.label(styleClass, "digits");
    right.setText(value);
    GridPane.setHgrow(left, Priority.ALWAYS);
    GridPane.setHalignment(right, HPos.RIGHT);
    sums.addRow(sums.getRowCount(), left, right);
  }
}
