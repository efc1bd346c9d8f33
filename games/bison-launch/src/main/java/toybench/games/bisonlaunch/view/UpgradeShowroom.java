package toybench.games.bisonlaunch.view;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.games.bisonlaunch.progress.Rung;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;
import toybench.games.bisonlaunch.view.hud.Speedometer;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.games.bisonlaunch.view.world.Podium;
import toybench.ui.game.Comfort;
import toybench.ui.game.Showroom;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The bison with an upgrade, beside what each of its steps costs and gives. */
final class UpgradeShowroom implements Showroom {
  private final Words words;
  private final Comfort comfort;
  private final Content builtIn;
  private final Podium podium = new Podium();
  private final Label name = Widgets.paragraph("upgrade-name");
  private final Label total = Widgets.paragraph("upgrade-effect");
  private final Label hitch;
  private final GridPane ladder = Widgets.styled(new GridPane(), "ladder");
  private final VBox sheet;
  private final HBox node;

  UpgradeShowroom(Words words, Comfort comfort, Content builtIn, String stylesheet) {
    this.words = words;
    this.comfort = comfort;
    this.builtIn = builtIn;
    total.setId("showroom-total");
    hitch = Widgets.paragraph(words.text("showroom.markedDown"), "hitch");
    hitch.setId("showroom-hitch");
    for (int column = 0; column < 3; column++) {
      ColumnConstraints fit = new ColumnConstraints();
      fit.setHalignment(HPos.RIGHT);
      fit.setHgrow(column == 0 ? Priority.NEVER : Priority.ALWAYS);
      fit.setMinWidth(Region.USE_PREF_SIZE);
      ladder.getColumnConstraints().add(fit);
    }
    sheet = Widgets.column("price-list", name, hitch, ladder, total);
    sheet.setVisible(false);
    node =
        Widgets.row(
            "bison-showroom",
            Widgets.growing(podium.node()),
            Widgets.styled(new Scroller(sheet), "price-scroller"));
    node.getStylesheets().add(stylesheet);
    node.setPrefSize(WIDTH, HEIGHT);
    node.setMinSize(0, 0);
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void show(Content content, ContentKind<?> kind, String id) {
    UpgradeSpec upgrade =
        kind.equals(UpgradeSpec.KIND) ? content.all(UpgradeSpec.KIND).get(id) : null;
    sheet.setVisible(upgrade != null);
    if (upgrade == null) {
      podium.clear();
      return;
    }
    podium.show(upgrade.effect());
    List<Rung> rungs = Rung.ladder(id, upgrade, content, builtIn);
    name.textProperty().bind(words.following(() -> words.choose(upgrade.name(), id)));
    name.setGraphic(Emblem.of(upgrade.effect()).node());
    total.textProperty().bind(words.text("showroom.total", rungs.getLast().spent()));
    Widgets.show(hitch, rungs.stream().anyMatch(Rung::markedDown));
    ladder.getChildren().clear();
    ladder.addRow(
        0,
        Widgets.label(words.text("showroom.step"), "ladder-head"),
        Widgets.label(words.text("showroom.price"), "ladder-head"),
        Widgets.label(words.text("showroom." + upgrade.effect()), "ladder-head"));
    rungs.forEach(rung -> list(rung, upgrade.effect()));
  }

  @Override
  public void frame(double seconds) {
    podium.frame(seconds, comfort.reducedMotion());
  }

  @Override
  public void close() {
    podium.clear();
    ladder.getChildren().clear();
  }

  private void list(Rung rung, UpgradeSpec.Effect effect) {
    Label price = Widgets.label(words.text("number", rung.price()), "rung-price");
    price.setId("showroom-price-" + rung.step());
    price.setVisible(rung.step() > 0);
    Widgets.mark(price, "marked-down", rung.markedDown());
    double shown =
        effect == UpgradeSpec.Effect.SPEED ? Speedometer.KMH * rung.result() : rung.result();
    Label result = Widgets.label(words.text("showroom.result." + effect, shown), "rung-result");
    result.setId("showroom-result-" + rung.step());
    ladder.addRow(
        rung.step() + 1,
        Widgets.label(words.text("number", rung.step()), "rung-step"),
        price,
        result);
  }
}
