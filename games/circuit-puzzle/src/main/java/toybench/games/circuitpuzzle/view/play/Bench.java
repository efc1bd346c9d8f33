package toybench.games.circuitpuzzle.view.play;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.games.circuitpuzzle.view.board.Pen;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.ui.game.GameHost;
import toybench.ui.hud.Readout;
import toybench.ui.input.Device;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** One board with all that is round it. Each round of the endless game gets a new one. */
final class Bench {
  private static final double ZOOM_STEP = 1.4;
  private static final double CURSOR_SPEED = 30;
  private static final double LOW_SECONDS = 10;

  private final GameHost host;
  private final Words words;

  private final int round;
  private final BoardCanvas canvas;
  private final Hand hand;
  private final GridCursor cursor;
  private final Pointing pointing;
  private final Marks marks;
  private final Tray tray;
  private final GoalTable goal;
  private final GateTable gate = new GateTable();
  private final MeterPanel meter;
  private final StatusLine status;
  private final Prompts prompts;
  private final Habits habits;
  private final Readout score;
  private final Readout timer = new Readout("timer", Clock::of, 0);

  private final Label prompt = Widgets.label("prompt");
  private final HBox zoom;
  private final PlayLayout layout;
  private final Map<Integer, Snapshot> onTest = new HashMap<>();
  private Puzzle puzzle;
  private Attempt attempt;
  private @Nullable Move lastMove;
  private Vec2 cursorShown;

  Bench(GameHost host, Puzzle puzzle, Habits habits, Konami konami, Consumer<Boolean> onProbe) {
    this.host = host;
    this.puzzle = puzzle;
    this.habits = habits;
    words = host.words();
    attempt = puzzle.attempt();
    round = puzzle.round();
    canvas = new BoardCanvas();
    canvas.setId("board");
    hand = new Hand(attempt);
    cursor = new GridCursor(hand, konami);
    cursorShown = cursor.node().point();
    pointing = new Pointing(canvas, hand, this::use);
    marks = new Marks(hand);
    tray = new Tray(hand, words, pointing);
    goal = new GoalTable(hand, words, habits.tableOpen());
    meter = new MeterPanel(hand, words, pointing, onProbe);
    status = new StatusLine(attempt, words);
    prompts = new Prompts(host.controls(), words);
    score = new Readout("score", words::number, 0);
    zoom = zoomButtons("zoom");
    zoom.setId("zoom");

    prompt.setId("prompt");
    Label title =
        Widgets.paragraph(words.following(() -> PlayScreen.title(host, puzzle)), "level-title");
    HBox readouts =
        Widgets.row(
            "readouts",
            Widgets.column("gauge", Widgets.label(words.text("hud.score"), "soft"), score.node()),
            Widgets.column(
                "gauge",
                Widgets.label(
                    words.text(attempt.level().timeLimit() == null ? "hud.time" : "hud.timeLeft"),
                    "soft"),
                timer.node()));
    layout =
        new PlayLayout(
            new PlayLayout.Pieces(
                canvas,
                readouts,
                title,
                status.node(),
                prompt,
                tray.node(),
                goal.node(),
                meter.node(),
                zoom,
                gate.node()));
    gate.node().setManaged(false);
    canvas.setOverlay(this::overlay);
  }

  Region node() {
    return layout;
  }

  Hand hand() {
    return hand;
  }

  BoardCanvas canvas() {
    return canvas;
  }

  StatusLine status() {
    return status;
  }

  /** Lets go of all that is held, for when the releases would not arrive. */
  void relax() {
    hand.cancel();
    pointing.clear();
  }

  boolean holdsBoardOf(Puzzle other) {
    return round == other.round() && attempt.level().equals(other.attempt().level());
  }

  void jumpTo(Puzzle other) {
    puzzle = other;
    attempt = other.attempt();
    lastMove = null;
    hand.jumpTo(attempt);
    status.jumpTo(attempt);
    canvas.clearSparks();
  }

  HBox zoomButtons(String id) {
    return Widgets.row(
        "zoom",
        Tray.small(id + "-out", Icon.MINUS, words.text("zoom.out"), () -> zoom(-1)),
        Tray.small(id + "-in", Icon.PLUS, words.text("zoom.in"), () -> zoom(1)),
        Tray.small(id + "-fit", Icon.FIT, words.text("zoom.fit"), canvas::fit));
  }

  void zoom(int steps) {
    canvas.zoomBy(Math.pow(ZOOM_STEP, steps), canvas.getWidth() / 2, canvas.getHeight() / 2);
    if (habits.means().get() == Means.CURSOR) {
      canvas.reveal(cursor.node().point());
    }
  }

  InputFrame interpret(InputFrame input) {
    if (cursor.read(input, host.controls().device().get() == Device.GAMEPAD)) {
      habits.means().set(Means.CURSOR);
      canvas.reveal(cursor.node().point());
    }
    lastMove = hand.nextMove().orElse(null);
    return lastMove == null ? InputFrame.NONE : lastMove.toInput();
  }

  void onTick() {
    if (lastMove != null) {
      status.moveMade();
    }
    attempt.happenings().forEach(this::answer);
    lastMove = null;
  }

