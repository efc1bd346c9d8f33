package toybench.editors.circuit.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.LiveCircuit;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.games.circuitpuzzle.view.board.Pen;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.ui.text.Words;

/** The board as it is drawn, running live, under the editor's marks. */
public final class BenchView extends Region {
  private static final double ZOOM_STEP = 1.25;

  /** Pixels a node at 100%. */
  private static final double USUAL_SCALE = 32;

  private final Bench bench;
  private final Supplier<Tuning.Electrics> electrics;
  private final BoardCanvas canvas = new BoardCanvas();
  private final BooleanProperty asPlayer = new SimpleBooleanProperty();
  private final BooleanProperty faultsOn = new SimpleBooleanProperty(true);
  private final DoubleProperty zoom = new SimpleDoubleProperty(1);
  private final LiveCircuit live;
  private final Hand hand;
  private final BenchInput input;
  private List<LevelSpec.Fault> simulatedFaults = List.of();
  private List<LevelCheck.Finding> findings = List.of();
  private Optional<Board> solution = Optional.empty();

  public BenchView(Bench bench, Supplier<Tuning.Electrics> electrics, Words words) {
    this.bench = bench;
    this.electrics = electrics;
    live = new LiveCircuit(new Circuit(bench.plan().board(), List.of(), electrics.get()));
    hand = new Hand(bench, live::flip);
    input = new BenchInput(this, canvas, bench, hand);
    setId("bench");
    setFocusTraversable(true);
    setMinSize(0, 0);
    accessibleTextProperty().bind(words.text("board"));
    getChildren().add(canvas);
    canvas.setOverlay(this::mark);
    bench.history().current().subscribe(this::rebuild);
    bench.history().committed().subscribe(this::rebuild);
    // Whoever takes up a tool means to edit.
    bench.tool().subscribe(() -> asPlayer.set(false));
    asPlayer.subscribe(this::rebuild);
    asPlayer.subscribe(() -> bench.select(Piece.NONE));
    faultsOn.subscribe(this::rebuild);
    rebuild();
    canvas.show(shown());
  }

  public LiveCircuit live() {
    return live;
  }

  /** Whether it shows only what the player starts with. */
  public BooleanProperty asPlayer() {
    return asPlayer;
  }

  /** Whether the hidden faults act on the simulation. */
  public BooleanProperty faultsOn() {
    return faultsOn;
  }

  public ObservableValue<Number> zoom() {
    return zoom;
  }

  public ObservableValue<Optional<Spot>> pointedAt() {
    return input.hover();
  }

  /** Where a point of the board is, in this region's coordinates. */
  public Point2D toLocal(Vec2 point) {
    return canvas.toScreen(point);
  }

  /** Obstacles wait at their starts while one is selected, so that its handles are on it. */
  public Shown shown() {
    List<LevelSpec.Mover> movers =
        bench.plan().things().movers().stream().filter(mover -> !mover.path().isEmpty()).toList();
    return new Shown(
        live.now().getValue(),
        movers,
        bench.selected().movers().isEmpty() ? live.seconds() : 0,
        asPlayer.get() && !simulatedFaults.isEmpty());
  }

  /** The board of a proof, to be shown over the drawn one. */
  public void showSolution(Optional<Board> board) {
    solution = board;
  }

  public void showFindings(List<LevelCheck.Finding> found) {
    findings = found;
  }

  public void zoomBy(int steps) {
    canvas.zoomBy(Math.pow(ZOOM_STEP, steps), getWidth() / 2, getHeight() / 2);
  }

  public void fit() {
    canvas.fit();
  }

  public void reveal(Spot spot) {
    canvas.reveal(spot.point());
  }

  /** Ends any gesture, and takes the focus. */
  public void settle() {
    input.finish();
    requestFocus();
  }

  /** Drops any gesture, and says whether there was one. */
  public boolean cancelGesture() {
    return hand.cancel();
  }

  public void frame(double seconds, boolean reducedMotion) {
    canvas.setReducedMotion(reducedMotion || live.paused().get());
    live.advance(seconds);
    canvas.show(shown());
    canvas.frame(seconds);
    zoom.set(canvas.scale() / USUAL_SCALE);
  }

  /** Gives the simulation the board as it now is, if that makes a difference to it. */
  public void rebuild() {
    Plan plan = bench.plan();
    Circuit before = live.now().getValue().circuit();
    Board board = asPlayer.get() ? Board.atStart(plan.level()) : plan.board();
    List<LevelSpec.Fault> faults = faultsOn.get() ? plan.things().faults() : List.of();
    // A new size moves the view, which must wait until the board's corner is let go.
    boolean stretching =
        hand.busy()
            && (board.width() != before.board().width()
                || board.height() != before.board().height());
    boolean same =
        board.equals(before.board())
            && faults.equals(simulatedFaults)
            && electrics.get().equals(before.electrics());
    if (!stretching && !same) {
      simulatedFaults = faults;
      live.load(new Circuit(board, faults, electrics.get()));
    }
  }

  @Override
  protected void layoutChildren() {
    canvas.resizeRelocate(0, 0, getWidth(), getHeight());
  }

  private void mark(Pen pen) {
    if (asPlayer.get()) {
      return;
    }
    Marks marks = new Marks(pen, bench.plan());
    solution
        .filter(_ -> !hand.busy())
        .ifPresent(board -> marks.solution(board, bench.plan().board()));
    marks.secrets();
    marks.problems(findings);
    marks.selection(bench.selected(), hand.box());
    if (hand.busy()) {
      marks.edge(live.now().getValue().circuit().board());
    } else if (input.hover().getValue().isPresent() && hand.gripAt(input.pointer()).isEmpty()) {
      marks.cursor(
          bench.tool().get(),
          input.hover().getValue().orElseThrow(),
          hand.wiresFrom(input.pointer()));
    }
  }
}
