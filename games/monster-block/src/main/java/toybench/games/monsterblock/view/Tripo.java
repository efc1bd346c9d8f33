package toybench.games.monsterblock.view;

import java.net.URI;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The sponsor's links. They open a web page, and nothing more: no service is ever called. */
final class Tripo {
  private static final String ADDRESS =
      "https://www.tripo3d.ai/?utm_source=monster_block&utm_medium=referral"
          + "&utm_campaign=monster_block_game&utm_content=";
  private static final int PORTRAITS_ON_CARD = 3;

  /** Where a link is. */
  enum Place {
    HEADER_LOGO,
    HERO_CREATE,
    PAUSE_CREATE,
    RESULT_CREATE,
    FOOTER_LOGO;

    URI address() {
      return URI.create(ADDRESS + Words.keyOf(this));
    }
  }

  /** A usage event. It is a click and no more: never a sign-up or a sale. */
  record TripoClick(String place) {}

  private final GameHost host;
  private final Portraits portraits;

  Tripo(GameHost host, Portraits portraits) {
    this.host = host;
    this.portraits = portraits;
  }

  Button wordMark(Place place) {
    return Widgets.button(
        id(place), host.words().text("tripo.mark"), () -> open(place), "word-mark");
  }

  Button createButton(Place place) {
    Button button =
        Widgets.button(
            id(place),
            Icon.EXTERNAL,
            host.words().text("tripo.create"),
            () -> open(place),
            "tripo");
    button.setContentDisplay(ContentDisplay.RIGHT);
    return Widgets.growing(button);
  }

  Node pauseCard() {
    HBox faces = Widgets.row("tripo-faces");
    portraits.monsters().stream()
        .limit(PORTRAITS_ON_CARD)
        .map(portraits::of)
        .forEach(faces.getChildren()::add);
    return Widgets.column(
        "tripo-card",
        faces,
        Widgets.paragraph(host.words().text("tripo.pitch")),
        createButton(Place.PAUSE_CREATE));
  }

  private void open(Place place) {
    host.note(new TripoClick(Words.keyOf(place)));
    host.openWebPage(place.address());
  }

  private static String id(Place place) {
    return "tripo-" + Words.keyOf(place);
  }
}
