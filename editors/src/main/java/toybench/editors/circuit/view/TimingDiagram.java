package toybench.editors.circuit.view;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.LiveCircuit;
import toybench.editors.circuit.edit.Parts;
import toybench.editors.circuit.edit.Piece;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.view.board.Inks;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** What the switches, the gates and the bulbs have done, one gate delay to a column. */
public final class TimingDiagram {
  private static final double ROW = 19;
  private static final double STEP = 14;
  private static final double NAMES = 76;
  private static final double EDGE = 5;

  /** A canvas has a greatest size, and nobody reads more. */
  private static final int MOST_ROWS = 64;

  private final Bench bench;
  private final LiveCircuit live;
  private final BooleanProperty shown = new SimpleBooleanProperty(true);
  private final Canvas canvas = new Canvas();
  private final Pane paper = new Pane(canvas);
  private final Scroller node = Widgets.styled(new Scroller(paper), "timing");
  private List<Object> painted = List.of();

  public TimingDiagram(Bench bench, LiveCircuit live, Words words) {
    this.bench = bench;
    this.live = live;
    node.setId("timing");
    node.accessibleTextProperty().bind(words.text("command.timing"));
    bench.selection().subscribe(this::scrollTo);
    canvas.setManaged(false);
    canvas.setOnMouseClicked(event ->
        live.traced().stream()
            .skip((long) Math.max(0, (event.getY() - EDGE) / ROW))
            .findFirst()
            .ifPresent(this::choose));
  }

  public Region node() {
    return node;
  }

  public BooleanProperty shown() {
    return shown;
  }

  /** Paints it again, if anything has changed. */
  public void frame() {
    List<Object> state =
        List.of(live.now().getValue(), live.steps(), bench.selected(), paper.getWidth());
    if (shown.get() && !state.equals(painted)) {
      painted = state;
      paint();
    }
  }

  private void scrollTo(Piece selection) {
    int last = Math.min(MOST_ROWS, live.traced().size()) - 1;
    selection.parts().stream()
        .mapToInt(live.traced()::indexOf)
        .filter(row -> row >= 0 && !paper.isHover())
        .max()
        .ifPresent(row -> node.setVvalue(Math.min(1, (double) row / Math.max(1, last))));
  }

  private void choose(Part part) {
    bench.select(Piece.of(part));
    if (part.kind() == PartKind.SWITCH) {
      live.flip(part);
    }
  }

  private void paint() {
    List<Part> parts = live.traced().stream().limit(MOST_ROWS).toList();
    double width = paper.getWidth();
    double height = parts.size() * ROW + 2 * EDGE;
    paper.setPrefHeight(height);
    canvas.setWidth(width);
    canvas.setHeight(height);
    GraphicsContext ink = canvas.getGraphicsContext2D();
    ink.clearRect(0, 0, width, height);
    int columns = (int) Math.max(1, (width - NAMES - EDGE) / STEP);
    List<List<Boolean>> all = live.samples();
    List<List<Boolean>> samples = all.subList(Math.max(0, all.size() - columns), all.size());
    ink.setFill(Marks.faint(Inks.DIM));
    for (int column = 0; column <= columns; column++) {
      ink.fillRect(NAMES + column * STEP, EDGE, 1, height - 2 * EDGE);
    }
    ink.setFont(Font.font("Inter", 14));
    ink.setTextBaseline(VPos.CENTER);
    for (int row = 0; row < parts.size(); row++) {
      Part part = parts.get(row);
      ink.setFill(bench.selected().parts().contains(part) ? Marks.SELECTED : Inks.WIRE);
      ink.fillText(nameOf(part), 2 * EDGE, EDGE + (row + 0.5) * ROW, NAMES - 3 * EDGE);
      trace(ink, samples, row);
    }
  }

  /** On is both higher and brighter. */
  private static void trace(GraphicsContext ink, List<List<Boolean>> samples, int row) {
    double high = EDGE + row * ROW + 3;
    double swing = ROW - 8;
    for (int column = 0; column < samples.size(); column++) {
      boolean on = samples.get(column).get(row);
      double left = NAMES + column * STEP;
      if (on) {
        ink.setFill(Marks.faint(Inks.LIVE));
        ink.fillRect(left, high, STEP, swing + 2);
      }
      ink.setFill(on ? Inks.LIVE : Inks.WIRE);
      ink.fillRect(left, on ? high : high + swing, STEP, 2);
      if (column > 0 && samples.get(column - 1).get(row) != on) {
        ink.setFill(Inks.LIVE);
        ink.fillRect(left - 1, high, 2, swing + 2);
      }
    }
  }

  /** Gates are numbered within their kind, in the order that they were placed. */
  private String nameOf(Part part) {
    List<Part> alike = live.traced().stream().filter(other -> other.kind() == part.kind()).toList();
    int index = alike.indexOf(part);
    return part.kind().isGate()
        ? part.kind().name() + " " + (index + 1)
        : Parts.names(alike).get(index);
  }
}
