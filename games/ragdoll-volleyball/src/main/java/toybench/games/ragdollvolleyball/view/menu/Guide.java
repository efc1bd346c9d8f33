package toybench.games.ragdollvolleyball.view.menu;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Tuning;
import toybench.games.ragdollvolleyball.view.parts.KeyHints;
import toybench.games.ragdollvolleyball.view.parts.Pictogram;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The dialog that says how to play. */
final class Guide {
  private Guide() {}

  static void open(GameHost host, Match match) {
    Words words = host.words();
    Tuning.MatchRules rules = match.tuning().match();
    CardGrid tips = new CardGrid();
    tips.show(
        List.of(
            tip(Pictogram.BALL, words.text("guide.goal", rules.points())),
            tip(Pictogram.DRAG, words.text("guide.drag")),
            tip(Pictogram.LEAP, words.text("guide.leap")),
            tip(Pictogram.SERVE, words.text("guide.serve")),
            tip(Pictogram.TOUCHES, words.text("guide.touches", rules.touches())),
            tip(Pictogram.TWO_PLAYERS, words.text("guide.two"))));
    VBox card = Widgets.column("dialog");
    card.setId("guide");
    Runnable close = () -> host.dialogs().close(card);
    // The focus starts at the top, since a small window scrolls to it.
    HBox head =
        Widgets.row(
            "guide-head",
            Widgets.growing(Widgets.paragraph(words.text("guide.title"), "heading")),
            Widgets.styled(
                Widgets.iconButton("guide-close", Icon.CLOSE, words.text("close"), close),
                Dialogs.FIRST_FOCUS));
    card.getChildren()
        .addAll(
            head,
            tips,
            KeyHints.create(host, match.rival()),
            Widgets.growing(Widgets.button("guide-done", words.text("done"), close, "primary")));
    host.dialogs().openWide(card);
  }

  private static Region tip(Pictogram sign, ObservableValue<String> text) {
    return Widgets.row("guide-tip", sign.node(), Widgets.paragraph(text));
  }
}
