package toybench.games.circuitpuzzle.view.play;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** A run in play: the bench of its present board, and the ways to reach it from outside. */
public final class PlayScreen {
  private final GameHost host;
  private final Konami konami;
  private final Consumer<Boolean> onProbe;
  private final Habits habits = new Habits();
  private final StackPane root = new StackPane();
  private @Nullable Bench bench;

  /** Each time that a probe lands, {@code onProbe} hears whether there is continuity. */
  public PlayScreen(GameHost host, Konami konami, Consumer<Boolean> onProbe) {
    this.host = host;
    this.konami = konami;
    this.onProbe = onProbe;
    root.setMinSize(0, 0);
  }

  /** A board as its player may see it. */
  public static Shown shown(Attempt attempt) {
    return new Shown(
        attempt.settled(),
        LevelSpec.listed(attempt.level().movers()),
        attempt.moverSeconds(),
        attempt.faultsLeft() > 0);
  }

  /** The level's name, or the round's number. */
  public static String title(GameHost host, Puzzle puzzle) {
    return puzzle.endless()
        ? host.words().get("endless.round", puzzle.round())
        : host.words().choose(puzzle.attempt().level().name(), host.flow().setup().level());
  }

  public Region node() {
    return root;
  }

  public void begin(Puzzle puzzle) {
    switch (host.controls().device().get()) {
      case GAMEPAD -> habits.means().set(Means.CURSOR);
      case TOUCH -> habits.means().set(Means.TOUCH);
      case KEYBOARD -> {}
    }
    lay(puzzle);
  }

  /** The same board keeps its bench, and so its zoom, its tool and its probes. */
  public void jumpTo(Puzzle puzzle) {
    if (bench != null && bench.holdsBoardOf(puzzle)) {
      bench.jumpTo(puzzle);
    } else {
      lay(puzzle);
    }
  }

  /** Where a point of the board is drawn, in another node's coordinates. */
  public Optional<Point2D> onScreen(Vec2 point, Node within) {
    return Optional.ofNullable(bench)
        .map(Bench::canvas)
        .map(canvas -> within.sceneToLocal(canvas.localToScene(canvas.toScreen(point))));
  }

  public InputFrame interpret(InputFrame input) {
    return bench == null ? InputFrame.NONE : bench.interpret(input);
  }

  public void onTick(Puzzle puzzle) {
    benchOf(puzzle).onTick();
  }

  public void draw(Puzzle puzzle, double betweenTicks, double seconds) {
    benchOf(puzzle).draw(betweenTicks, seconds);
  }

  /** The keys that every editor has. One that is bound to something is left to that. */
  public void shortcut(KeyEvent key) {
    if (bench == null || root.getParent() == null || root.isDisabled()) {
      return;
    }
    Enum<?> bound = host.controls().actionOf(key.getCode()).orElse(null);
    if (key.isShortcutDown() && bound != Command.UNDO && bound != Command.REDO) {
      if (key.getCode() == KeyCode.Z) {
        bench.hand().make(key.isShiftDown() ? Move.REDO : Move.UNDO);
      } else if (key.getCode() == KeyCode.Y) {
        bench.hand().make(Move.REDO);
      }
    }
    if (bound == null) {
      switch (key.getCode()) {
        case PLUS, EQUALS, ADD -> bench.zoom(1);
        case MINUS, SUBTRACT -> bench.zoom(-1);
        case DIGIT0, NUMPAD0 -> bench.canvas().fit();
        case T -> habits.tableOpen().set(!habits.tableOpen().get());
        default -> {}
      }
    }
  }

  /** For the pause dialog: the hint again, and what a pad has no buttons left for. */
  public Node pauseControls() {
    VBox controls = Widgets.column("pause-controls");
    if (bench == null) {
      return controls;
    }
    bench.relax();
    Words words = host.words();
    StatusLine status = bench.status();
    if (!status.hint().isEmpty()) {
      controls.getChildren().add(Widgets.paragraph(words.following(status::hint), "soft"));
    }
    HBox view = bench.zoomButtons("pause-zoom");
    view.getChildren().forEach(button -> button.setFocusTraversable(true));
    BooleanProperty open = habits.tableOpen();
    Button table =
        Widgets.button(
            "pause-table",
            words.following(() -> words.get(open.get() ? "goal.hide" : "goal.show"), open),
            () -> open.set(!open.get()),
            "quiet");
    view.getChildren().addFirst(Widgets.growing(table));
    controls.getChildren().add(view);
    return controls;
  }

  public void setRainbow(boolean rainbow) {
    habits.rainbow().set(rainbow);
  }

  public void setShowBlocked(boolean shown) {
    habits.showBlocked().set(shown);
  }

  private Bench benchOf(Puzzle puzzle) {
    if (bench != null && bench.hand().attempt().equals(puzzle.attempt())) {
      return bench;
    }
    Attempt before = bench == null ? null : bench.hand().attempt();
    Bench next = lay(puzzle);
    if (before != null && before.outcome() == Outcome.WON && puzzle.round() > 1) {
      next.draw(1, 0);
      next.canvas().celebrate();
      next.status()
          .say(
              host.words().get("endless.next", before.worth(), puzzle.round()),
              StatusLine.Tone.GOOD);
    }
    return next;
  }

  private Bench lay(Puzzle puzzle) {
    Bench laid = new Bench(host, puzzle, habits, konami, onProbe);
    bench = laid;
    root.getChildren().setAll(laid.node());
    return laid;
  }
}
