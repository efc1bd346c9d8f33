package toybench.games.oddarms.view.hud;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Card;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Levels;
import toybench.games.oddarms.rules.Weapon;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSpec;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.game.GameHost;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Widgets;

/** The cards of a level-up. The fight goes on behind them. */
final class CardTray {
  private static final double RISE_SECONDS = 0.25;
  private static final double RISE_PIXELS = 40;

  private final GameHost host;
  private final Words words;
  private final ControlNames keys;
  private final Portraits portraits;
  private final IntegerProperty waiting = new SimpleIntegerProperty();
  private final CardGrid row = new CardGrid();
  private final VBox node;
  private List<Card> shown = List.of();
  private int shownPicks;
  private double age;

  CardTray(GameHost host, ControlNames keys, Portraits portraits) {
    this.host = host;
    this.keys = keys;
    this.portraits = portraits;
    words = host.words();
    Label title =
        Widgets.label(
            words.following(
                () ->
                    waiting.get() > 1
                        ? words.get("cards.queued", waiting.get())
                        : words.get("cards.title"),
                waiting),
            "pill",
            "cards-title");
    title.setId("cards-title");
    node = Widgets.column("card-tray", title, row);
    node.setId("hud-cards");
    node.setVisible(false);
    node.setPickOnBounds(false);
  }

  Region node() {
    return node;
  }

  void draw(Fight fight, double seconds, boolean still) {
    Levels levels = fight.levels();
    List<Card> offer = fight.outcome() == Outcome.RUNNING ? levels.offer() : List.of();
    int picks = levels.level() - levels.waiting();
    if (!offer.equals(shown) || picks != shownPicks) {
      shown = offer;
      shownPicks = picks;
      // With no time passing, it would never rise.
      age = seconds == 0 ? RISE_SECONDS : 0;
      deal(fight);
    }
    age += seconds;
    waiting.set(levels.waiting());
    double toGo = still ? 0 : Math.max(0, 1 - age / RISE_SECONDS);
    node.setTranslateY(RISE_PIXELS * toGo * toGo * toGo);
  }

  private void deal(Fight fight) {
    row.show(
        IntStream.range(0, shown.size())
            .mapToObj(i -> card(fight, shown.get(i), Action.PICKS.get(i)))
            .toList());
    node.setVisible(!shown.isEmpty());
  }

  private Region card(Fight fight, Card card, Action action) {
    Slot pictured;
    SortedMap<String, String> name;
    SortedMap<String, String> effect;
    switch (card) {
      case Card.OrbitWeapon(String id) -> {
        WeaponSpec weapon = fight.specs().weapon(id);
        pictured = Slot.weapon(id);
        name = weapon.name();
        effect = weapon.pitch() == null ? Collections.emptySortedMap() : weapon.pitch().style();
      }
      case Card.Upgrade(String id) -> {
        UpgradeSpec upgrade = fight.specs().upgrade(id);
        Weapon gainer =
            upgrade.weapon() == null ? null : fight.arsenal().in(upgrade.weapon().slot());
        pictured = gainer == null ? Slot.hero(fight.hero().id()) : Slot.weapon(gainer.id());
        name = upgrade.name();
        effect = upgrade.description();
      }
    }
    Label title = Widgets.paragraph(Texts.translated(words, name, card.id()), "card-name");
    // A phone on its side has room only for this small picture over the name.
    title.setGraphic(portraits.of(pictured));
    Label said = Widgets.paragraph(Texts.translated(words, effect, ""), "card-effect");
    VBox badge =
        Widgets.column(
            "card-badge", portraits.of(pictured), Widgets.label(keys.of(action), "key-cap"));
    HBox face =
        Widgets.row(
            "upgrade-card", badge, Widgets.growing(Widgets.column("card-words", title, said)));
    face.setId("card-" + Words.keyOf(action));
    face.setAccessibleRole(AccessibleRole.BUTTON);
    face.accessibleTextProperty().bind(title.textProperty());
    pressOnTouch(face, action);
    return face;
  }

  /** Only the first finger arrives as a mouse, and that one is often on the stick. */
  private void pressOnTouch(Node card, Action action) {
    card.setOnTouchPressed(_ -> tap(card, action));
    card.setOnMousePressed(mouse -> {
      if (!mouse.isSynthesized()) {
        tap(card, action);
      }
    });
  }

  private void tap(Node card, Action action) {
    Controls controls = host.controls();
    controls.press(controls.device().get(), card, action);
    controls.release(card);
  }
}
