package toybench.games.circuitpuzzle.view.play;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.ui.widget.Widgets;

/** The truth table of the gate that the player points at, with its live row marked. */
final class GateTable {
  private static final int ROWS_A_COLUMN = 8;

  private record Subject(PartKind kind, int inputs, int live) {}

  private final Label name = Widgets.label("strong", "digits");
  private final GridPane rows = Widgets.styled(new GridPane(), "gate-rows");
  private final VBox card = Widgets.column("panel", name, rows);
  private @Nullable Subject shown;

  GateTable() {
    card.setId("gate-table");
    card.setMouseTransparent(true);
    card.setVisible(false);
  }

  Region node() {
    return card;
  }

  void hide() {
    card.setVisible(false);
  }

  /**
   * While a fault is hidden no row is marked, since that would tell what is live.
   *
   * @param spare where it covers nothing; if it does not fit there, it stands by the gate
   */
  void show(Part gate, Shown board, BoardCanvas canvas, Rectangle2D spare) {
    Subject subject =
        new Subject(
            gate.kind(), gate.inputPins().size(), board.concealed() ? -1 : board.now().rowOf(gate));
    if (!subject.equals(shown)) {
      shown = subject;
      fill(subject);
      card.applyCss();
    }
    card.setVisible(true);
    card.autosize();
    if (card.getWidth() <= spare.getWidth() && card.getHeight() <= spare.getHeight()) {
      card.resizeRelocate(spare.getMinX(), spare.getMinY(), spare.getWidth(), card.getHeight());
    } else {
      standBy(gate.body(), canvas);
    }
  }

  private void standBy(Block body, BoardCanvas canvas) {
    Point2D top = canvas.toScreen(new Vec2(body.at().x() + 0.5, body.at().y() - 0.7));
    Point2D bottom =
        canvas.toScreen(new Vec2(body.at().x() + 2.6, body.at().y() + body.height() - 0.3));
    double x = top.getX() - card.getWidth() / 2;
    double y = top.getY() >= card.getHeight() ? top.getY() - card.getHeight() : bottom.getY();
    if (y + card.getHeight() > canvas.getHeight()) {
      // There is room neither above nor below, so it stands on the roomier side.
      x =
          top.getX() < canvas.getWidth() / 2
              ? bottom.getX()
              : 2 * top.getX() - bottom.getX() - card.getWidth();
      y = (canvas.getHeight() - card.getHeight()) / 2;
    }
    card.relocate(
        Math.rint(
            canvas.getLayoutX()
                + Math.clamp(x, 0, Math.max(0, canvas.getWidth() - card.getWidth()))),
        Math.rint(canvas.getLayoutY() + y));
  }

  private void fill(Subject subject) {
    name.setText(subject.kind().name());
    rows.getChildren().clear();
    for (int row = 0; row < 1 << subject.inputs(); row++) {
      StringBuilder text = new StringBuilder(row == subject.live() ? ">" : " ");
      for (int input = subject.inputs() - 1; input >= 0; input--) {
        text.append(row >> input & 1).append(' ');
      }
      text.append(subject.kind().output(Integer.bitCount(row), subject.inputs()) ? "| 1" : "| 0");
      Label line = Widgets.label("gate-row", "digits");
      line.setText(text.toString());
      Widgets.mark(line, "live", row == subject.live());
      rows.add(line, row / ROWS_A_COLUMN, row % ROWS_A_COLUMN);
    }
  }
}
