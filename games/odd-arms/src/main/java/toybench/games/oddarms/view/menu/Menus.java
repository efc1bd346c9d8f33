package toybench.games.oddarms.view.menu;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.custom.MakeItYours;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Switches;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** What the menus are made with, and the parts that several of them have. */
public record Menus(GameHost host, Portraits portraits, Switches switches, MakeItYours yours) {

  /** The hero and the weapons that a fight can hold, as things whose look an import can replace. */
  public List<MakeItYours.Target> targets(Fight fight) {
    List<Slot> slots = new ArrayList<>(Slot.of(fight.loadout()));
    fight.specs().orbitWeapons().forEach(id -> slots.add(Slot.weapon(id)));
    return slots.stream()
        .map(slot -> new MakeItYours.Target(slot, Texts.name(words(), fight.specs(), slot)))
        .toList();
  }

  /** The model switch, and the invitation to make your own. */
  public Node pauseCard(Fight fight) {
    HBox switchRow =
        Widgets.row(
            "pause-switches",
            switches.modelSet("pause-set"),
            Widgets.spacer(),
            switches.sound("pause-sound"));
    return Widgets.column("pause-card", switchRow, yours.panel(() -> targets(fight)));
  }

  Words words() {
    return host.words();
  }

  /** The way out and the game's name, then any further buttons and the switches. */
  Region header(Node... buttons) {
    Words words = words();
    Label logo = Widgets.label("odd-logo");
    logo.setText("ODD ARMS");
    HBox header =
        Widgets.row(
            "odd-header",
            Widgets.button(
                "all-games", Icon.BACK, words.text("allGames"), host.flow()::leave, "all-games"),
            logo,
            Widgets.label(words.text("title.slogan"), "odd-slogan"),
            Widgets.spacer());
    header.getChildren().addAll(buttons);
    header
        .getChildren()
        .addAll(
            switches.modelSet("set"),
            switches.language(),
            switches.sound("sound"),
            switches.settings("settings"));
    return header;
  }
}
