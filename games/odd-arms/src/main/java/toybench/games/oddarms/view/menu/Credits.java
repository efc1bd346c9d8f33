package toybench.games.oddarms.view.menu;

import java.net.URI;
import javafx.scene.layout.Region;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The line that credits the game's concept. */
final class Credits {
  private static final URI AUTHOR = URI.create("https://x.com/lumina__team");
  private static final URI ORIGINAL = URI.create("https://odd-arms.tripo.page/");

  private Credits() {}

  static Region create(GameHost host) {
    Words words = host.words();
    return Widgets.row(
        "credits",
        Widgets.button(
            "credit-author", words.text("credit.concept"), () -> host.openWebPage(AUTHOR), "link"),
        Widgets.button(
            "credit-original",
            words.text("credit.original"),
            () -> host.openWebPage(ORIGINAL),
            "link"));
  }
}
