package toybench.games.bisonlaunch.view.menu;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The title, over the ring. Play and Shop lie under the thumbs. */
public final class TitleScreen {
  private final GameHost host;
  private final WordMark mark = new WordMark();
  private final Label best = Widgets.label("amount");
  private final Label coins = Widgets.label("amount");
  private final Label note = Widgets.paragraph("hint");
  private final Button lastRun;
  private final VBox page;

  public TitleScreen(GameHost host, Runnable openShop) {
    this.host = host;
    Words words = host.words();
    GameFlow flow = host.flow();
    best.setId("title-best");
    coins.setId("title-coins");
    note.setId("title-note");
    lastRun = Widgets.iconButton("last-run", Icon.FILM, words.text("lastRun"), flow::watchLastRun);
    Button play =
        Widgets.button(
            "play",
            Icon.PLAY,
            words.text("play"),
            flow::play,
            "big",
            "poster-type",
            "primary",
            Dialogs.FIRST_FOCUS);
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.iconButton("all-games", Icon.BACK, words.text("allGames"), flow::leave),
            Widgets.spacer(),
            lastRun,
            Widgets.iconButton(
                "full-screen",
                Icon.FIT,
                words.text("title.fullScreen"),
                () -> toggleFullScreen(play)),
            Widgets.iconButton(
                "settings", Icon.SETTINGS, words.text("settings"), host::openSettings));
    Button shop = Widgets.button("shop", words.text("shop"), openShop, "big", "poster-type");
    shop.setGraphic(Emblem.SWEET.node());
    VBox standing =
        Widgets.column(
            "standing",
            Widgets.styled(Widgets.row("purse", Emblem.TROPHY.node(), best), "tag"),
            Widgets.styled(Widgets.row("purse", Emblem.COIN.node(), coins), "tag"),
            note);
    Region bill = mark.withWrapper(words);
    bill.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    standing.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);

    StackPane middle = Widgets.styled(new StackPane(bill, standing), "title-middle");
    middle.setMinSize(0, 0);
    // An upright window has the name at its top, and the ring at its left.
    middle
        .layoutBoundsProperty()
        .subscribe(room ->
            StackPane.setAlignment(
                standing, room.getHeight() > room.getWidth() ? Pos.BOTTOM_RIGHT : Pos.TOP_LEFT));
    middle.setMouseTransparent(true);
    VBox.setVgrow(middle, Priority.ALWAYS);
    page =
        Widgets.column(
            "title-screen",
            header,
            middle,
            Widgets.row("title-foot", shop, Widgets.spacer(), play));
    page.setId("title-screen");
    page.setMinSize(0, 0);
  }

  public Region node() {
    return page;
  }

  public void show(Flight flight, Stakes stakes) {
    Words words = host.words();
    best.textProperty().bind(words.text("metres", stakes.saved().best()));
    coins.textProperty().bind(words.text("number", stakes.saved().coins()));
    RunKind kind = host.flow().kind();
    Optional<ObservableValue<String>> remark =
        stakes.scoreToBeat().isPresent()
            ? Optional.of(words.text("title.challenge", stakes.scoreToBeat().getAsLong()))
            : Stakes.whyUnpaid(kind, flight).map(key -> words.text(key));
    remark.ifPresent(note.textProperty()::bind);
    Widgets.show(note, remark.isPresent());
    Widgets.show(lastRun, host.flow().hasLastRun());
  }

  public void advance(double seconds) {
    mark.advance(seconds, host.comfort().reducedMotion());
  }

  /** The next press of the game's one button is meant to play, not to undo this. */
  private void toggleFullScreen(Button play) {
    host.toggleFullScreen();
    play.requestFocus();
  }
}
