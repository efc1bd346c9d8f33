package toybench.games.mousehouse.view.menu;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.games.mousehouse.view.parts.KeyHints;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The dialog that says how to play. */
final class Guide {
  private Guide() {}

  static void open(GameHost host) {
    Words words = host.words();
    CardGrid things = new CardGrid();
    things.show(
        List.of(
            thing(Emblem.CHEESE, words.text("guide.cheese")),
            thing(Emblem.TOASTER, words.text("guide.toaster")),
            thing(Emblem.TRAP, words.text("guide.trap")),
            thing(Emblem.ROLLING_PIN, words.text("guide.pin")),
            thing(Emblem.BUTTER, words.text("guide.butter")),
            thing(Emblem.CHECKPOINT, words.text("guide.checkpoint"))));
    VBox card = Widgets.column("dialog");
    card.setId("guide");
    // At the top, since a small window scrolls to the focus.
    Button close =
        Widgets.iconButton(
            "guide-close", Icon.CLOSE, words.text("close"), () -> host.dialogs().close(card));
    card.getChildren()
        .addAll(
            Widgets.row(
                "guide-head",
                Widgets.growing(Widgets.paragraph(words.text("guide.title"), "heading")),
                Widgets.styled(close, Dialogs.FIRST_FOCUS)),
            Widgets.row(
                "guide-goal",
                Emblem.GOLDEN_CHEESE.node(),
                Widgets.paragraph(words.text("guide.goal"), "strong")),
            KeyHints.create(host.controls(), words),
            things,
            Widgets.growing(
                Widgets.button(
                    "guide-done",
                    words.text("done"),
                    () -> host.dialogs().close(card),
                    "primary")));
    host.dialogs().openWide(card);
  }

  private static Region thing(Emblem emblem, ObservableValue<String> text) {
    return Widgets.row("guide-thing", emblem.node(), Widgets.paragraph(text));
  }
}
