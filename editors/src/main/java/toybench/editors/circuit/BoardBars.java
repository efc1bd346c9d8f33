package toybench.editors.circuit;

import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.view.BenchView;
import toybench.editors.circuit.view.TimingDiagram;
import toybench.editors.frame.Commands;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The bars above and below the board. */
final class BoardBars {
  private BoardBars() {}

  static Region tools(Commands commands, BenchView view, Words words) {
    return commands.toolStrip(
        Widgets.row(
            "tool-group",
            commands.iconButton("select", Icon.SELECT),
            commands.iconButton("wire", Icon.LINE),
            commands.iconButton("eraser", Icon.ERASER),
            commands.iconButton("pan", Icon.HAND)),
        words.following(() -> words.get("zoom", view.zoom().getValue()), view.zoom()));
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

  /**
   * Why an edit was refused, or else what is wrong with the circuit, or else what the mouse does.
   */
  static Region status(Words words, Bench bench, BenchView view) {
    ObservableValue<String> warning =
        words.following(
            () ->
                bench
                    .refusal()
                    .getValue()
                    .map(why -> words.get("refusal." + Words.keyOf(why)))
                    .orElseGet(() ->
                        view.live().hazards().getValue().stream()
                            .map(Hazard::kind)
                            .distinct()
                            .map(kind -> words.get("hazard." + Words.keyOf(kind)))
                            .collect(Collectors.joining(" "))),
            bench.refusal(),
            view.live().hazards());
    Label hint =
        Widgets.growing(
            Widgets.paragraph(
                words.following(
                    () ->
                        warning.getValue().isEmpty()
                            ? words.get("hint." + hint(bench, view))
                            : warning.getValue(),
                    warning,
                    bench.tool(),
                    bench.selection(),
                    view.asPlayer()),
                "map-hint"));
    hint.setId("map-hint");
    warning.subscribe(text -> Widgets.mark(hint, "warning", !text.isEmpty()));
    Label place =
        Widgets.label(
            view.pointedAt().map(spot -> spot.map(at -> at.x() + ", " + at.y()).orElse("")),
            "map-place");
    return Widgets.styled(Widgets.row("map-status", hint, place), "board-status");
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
