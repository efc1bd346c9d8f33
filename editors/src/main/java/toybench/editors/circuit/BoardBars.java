package toybench.editors.circuit;

import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.view.BenchView;
import toybench.editors.circuit.view.TimingDiagram;
import toybench.editors.frame.Commands;
import toybench.editors.frame.StatusBar;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The bars above and below the board. */
final class BoardBars {
  private BoardBars() {}

  static Region tools(Commands commands, BenchView view, Words words) {
    return commands.toolStrip(
        words.following(() -> words.get("zoom", view.zoom().getValue()), view.zoom()),
        Widgets.row(
            "tool-group",
            commands.iconButton("select", Icon.SELECT),
            commands.iconButton("wire", Icon.LINE),
            commands.iconButton("eraser", Icon.ERASER),
            commands.iconButton("pan", Icon.HAND)));
  }

  static Region simulation(Commands commands, TimingDiagram timing) {
    Region row =
        Widgets.row(
            "simulation",
            Widgets.growing(timing.node()),
            Widgets.column(
                "simulation-buttons",
                commands.iconButton("pause", Icon.PAUSE),
                commands.iconButton("step", Icon.NEXT)));
    timing.shown().subscribe(shown -> Widgets.show(row, shown));
    return row;
  }

  /** The board, with the names of the circuit's hazards over its top. */
  static Region board(Words words, BenchView view) {
    Label hazards =
        Widgets.paragraph(
            words.following(
                () ->
                    view.live().hazards().getValue().stream()
                        .map(Hazard::kind)
                        .distinct()
                        .map(kind -> words.get("hazard." + Words.keyOf(kind)))
                        .collect(Collectors.joining(" ")),
                view.live().hazards()),
            "hazard-names");
    hazards.setId("hazards");
    hazards.setMouseTransparent(true);
    hazards.visibleProperty().bind(hazards.textProperty().isNotEmpty().and(view.asPlayer().not()));
    StackPane board = Widgets.styled(new StackPane(view, hazards), "bench-stack");
    board.setMinSize(0, 0);
    board.setPrefSize(0, 0);
    VBox.setVgrow(board, Priority.ALWAYS);
    return board;
  }

  /** Why an edit was refused, or else what the mouse would do; and where it is. */
  static Region status(Words words, Bench bench, BenchView view) {
    StatusBar bar =
        new StatusBar(
            words.following(
                () ->
                    words.get(
                        bench
                            .refusal()
                            .getValue()
                            .map(why -> "refusal." + Words.keyOf(why))
                            .orElse("hint." + hint(bench, view))),
                bench.refusal(),
                bench.tool(),
                bench.selection(),
                view.asPlayer()),
            view.pointedAt().map(spot -> spot.map(at -> at.x() + ", " + at.y()).orElse("")));
    bench.refusal().subscribe(why -> bar.warn(why.isPresent()));
    return Widgets.styled(bar.node(), "board-status");
  }

  private static String hint(Bench bench, BenchView view) {
    Tool tool = bench.tool().get();
    if (view.asPlayer().get()) {
      return "asPlayer";
    }
    if (bench.selected().size() == 1 && !bench.selected().movers().isEmpty()) {
      return "path";
    }
    return tool.part().isPresent() ? "part" : Words.keyOf(tool);
  }
}
