package toybench.games.oddarms.view.hud;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.hud.Meter;
import toybench.ui.hud.Readout;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The hero's health, with the streak under it. */
final class Vitals {
  private static final double LOW_HEALTH = 0.3;

  private final Words words;
  private final Portraits portraits;
  private final StackPane face = Widgets.styled(new StackPane(), "hero-face");
  private final Label name = Widgets.paragraph("hero-name");
  private final Readout hp = new Readout("hud-hp", String::valueOf, 0.25);
  private final Readout maxHp = new Readout("hud-max-hp", most -> "/ " + most, 0);
  private final Meter health = Widgets.styled(new Meter(), "health");
  private final Readout streak = new Readout("hud-streak", length -> "×" + length, 0.2);
  private final BooleanProperty frenzied = new SimpleBooleanProperty();
  private final Meter frenzy = new Meter();
  private final HBox healthPanel;
  private final VBox streakPanel;
  private final VBox node;

  Vitals(Words words, Portraits portraits) {
    this.words = words;
    this.portraits = portraits;
    HBox figures = Widgets.row("hp-figures", Icon.HEART.node(), hp.node(), maxHp.node());
    healthPanel =
        Widgets.styled(
            Widgets.row(
                "health-panel",
                face,
                Widgets.growing(Widgets.column("health-column", name, figures, health))),
            "panel");
    Label label =
        Widgets.label(
            words.following(
                () -> words.get(frenzied.get() ? "hud.frenzy" : "hud.streak"), frenzied),
            "strong");
    streakPanel =
        Widgets.styled(
            Widgets.column(
                "streak",
                Widgets.row("streak-row", label, Widgets.spacer(), streak.node()),
                frenzy),
            "panel");
    node = Widgets.column("vitals", healthPanel, streakPanel);
    node.setId("hud-vitals");
  }

  Region node() {
    return node;
  }

  void show(Fight fight) {
    Slot hero = Slot.hero(fight.hero().id());
    face.getChildren().setAll(portraits.of(hero));
    name.textProperty().bind(Texts.name(words, fight.specs(), hero));
  }

  void draw(Fight fight, double seconds, boolean still) {
    Hero hero = fight.hero();
    hp.show((long) Math.ceil(hero.hp()), seconds, still);
    maxHp.show((long) Math.ceil(hero.maxHp()), seconds, still);
    health.show(hero.hp() / hero.maxHp());
    Widgets.mark(healthPanel, "danger", hero.hp() <= LOW_HEALTH * hero.maxHp());
    streak.show(fight.streak().length(), seconds, still);
    frenzy.show(fight.streak().meter());
    frenzied.set(fight.streak().frenzied());
    Widgets.mark(streakPanel, "frenzy", frenzied.get());
  }
}
