package toybench.games.oddarms.view.custom;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.engine.model.Model;
import toybench.engine.model.fit.QuarterTurn;
import toybench.games.oddarms.view.custom.MakeItYours.Target;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.text.Words;
import toybench.ui.three.Turntable;
import toybench.ui.widget.Widgets;

/**
 * Where the player sees an import as it will be worn, turns it upright and chooses who wears it.
 */
final class FittingRoom {
  private static final Turntable.Finish BENCH =
      new Turntable.Finish(0xE9C48F, 0x22345F, 0xFBF1DC, 0xFF7A63);

  private final Wardrobe wardrobe;
  private final Words words;
  private final Turntable turntable = new Turntable(BENCH);
  private final Label facts = Widgets.paragraph("custom-note");
  private final ObjectProperty<Target> target;
  private final Region node;
  private ImportJob.Slimmed slimmed;

  FittingRoom(ImportJob.Slimmed slimmed, List<Target> targets, Wardrobe wardrobe, Words words) {
    this.slimmed = slimmed;
    this.wardrobe = wardrobe;
    this.words = words;
    target = new SimpleObjectProperty<>(targets.getFirst());
    node = new Beside(preview(), choices(targets));
    target.subscribe(_ -> show());
  }

  Region node() {
    return node;
  }

  Target target() {
    return target.get();
  }

  /** Slimmed for the target and turned, but not yet sized. */
  Model model() {
    return slimmed.within(Wardrobe.allowance(target().slot()));
  }

  void frame(double seconds) {
    turntable.frame(seconds, false);
  }

  private Region preview() {
    turntable.node().setId("import-preview");
    turntable.setSpinning(false);
    Label hint = Widgets.paragraph(words.text("custom.drag"), "turntable-caption");
    StackPane.setAlignment(hint, Pos.TOP_LEFT);
    StackPane stage = Widgets.styled(new StackPane(turntable.node(), hint), "turntable");
    VBox.setVgrow(stage, Priority.ALWAYS);
    HBox turns = Widgets.row("choices");
    for (QuarterTurn turn : QuarterTurn.values()) {
      String key = Words.keyOf(turn);
      Button button =
          Widgets.button("import-" + key, words.text("custom." + key), () -> turn(turn));
      turns.getChildren().add(Widgets.growing(button));
    }
    return Widgets.column("import-preview", stage, turns);
  }

  private Region choices(List<Target> targets) {
    VBox column =
        Widgets.column(
            "import-targets", Widgets.paragraph(words.text("custom.replaces"), "custom-note"));
    for (Target offered : targets) {
      Button button =
          Widgets.button(
              WornList.id("import-target", offered.slot()),
              offered.name(),
              () -> target.set(offered));
      button.setWrapText(true);
      button.setMinWidth(0);
      target.subscribe(chosen -> Widgets.mark(button, "chosen", offered.equals(chosen)));
      column.getChildren().add(Widgets.growing(button));
    }
    facts.setId("import-facts");
    column.getChildren().add(facts);
    return Widgets.styled(column, "choices");
  }

  private void turn(QuarterTurn turn) {
    slimmed = slimmed.turned(turn);
    turntable.faceFront();
    show();
  }

  private void show() {
    Model model = model();
    double proportion =
        wardrobe.look(target().slot()).map(look -> look.width() / look.height()).orElse(1.0);
    turntable.audition(model, proportion);
    int before = slimmed.trianglesInFile();
    String key = model.triangleCount() < before ? "custom.triangles.slimmed" : "custom.triangles";
    facts.textProperty().bind(words.text(key, model.triangleCount(), before));
  }
}
