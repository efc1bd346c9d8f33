package toybench.editors.circuit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Declared;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Refusal;
import toybench.editors.frame.Commands;
import toybench.editors.frame.InspectorPanel;
import toybench.editors.sheet.Field;
import toybench.editors.sheet.Fields;
import toybench.engine.json.Json;
import toybench.engine.json.Shape;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The properties of the selected thing or, with none, of the level. */
final class PropertyPanel {
  private static final List<String> LEVEL_KEYS =
      List.of("name", "hint", "stage", "width", "height", "timeLimit");
  private static final int USUAL_PAR_SECONDS = 60;

  private final CircuitGame game;
  private final Words words;
  private final Bench bench;
  private final LevelSpec first;
  private final InspectorPanel panel;
  private final CheckBox given = new CheckBox();

  /** {@code done} is run when Enter has ended the typing in a row. */
  PropertyPanel(CircuitGame game, Bench bench, Commands commands, Runnable done) {
    this.game = game;
    this.bench = bench;
    words = game.words();
    first = bench.plan().level();

    given.setId("given");
    given.textProperty().bind(words.text("command.give"));
    given.setWrapText(true);
    given.setOnAction(_ -> commands.run("give"));
    panel =
        new InspectorPanel(
            words,
            commands,
            done,
            this::fill,
            List.of(bench.selection(), bench.history().current()));
    panel.lead(given);
    frame();
  }

  Region node() {
    return panel.node();
  }

  void dropTyping() {
    panel.dropTyping();
  }

  /** Puts the focus in the level's name. Nothing may be selected. */
  void askForName() {
    frame();
    node().applyCss();
    Optional.ofNullable(node().lookup("#property-name-" + words.language()))
        .ifPresent(Node::requestFocus);
  }

  void frame() {
    panel.frame();
  }

  private void fill() {
    Piece selection = bench.selected();

    Widgets.show(given, !Handover.givable(selection).isEmpty());
    given.setSelected(Handover.allGiven(selection));
    if (selection.isEmpty()) {
      showLevel(bench.plan().level());
    } else if (selection.size() > 1) {
      show(words.get("selection", selection.size()), List.of());
    } else {
      selection.parts().forEach(this::showPart);
      selection.wires().forEach(wire -> show(words.get("wire.length", wire.length()), List.of()));
      selection.faults().forEach(fault -> show(words.get("command." + fault.kind()), List.of()));
      selection
          .walls()
          .forEach(wall ->
              show(
                  words.get("command.wall"),
                  fields(
                      "block",
                      Declared.WALL.fields(),
                      Json.tree(wall),
                      Json.tree(new Block(wall.at(), 1, 1)),
                      json -> change(selection, Piece.of(Json.bind(json, Block.class))))));
      selection
          .movers()
          .forEach(mover ->
              show(
                  words.get("command.mover"),
                  fields(
                      "block",
                      Declared.MOVER.fields(),
                      Json.tree(mover),
                      Json.tree(new LevelSpec.Mover(1, 1, mover.path(), Hand.MOVER_SPEED)),
                      json ->
                          change(selection, Piece.of(Json.bind(json, LevelSpec.Mover.class))))));
    }
  }

  private void show(String title, List<Field> fields) {
    Piece selection = bench.selected();
    panel.show(
        title, List.of(title, selection.span().map(Block::at)), fields, !selection.isEmpty());
  }

  private void showLevel(LevelSpec level) {
    ObjectNode shown = Json.tree(level).retain(LEVEL_KEYS);
    List<Field> own =
        fields(
            "level",
            LEVEL_KEYS.stream().map(Declared.LEVEL::field).toList(),
            shown,
            Json.tree(first),
            this::changeLevel);
    List<Field> par =
        fields(
            "par",
            Declared.PAR.fields().stream()
                .map(field -> new Shape.Field(field.name(), field.shape(), true))
                .toList(),
            parOf(level),
            parOf(first),
            this::changePar);
    show(words.get("level"), Stream.concat(own.stream(), par.stream()).toList());
  }

  private void changeLevel(ObjectNode values) {
    int width = values.path("width").asInt();
    int height = values.path("height").asInt();
    Plan changed =
        bench
            .plan()
            .edited(json -> {
              json.remove(LEVEL_KEYS).setAll(values);
              if (json.path("hint").isEmpty()) {
                json.remove("hint");
              }
            });
    boolean resized =
        width != bench.plan().level().width() || height != bench.plan().level().height();
    bench.commit("property", resized ? changed.resized(width, height) : changed);
    if (width != bench.plan().level().width() || height != bench.plan().level().height()) {
      bench.refuse(Refusal.IN_THE_WAY);
    }
    frame();
  }

  /** Par is all three numbers or none: the first brings the others, and emptying one drops all. */
  private void changePar(ObjectNode values) {
    Plan plan = bench.plan();
    ObjectNode whole =
        Json.tree(
            new LevelSpec.Par(
                (int) Declared.range(Declared.PAR, "parts").nearest(plan.board().partsPlaced()),
                (int) Declared.range(Declared.PAR, "wire").nearest(plan.board().wireDrawn()),
                USUAL_PAR_SECONDS));
    boolean emptied = plan.level().par() != null && values.size() < whole.size();
    bench.commit(
        "property",
        emptied
            ? plan.edited(json -> json.remove("par"))
            : plan.withPar(Json.bind(whole.setAll(values), LevelSpec.Par.class)));
    frame();
  }

  private void showPart(Part part) {
    List<String> keys =
        switch (part.kind()) {
          case BATTERY -> List.of("volts");
          case SWITCH, BULB -> List.of("label");
          case RESISTOR -> List.of("ohms", "upright");
          case AND, OR, XOR -> List.of("inputs");
          case GROUND, NOT -> List.of();
        };
    List<Shape.Field> shapes = new ArrayList<>(keys.stream().map(Declared.PART::field).toList());
    if (keys.contains("inputs")) {
      shapes.addFirst(
          new Shape.Field("kind", new Shape.Choice(List.of("and", "or", "xor")), false));
    }
    // A file leaves the usual values out, and the sheet shows them.
    ObjectNode usual =
        Json.object().put("inputs", 2).put("volts", Part.USUAL_VOLTS).put("ohms", Part.USUAL_OHMS);
    ObjectNode values = usual.deepCopy().setAll(Json.tree(part));
    show(
        game.nameOf(part.kind()),
        fields(
            "part",
            shapes,
            values,
            values.deepCopy().remove(List.of("upright")).setAll(usual),
            json -> {
              usual.forEachEntry((key, value) -> {
                if (value.equals(json.get(key))) {
                  json.remove(key);
                }
              });
              // A reload from disk may have taken the part while its row was being typed in.
              if (bench.plan().level().parts().contains(part)) {
                bench.change(part, Json.bind(json, Part.class));
              }
              showOutcome();
            }));
  }

  private void change(Piece before, Piece after) {
    bench.change(before, after);
    showOutcome();
  }

  /** A value for which there was no room gives way to the one that stands. */
  private void showOutcome() {
    frame();
    panel.dropTyping();
  }

  private List<Field> fields(
      String prefix,
      List<Shape.Field> shapes,
      ObjectNode values,
      ObjectNode initial,
      Consumer<ObjectNode> set) {
    Fields fields = new Fields(words, "property." + prefix, values, initial, set);
    return shapes.stream().flatMap(shape -> fields.of(shape, List.of()).stream()).toList();
  }

  private static ObjectNode parOf(LevelSpec level) {
    return level.par() == null ? Json.object() : Json.tree(level.par());
  }
}
