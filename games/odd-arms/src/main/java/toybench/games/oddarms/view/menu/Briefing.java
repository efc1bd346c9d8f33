package toybench.games.oddarms.view.menu;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.game.GameFlow;
import toybench.ui.game.RunKind;
import toybench.ui.hud.ControlHints;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Widgets;

/** The last step: the chosen loadout, and how to play. */
final class Briefing {
  private final Menus menus;
  private final Words words;
  private final CardGrid lineup = Widgets.styled(new CardGrid(), "lineup");
  private final Label goal = Widgets.paragraph("description");
  private final Label best = Widgets.paragraph("standing");
  private final VBox node;

  Briefing(Menus menus) {
    this.menus = menus;
    words = menus.words();
    best.setId("best");
    node =
        Widgets.column(
            "briefing",
            lineup,
            goal,
            Widgets.paragraph(words.text("ready.how")),
            ControlHints.create(menus.host().controls(), words, List.of(Action.DASH, Action.NOVA)),
            best,
            Widgets.paragraph(words.text("ready.turn"), "soft"));
  }

  Region node() {
    return node;
  }

  void show(Fight fight) {
    lineup.show(Slot.of(fight.loadout()).stream().map(slot -> toy(fight, slot)).toList());
    goal.textProperty().bind(words.text("ready.goal", fight.tuning().run().seconds()));
    best.textProperty().bind(target(menus.host().flow()));
  }

  private Region toy(Fight fight, Slot slot) {
    Label name = Widgets.paragraph(Texts.name(words, fight.specs(), slot), "strong");
    return Widgets.column("lineup-toy", menus.portraits().of(slot), name);
  }

  private ObservableValue<String> target(GameFlow flow) {
    if (flow.scoreToBeat().isPresent()) {
      return words.text("ready.challenge", flow.scoreToBeat().getAsLong());
    }
    if (flow.kind() == RunKind.TUNED) {
      return words.text("run.tuned");
    }
    return flow.best() > 0 ? words.text("best.kills", flow.best()) : words.text("best.none");
  }
}
