package toybench.games.oddarms.view.hud;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.ui.game.GameHost;
import toybench.ui.hud.ActionState;
import toybench.ui.hud.ControlHints;
import toybench.ui.hud.Meter;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The nova's pill, and under it the controls with the dash's cooldown. */
final class Powers {
  private static final double PULSES_A_SECOND = 1.6;

  private final ActionState dash;
  private final ActionState nova;
  private final IntegerProperty novaPercent = new SimpleIntegerProperty();
  private final IntegerProperty dashTenths = new SimpleIntegerProperty();
  private final Meter novaMeter = new Meter();
  private final Meter dashMeter = new Meter();
  private final VBox novaPill;
  private final VBox controls;
  private double sinceReady;

  Powers(GameHost host, ControlNames keys) {
    Words words = host.words();
    dash = host.action(Action.DASH);
    nova = host.action(Action.NOVA);

    HBox novaHint =
        ControlHints.hint(
            keys.of(Action.NOVA),
            words.following(
                () ->
                    novaPercent.get() == 100
                        ? words.get("hud.novaReady")
                        : words.get("hud.nova", novaPercent.get()),
                novaPercent));
    novaPill = Widgets.styled(Widgets.column("nova-pill", novaHint, novaMeter), "panel");
    novaPill.setId("hud-nova");
    HBox dashHint =
        ControlHints.hint(
            keys.of(Action.DASH),
            words.following(
                () ->
                    dashTenths.get() == 0
                        ? words.get("action.dash")
                        : words.get("hud.dashWait", dashTenths.get() / 10.0),
                dashTenths));
    HBox moveHint =
        Widgets.styled(ControlHints.hint(keys.ofMoving(), words.text("action.move")), "move-hint");
    controls = Widgets.styled(Widgets.column("controls", moveHint, dashHint, dashMeter), "panel");
    controls.setId("hud-controls");
  }

  Region novaPill() {
    return novaPill;
  }

  Region controls() {
    return controls;
  }

  void draw(Fight fight, double seconds, boolean still) {
    Hero hero = fight.hero();
    dash.charge().set(hero.dashCharge());
    dashMeter.show(hero.dashCharge());
    dashTenths.set((int) Math.ceil(10 * (1 - hero.dashCharge()) * hero.dashCooldown()));

    boolean ready = fight.novaCharge() == 1;
    nova.charge().set(fight.novaCharge());
    novaMeter.show(fight.novaCharge());
    novaPercent.set(ready ? 100 : (int) Math.min(99, Math.round(100 * fight.novaCharge())));
    Widgets.mark(novaPill, "ready", ready);
    sinceReady = ready && !still ? sinceReady + seconds : 0;
    novaPill.setScaleX(1 + 0.04 * Math.sin(2 * Math.PI * PULSES_A_SECOND * sinceReady));
    novaPill.setScaleY(novaPill.getScaleX());
  }
}
