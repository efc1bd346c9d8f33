package toybench.editors.circuit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.frame.Background;
import toybench.editors.frame.Proving;
import toybench.engine.prove.Verdict;
import toybench.games.circuitpuzzle.bot.Par;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The solution that a proof has found, and the par that it suggests. */
final class SolutionPanel implements AutoCloseable {
  /** The board at the end of a proof, and its par. */
  private record Found(Board board, LevelSpec.Par par) {}

  private final CircuitGame game;
  private final Words words;
  private final Bench bench;
  private final Consumer<Optional<Board>> overlay;
  private final Background replayer = new Background("circuit-solution");
  private final Label summary = Widgets.paragraph();
  private final CheckBox showing = new CheckBox();
  private final Button setPar;
  private final Button keep;
  private final VBox node;
  private Optional<Found> found = Optional.empty();

  /** {@code overlay} is given the board to show over the drawn one, or none. */
  SolutionPanel(
      CircuitGame game, Bench bench, Proving<Plan> proving, Consumer<Optional<Board>> overlay) {
    this.game = game;
    this.bench = bench;
    this.overlay = overlay;
    words = game.words();
    summary.setId("par-suggestion");
    showing.setId("solution-shown");
    showing.textProperty().bind(words.text("solution.show"));
    showing.setSelected(true);
    showing.setOnAction(_ -> show(found));
    setPar =
        Widgets.button(
            "par-set",
            words.text("solution.setPar"),
            () -> found.ifPresent(it -> bench.commit("par", bench.plan().withPar(it.par()))));
    keep =
        Widgets.button(
            "solution-keep",
            words.text("solution.keep"),
            () -> found.ifPresent(it -> bench.commit("solution", adopted(it))));
    FlowPane buttons = Widgets.styled(new FlowPane(setPar, keep), "proof-buttons");
    Stream.of(showing, setPar, keep).forEach(control -> control.setFocusTraversable(false));
    node = Widgets.column("panel-section", summary, buttons, showing);
    proving
        .status()
        .subscribe(_ -> {
          replayer.cancel();
          show(Optional.empty());
          proving.proof().ifPresent(this::replay);
        });
  }

  Region node() {
    return node;
  }

  @Override
  public void close() {
    replayer.close();
  }

  private void replay(Verdict.Proof proof) {
    replayer.ask(
        0,
        ticket -> {
          Attempt end = game.endOf(proof);
          Found solution = new Found(end.board(), Par.suggest(end));
          ticket.report(() -> show(Optional.of(solution)));
        });
  }

  private void show(Optional<Found> now) {
    found = now;
    Widgets.show(node, now.isPresent());

    now.ifPresent(it -> {
      boolean isPar = it.par().equals(bench.plan().level().par());
      summary.setText(
          words.get(
              isPar ? "solution.isPar" : "solution.par",
              it.par().parts(),
              it.par().wire(),
              it.par().seconds()));
      Widgets.show(setPar, !isPar);
      Widgets.show(keep, !adopted(it).things().minus(bench.plan().things()).isEmpty());
    });
    overlay.accept(now.filter(_ -> showing.isSelected()).map(Found::board));
  }

  private Plan adopted(Found solution) {
    return Handover.solvedAs(bench.plan(), solution.board());
  }
}
