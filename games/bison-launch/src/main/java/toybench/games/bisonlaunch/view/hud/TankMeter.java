package toybench.games.bisonlaunch.view.hud;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.theme.Drawing;
import toybench.ui.three.Spring;
import toybench.ui.widget.Widgets;

/** The slam tank. When it is too low to light, it says so and its rocket is crossed out. */
final class TankMeter {

  private static final double SHAKE = 6;

  private final Meter meter = new Meter();
  private final Region notch = Widgets.styled(new Region(), "notch");
  private final Node cross = Drawing.shape("M7 7L33 33M33 7L7 33", "cross");
  private final BooleanProperty low = new SimpleBooleanProperty();
  private final Spring shake = new Spring();
  private final HBox root;

  TankMeter(Words words) {
    Label name =
        Widgets.label(
            words.following(() -> words.get(low.get() ? "hud.tankLow" : "hud.tank"), low),
            "poster-type");
    name.setId("hud-tank-state");

    Drawing rocket =
        new Drawing(
            40,
            40,
            Drawing.shape(Drawing.disc(20, 20, 21), "plate-slam"),
            Emblem.ROCKET.shapes(),
            cross);
    root =
        Widgets.row(
            "tank",
            rocket,
            Widgets.column(
                "tank-face", name, Widgets.styled(new StackPane(meter, notch), "tank-bar")));
    root.setId("hud-tank");
    root.getStyleClass().add("tag");
    cross.visibleProperty().bind(low);
    low.subscribe(now -> Widgets.mark(root, "low", now));
  }

  Region node() {
    return root;
  }

  void sputter() {
    shake.kick(16);
  }

  void draw(Flight flight, double seconds, boolean reducedMotion) {
    Tuning.TankRules rules = flight.tuning().tank();
    low.set(!flight.tank().canLight(rules));
    meter.show(flight.tank().fuel());
    notch.setTranslateX(meter.getWidth() * rules.ignition());
    shake.advance(0, seconds);
    root.setTranslateX(reducedMotion ? 0 : SHAKE * shake.give());
  }
}
