package toybench.editors.circuit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.view.BenchView;
import toybench.editors.circuit.view.TimingDiagram;
import toybench.editors.document.Draft;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.editors.frame.ProblemList;
import toybench.editors.frame.Reviewing;
import toybench.editors.frame.Setting;
import toybench.editors.frame.Trials;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The circuit editor. */
public final class CircuitEditor implements Editor {
  private final EditorHost host;
  private final CircuitGame game;
  private final Words words;
  private final Draft<Plan> draft;
  private final Bench bench;
  private final BenchView view;
  private final TimingDiagram timing;
  private final PropertyPanel properties;
  private final GoalPanel goals;
  private final SolutionPanel solution;
  private final Reviewing<Plan, LevelCheck.Finding> problems;
  private final Trials<Plan> trials;
  private final EditorFrame<Plan> frame;

  private final VBox details = Widgets.column("inspector");
  private final Scroller right = Widgets.styled(new Scroller(details), "side-panel", "right-panel");

  private boolean asked;

  public CircuitEditor(
      EditorHost host, Openings openings, CircuitGame game, Draft<Plan> draft, Path recoverySlot) {
    this.host = host;
    this.game = game;
    this.draft = draft;
    words = game.words();
    bench = new Bench(draft.history());
    view = new BenchView(bench, () -> game.tuning().electrics(), words);
    timing = new TimingDiagram(bench, view.live(), words);
    Setting<Plan> setting = new Setting<>(host, openings, words, game, draft, recoverySlot);
    problems = new Reviewing<>(setting, game::review, this::problemOf, view::showFindings);
    trials = new Trials<>(setting, game.edited(), problems, view::rebuild);
    frame = new EditorFrame<>(setting, view::settle);
    Commands commands = frame.commands();
    new CircuitCommands(host, game, bench, view)
        .addTo(
            commands,
            timing.shown(),
            List.of(List.of(trials.playCommand()), trials.proveCommands(this::makeRoomForProof)));
    properties = new PropertyPanel(game, bench, commands, view::requestFocus);
    goals = new GoalPanel(words, bench, view.live(), commands, view::requestFocus);
    solution = new SolutionPanel(game, bench, trials.proving(), this::showSolution);
    layOut(commands);
  }

  public Draft<Plan> draft() {
    return draft;
  }

  public Bench bench() {
    return bench;
  }

  public BenchView view() {
    return view;
  }

  @Override
  public Region node() {
    return frame.node();
  }

  @Override
  public void shown() {
    trials.proving().resume();
    view.requestFocus();
  }

  @Override
  public void frame(double seconds) {
    frame.frame(seconds);
    view.frame(seconds, host.comfort().reducedMotion());
    properties.frame();
    goals.frame();
    timing.frame();
  }

  @Override
  public void back() {
    if (!view.isFocused()) {
      properties.dropTyping();
      goals.dropTyping();
      view.requestFocus();
    } else if (!view.cancelGesture()) {
      bench.tool().set(Tool.SELECT);
      bench.select(Piece.NONE);
    }
  }

  @Override
  public void beforeClosing(Runnable close) {
    frame.beforeClosing(close);
  }

  @Override
  public void close() {
    solution.close();
    trials.close();
    frame.close();
  }

  private void layOut(Commands commands) {
    VBox middle =
        Widgets.column(
            "map-column",
            BoardBars.tools(commands, view, words),
            BoardBars.board(words, view),
            BoardBars.simulation(commands, timing),
            BoardBars.status(words, bench, view));

    Region proof =
        trials.proofPanel(
            commands,
            _ ->
                words.get(
                    bench.plan().level().slots().isEmpty() ? "proof.noStock" : "proof.advice"));
    // The goal is above all that comes and goes, so that its cells stay under the pointer.
    details
        .getChildren()
        .setAll(goals.node(), proof, solution.node(), problems.node(), properties.node());
    bench
        .selection()
        .map(Piece::isEmpty)
        .subscribe(none -> {
          if (none) {
            properties.node().toFront();
          } else {
            properties.node().toBack();
            right.setVvalue(0);
          }
        });
    frame.fill(
        Widgets.styled(
            new Scroller(
                Widgets.column(
                    "inspector",
                    PartPalette.create(words, commands, bench),
                    new StockPanel(game, bench, commands).node())),
            "side-panel",
            "left-panel"),
        middle,
        right,
        List.of(
            commands.button("prove", Icon.CHECK), commands.button("play", Icon.PLAY, "primary")));
    frame.node().getStylesheets().add(Theme.resource(CircuitEditor.class, "circuit.css"));
  }

  private void makeRoomForProof() {
    frame.showDetails();
    bench.select(Piece.NONE);
    asked = true;
    reveal(problems.node());
  }

  /** A proof that was asked for is scrolled to. One that follows an edit moves nothing. */
  private void showSolution(Optional<Board> board) {
    view.showSolution(board);
    if (asked && board.isPresent()) {
      asked = false;
      reveal(solution.node());
    }
  }

  private void reveal(Node section) {
    right.applyCss();
    frame.node().layout();
    right.reveal(section);
  }

  /** With no spot to go to, a part that is missing is put in the user's hand. */
  private void goTo(LevelCheck.Finding finding) {
    Spot spot = finding.at();
    bench.tool().set(Tool.SELECT);
    bench.select(spot == null ? Piece.NONE : bench.under(spot.point()));
    if (spot != null) {
      view.reveal(spot);
    } else if (finding.kind() == LevelCheck.Kind.NO_BATTERY) {
      bench.tool().set(Tool.BATTERY);
    } else if (finding.kind() == LevelCheck.Kind.NO_GOAL && bench.plan().bulbs().isEmpty()) {
      bench.tool().set(Tool.BULB);
    } else if (finding.kind() == LevelCheck.Kind.NO_NAME) {
      properties.askForName();
      return;
    } else if (finding.kind() == LevelCheck.Kind.SOLUTION_FAILS) {
      TruthTable.of(new Circuit(bench.plan().board(), List.of(), game.tuning().electrics()))
          .firstFailure()
          .ifPresent(row -> view.live().set(row.setting()));
    }
    view.requestFocus();
  }

  private ProblemList.Item problemOf(LevelCheck.Finding finding) {
    String text = words.get("finding." + Words.keyOf(finding.kind()));
    return new ProblemList.Item(finding.fatal(), text, () -> goTo(finding));
  }
}