  void draw(double betweenTicks, double seconds) {
    boolean still = host.comfort().reducedMotion();
    int rows = attempt.table().rows().size();
    boolean testing = attempt.held() > 0 && attempt.outcome() == Outcome.RUNNING;
    int rowsTested = testing ? Math.min(rows, 1 + (int) (attempt.held() * rows)) : rows;
    Shown shown = shown(testing && !still ? rowsTested - 1 : -1, betweenTicks);

    long banked = puzzle.score() - (attempt.outcome() == Outcome.WON ? attempt.worth() : 0);
    score.show(banked + attempt.worth(), seconds, still);
    boolean limited = Double.isFinite(attempt.secondsLeft());
    timer.show(
        (long) (limited ? Math.ceil(Math.max(0, attempt.secondsLeft())) : attempt.seconds()),
        seconds,
        still);
    Widgets.mark(timer.node(), "urgent", attempt.secondsLeft() <= LOW_SECONDS);
    tray.update();
    meter.update();
    goal.update(shown.now().setting(), rowsTested);
    Means means = habits.means().get();
    prompt.setText(prompts.of(hand, means));
    // Before the first repair, the player must see how many may miss.
    if (hand.tool().equals(Tool.SOLDER)) {
      status.dropHint();
    }
    status.update(seconds, rowsTested, fallback(means));
    zoom.setVisible(means == Means.TOUCH || !layout.zoomCoversBoard());

    Optional<Part> pointedAt =
        hand.aim()
            .filter(_ ->
                hand.grip().isEmpty()
                    && !testing
                    && (hand.tool().equals(Tool.WIRE) || hand.tool().measures()))
            .flatMap(aim -> aim.part(attempt.board()))
            .filter(part -> part.kind().isGate());
    pointedAt.ifPresentOrElse(part -> gate.show(part, shown, canvas, layout.spare()), gate::hide);
    double ease = still ? 1 : 1 - Math.exp(-CURSOR_SPEED * seconds);
    cursorShown =
        new Vec2(
            cursorShown.x() + (cursor.node().x() - cursorShown.x()) * ease,
            cursorShown.y() + (cursor.node().y() - cursorShown.y()) * ease);
    canvas.setReducedMotion(still);
    canvas.setRainbow(habits.rainbow().get());
    canvas.show(shown);
    canvas.frame(seconds);
  }

  /**
   * What the status line says when it has no news. A small window has no other line for prompts.
   */
  private String fallback(Means means) {
    boolean needsPrompt =
        !prompt.isVisible()
            && (means == Means.CURSOR || hand.grip().isPresent() || !attempt.canUndo());
    if (attempt.faultsLeft() > 0) {
      String left = words.get("repair.left", attempt.faultsLeft(), attempt.repairsLeft());
      String help =
          hand.tool().measures() && !needsPrompt
              ? words.get("repair." + Words.keyOf(hand.tool().kind()))
              : "";
      return (left + "\n" + (needsPrompt ? prompt.getText() : help)).strip();
    }
    return needsPrompt ? prompt.getText() : "";
  }

  /** The board as it stands or, for a row that is on test, with the switches as that has them. */
  private Shown shown(int rowOnTest, double betweenTicks) {
    Shown standing = PlayScreen.shown(attempt);
    Circuit circuit = attempt.settled().circuit();
    onTest.values().removeIf(old -> !old.circuit().equals(circuit));
    Snapshot now =
        rowOnTest < 0
            ? attempt.settled()
            : onTest.computeIfAbsent(rowOnTest, row -> circuit.settle(circuit.cold(row)));
    double behind = (1 - betweenTicks) * Ticks.SECONDS * attempt.tuning().play().moverPace();
    return new Shown(
        now,
        standing.movers(),
        Math.max(0, standing.moverSeconds() - behind),
        standing.concealed());
  }

  private void overlay(Pen pen) {
    if (habits.showBlocked().get()) {
      Marks.blocked(pen, attempt.settled().circuit().wiring().layout());
    }
    if (attempt.outcome() == Outcome.RUNNING) {
      Means means = habits.means().get();
      marks.draw(pen, means != Means.TOUCH || pointing.touching());
      if (means == Means.CURSOR) {
        Marks.cursor(pen, cursorShown);
      }
    }
  }

  private void answer(Happening happening) {
    Vec2 at = happening.at().point();
    switch (happening.kind()) {
      case CONNECTED -> {
        canvas.sparks(at, true);
        host.rumble(0.3, 0.08);
      }
      case HAZARD -> jolt(at);
      case CUT -> {
        jolt(at);
        status.say(words.get("status.cut"), StatusLine.Tone.BAD);
      }
      case WRONG_REPAIR -> {
        jolt(at);
        status.say(
            words.get("repair.missed", Math.max(0, attempt.repairsLeft())), StatusLine.Tone.BAD);
      }
      case REPAIRED -> {
        canvas.sparks(at, true);
        host.rumble(0.3, 0.08);
        status.say(words.get("repair.done", attempt.faultsLeft()), StatusLine.Tone.GOOD);
      }
      case REFUSED -> {
        if (lastMove != null) {
          status.say(words.get(Refusals.keyFor(lastMove, attempt)), StatusLine.Tone.BAD);
        }
      }
      case SOLVED -> {
        canvas.celebrate();
        host.rumble(0.6, 0.3);
      }
      default -> {}
    }
  }

  private void jolt(Vec2 at) {
    canvas.sparks(at, false);
    host.rumble(0.6, 0.15);
  }

  private void use(Means means) {
    habits.means().set(means);
    host.controls().device().set(means == Means.TOUCH ? Device.TOUCH : Device.KEYBOARD);
  }
}
