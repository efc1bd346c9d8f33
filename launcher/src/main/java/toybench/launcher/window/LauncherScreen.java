package toybench.launcher.window;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The first screen: a pegboard with a card for each game, and the Create area. */
final class LauncherScreen {
  private static final String NAME = "TOYBENCH";

  /** Cards are as large as lets them all stand in one row. */
  private static final double ROOM_FOR_LARGE_CARD = 622;

  private static final double ROOM_FOR_MEDIUM_CARD = 432;
  private static final double ROOM_FOR_USUAL_CARD = 324;

  /** Where they cannot, they shrink if that lets four stand in a row. */
  private static final double ROOM_FOR_FOUR_SMALL_CARDS = 950;

  private static final double ROOM_FOR_CREATE_BESIDE = 940;

  private LauncherScreen() {}

  static Region create(
      Studio studio,
      Covers covers,
      boolean has3d,
      Region create,
      Consumer<GameFront<?>> open,
      Runnable pasteLink,
      Runnable openSettings) {
    Words words = studio.words();
    List<GameFront<?>> fronts = covers.fronts();
    FlowPane cards = Widgets.styled(new FlowPane(), "cards");
    for (GameFront<?> front : fronts) {
      long best = studio.bests().value().overall(front.game().id());
      boolean playable = has3d || !front.needs3d();
      Button card =
          GameCard.create(front, covers.of(front), words, best, playable, () -> open.accept(front));
      cards.getChildren().add(Widgets.styled(card, Dialogs.FIRST_FOCUS));
    }
    // Two even rows: three cards in each while that holds them all, and then four.
    Widgets.mark(cards, "threes", fronts.size() <= 6);
    cards
        .widthProperty()
        .subscribe(width -> {
          double each = width.doubleValue() / fronts.size();
          Widgets.mark(cards, "large", each >= ROOM_FOR_LARGE_CARD);
          Widgets.mark(
              cards,
              "rows",
              width.doubleValue() >= ROOM_FOR_FOUR_SMALL_CARDS
                  && each < ROOM_FOR_FOUR_SMALL_CARDS / 4);
          Widgets.mark(
              cards,
              "small",
              each < ROOM_FOR_USUAL_CARD && width.doubleValue() >= ROOM_FOR_FOUR_SMALL_CARDS);
          Widgets.mark(cards, "medium", each >= ROOM_FOR_MEDIUM_CARD && each < ROOM_FOR_LARGE_CARD);
        });
    // The Create area stands beside the games or, in a narrow window, under them.
    BorderPane shelf = Widgets.styled(new BorderPane(cards), "game-shelf");
    BorderPane.setAlignment(create, Pos.CENTER);
    shelf
        .widthProperty()
        .map(width -> width.doubleValue() >= ROOM_FOR_CREATE_BESIDE)
        .subscribe(beside -> {
          shelf.getChildren().remove(create);
          (beside ? shelf.rightProperty() : shelf.bottomProperty()).set(create);
        });
    VBox.setVgrow(shelf, Priority.ALWAYS);
    HBox header =
        Widgets.row(
            "launcher-header",
            logo(),
            Widgets.growing(Widgets.paragraph(words.text("launcher.tagline"), "tagline")),
            Widgets.iconButton("settings", Icon.SETTINGS, words.text("settings"), openSettings));
    FlowPane bench =
        Widgets.styled(
            new FlowPane(
                Widgets.paragraph(words.text("launcher.hint"), "bench-hint"),
                Widgets.button("paste-link", Icon.LINK, words.text("link.paste"), pasteLink)),
            "bench");
    VBox page = Widgets.column("launcher", header, shelf, bench);
    page.setMinHeight(Region.USE_PREF_SIZE);
    Scroller scroller = new Scroller(page);
    scroller.setFitToHeight(true);
    scroller.setId("launcher");
    return scroller;
  }

  /** The name in alphabet blocks. */
  private static Node logo() {
    HBox logo = Widgets.row("logo");
    logo.setAccessibleText("Toybench");
    for (int i = 0; i < NAME.length(); i++) {
      Label block = Widgets.label("block", "block-" + i % 4);
      block.setText(NAME.substring(i, i + 1));
      logo.getChildren().add(block);
    }
    return logo;
  }
}
