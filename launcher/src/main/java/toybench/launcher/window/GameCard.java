package toybench.launcher.window;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.CoverPicture;
import toybench.ui.widget.Widgets;

/** A game's card in the launcher. */
final class GameCard {
  private GameCard() {}

  static Button create(
      GameFront<?> front,
      ObservableValue<@Nullable Image> cover,
      Words shared,
      long best,
      boolean playable,
      Runnable open) {
    Words words = shared.with(front.words());
    Region picture = Widgets.styled(new CoverPicture(cover), "card-picture");
    Label play = Widgets.label(words.text("play"), "card-play");
    play.setGraphic(Icon.PLAY.node());
    Label status =
        Widgets.paragraph(
            best > 0 ? words.text("launcher.best", best) : words.text("launcher.new"), "strong");
    VBox text =
        Widgets.column(
            "card-text",
            Widgets.paragraph(words.text("game.title"), "heading"),
            Widgets.paragraph(words.text("game.tagline"), "soft"),
            playable
                ? Widgets.row("card-foot", Widgets.growing(status), play)
                : Widgets.paragraph(words.text("launcher.no3d"), "strong", "refusal"));
    Button card =
        Widgets.button("game-" + front.game().id(), words.text("game.title"), open, "game-card");
    card.setGraphic(new CardFace("card-face", picture, text));
    card.setDisable(!playable);
    return card;
  }
}
