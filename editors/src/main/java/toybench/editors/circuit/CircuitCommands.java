package toybench.editors.circuit;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Clippings;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.Parts;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.view.BenchView;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editing;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.UsualCommands;
import toybench.engine.BadInputException;
import toybench.engine.document.Document;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.view.board.BoardSvg;
import toybench.ui.text.Words;

/** The circuit editor's menus, after File. */
final class CircuitCommands implements Editing {
  private final EditorHost host;
  private final CircuitGame game;
  private final Bench bench;
  private final BenchView view;

  CircuitCommands(EditorHost host, CircuitGame game, Bench bench, BenchView view) {
    this.host = host;
    this.game = game;
    this.bench = bench;
    this.view = view;
  }

  /** {@code testing} heads the Circuit menu. */
  void addTo(Commands commands, BooleanProperty timingShown, List<List<Command>> testing) {
    commands.menu(
        "edit",
        UsualCommands.editing(
            bench.history(), this, () -> host.notices().warn(game.words().get("paste.nothing"))));
    commands.menu(
        "tools",
        List.of(
            tools(Tool.SELECT, Tool.PAN),
            tools(Tool.BATTERY, Tool.XOR),
            tools(Tool.WALL, Tool.DEAD)));
    commands.menu(
        "view",
        List.of(
            UsualCommands.zooming(view::zoomBy, view::fit),
            List.of(
                Command.toggling("timing", timingShown, "T"),
                Command.toggling("asPlayer", view.asPlayer(), "U"),
                Command.toggling("faultsOn", view.faultsOn())),
            List.of(
                Command.toggling("pause", view.live().paused(), "P"),
                Command.of("step", view.live()::step, "Period", "F10"))));
    List<List<Command>> circuit = new ArrayList<>(testing);
    circuit.add(handing());
    circuit.add(
        List.of(
            Command.of("takeGoals", () -> bench.takeGoalsFromCircuit(game.tuning().electrics()))
                .enabledIf(() -> bench.plan().hasTable() && !bench.plan().bulbs().isEmpty()),
            Command.of("exportSvg", this::exportSvg, "Shortcut+E")));
    commands.menu("circuit", circuit);
  }

  @Override
  public boolean hasSelection() {
    return !bench.selected().isEmpty();
  }

  @Override
  public void travel(Runnable step) {
    Piece before = bench.plan().things();
    step.run();
    Piece after = bench.plan().things();
    after.minus(before).plus(before.minus(after)).span().ifPresent(span -> view.reveal(span.at()));
  }

  @Override
  public Document<?> copy() {
    return Clippings.copy(bench.plan(), bench.selected()).document();
  }

  @Override
  public void paste(JsonSource clipping) {
    Piece piece = game.read(clipping).things();
    piece
        .span()
        .ifPresent(span -> bench.paste(piece, view.pointedAt().getValue().orElse(span.at())));
    showSelection();
  }

  @Override
  public void duplicate() {
    bench.duplicate();
    showSelection();
  }

  @Override
  public void delete() {
    bench.delete();
  }

  @Override
  public void selectAll() {
    bench.tool().set(Tool.SELECT);
    bench.select(bench.plan().things());
  }

  private void showSelection() {
    bench.tool().set(Tool.SELECT);
    bench.selected().span().ifPresent(span -> view.reveal(span.at()));
  }

  private List<Command> handing() {
    return List.of(
        Command.of(
                "give",
                () -> bench.give(bench.selected(), !Handover.allGiven(bench.selected())),
                "G")
            .enabledIf(() -> !Handover.givable(bench.selected()).isEmpty())
            .tickedIf(() -> Handover.allGiven(bench.selected())),
        Command.of(
                "giveGates",
                () -> bench.give(Handover.gatesAndWires(bench.plan()), true),
                "Shift+G")
            .enabledIf(
                () -> bench.plan().level().parts().stream().anyMatch(part -> part.kind().isGate())),
        Command.of("stockMore", this::stockSelection)
            .enabledIf(() -> bench.selected().parts().stream().anyMatch(Parts::stockable)));
  }

  private void stockSelection() {
    Plan plan = bench.plan();
    for (Part part : Handover.givable(bench.selected()).parts()) {
      plan = Handover.stocked(plan, part, 1);
    }
    bench.commit("stock", plan);
  }

  private List<Command> tools(Tool first, Tool last) {
    return EnumSet.range(first, last).stream()
        .map(tool ->
            Command.of(Words.keyOf(tool), () -> bench.tool().set(tool), keyOf(tool))
                .tickedIf(() -> bench.tool().get() == tool))
        .toList();
  }

  private static String keyOf(Tool tool) {
    return switch (tool) {
      case SELECT -> "V";
      case WIRE -> "W";
      case ERASER -> "E";
      case PAN -> "H";
      case BATTERY -> "B";
      case GROUND -> "D";
      case SWITCH -> "S";
      case BULB -> "L";
      case RESISTOR -> "R";
      case AND -> "A";
      case OR -> "O";
      case NOT -> "N";
      case XOR -> "X";
      case WALL -> "K";
      case MOVER -> "M";
      case BREAK -> "Shift+B";
      case SHORT -> "Shift+S";
      case DEAD -> "Shift+D";
    };
  }

  private void exportSvg() {
    Words words = game.words();
    host.chooseSaveFile("circuit.svg")
        .ifPresent(file -> {
          try {
            UserFiles.save(
                file,
                BoardSvg.of(view.shown(), game.title(bench.plan()))
                    .getBytes(StandardCharsets.UTF_8));
            host.notices().inform(words.get("saved", file.getFileName()));
          } catch (BadInputException failure) {
            host.notices().warn(String.valueOf(failure.getMessage()));
          }
        });
  }
}
