package toybench.games.bisonlaunch.view.menu;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.games.bisonlaunch.progress.Offer;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.view.parts.Clearing;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.three.Easing;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The shop, under the result of a flight if it follows one. */
public final class ShopScreen extends Region {
  private static final double MARGIN = 6;
  private static final double ENTRY_SECONDS = 0.35;
  private static final double ENTRY_DISTANCE = 60;

  /** The share of the width that he needs, to be seen between the shelves. */
  private static final double LEAST_AISLE = 0.2;

  /** What the shop needs of the rest of the game. */
  public interface Till {
    /** What is on the shelves for a player. */
    List<Offer> offers(Progress progress);

    /** As it is on disk now. */
    Progress progress();

    /** Takes an offer if it still stands, and says whether it did. */
    boolean buy(Offer offer);

    /** Some of the coins won have just been counted. */
    void counted();
  }

  private final GameHost host;
  private final Till till;
  private final Scoreboard scoreboard;
  private final Region header;
  private final Shelves shelves = new Shelves();
  private final Scroller scroller = new Scroller(shelves);
  private final Button again;
  private List<UpgradeCard> cards = List.of();
  private @Nullable Clearing clearing;
  private double age;

  /** Without a landing it is the title's shop, and {@code back} leads there. */
  public ShopScreen(GameHost host, Till till, @Nullable Landing landing, Runnable back) {
    this.host = host;
    this.till = till;
    Words words = host.words();
    setId(landing == null ? "shop-screen" : "result-screen");
    setMinSize(0, 0);
    scoreboard = new Scoreboard(words, landing);
    header = header(landing, back);
    boolean flown = landing != null && landing.kind() != RunKind.REPLAY;
    again =
        Widgets.button(
            "play-again",
            flown ? Icon.RESET : Icon.PLAY,
            words.text(flown ? "result.again" : "play"),
            host.flow()::play,
            "big",
            "poster-type",
            "primary",
            Dialogs.FIRST_FOCUS);
    getChildren().addAll(header, scroller, scoreboard.node());
    restock();
    advance(0);
  }

  /** Fills the shelves afresh, as when the content has changed. */
  public void restock() {
    Progress progress = till.progress();
    cards =
        till.offers(progress).stream()
            .map(offer -> new UpgradeCard(host.words(), offer, this::buy))
            .toList();
    shelves.show(Stream.concat(cards.stream().map(UpgradeCard::node), Stream.of(again)).toList());
    show(progress);
  }

  /** The room between the sign and the shelves, where there is none for him lower down. */
  public @Nullable Clearing clearing() {
    return clearing;
  }

  public void advance(double seconds) {
    boolean still = host.comfort().reducedMotion();
    age += seconds;
    double entered = Easing.out(age / ENTRY_SECONDS);
    double offset = still ? 0 : ENTRY_DISTANCE * (1 - entered);
    setOpacity(entered);
    scroller.setTranslateY(offset);
    scoreboard.node().setTranslateY(-offset);
    if (scoreboard.advance(seconds, still)) {
      till.counted();
    }
    cards.forEach(card -> card.advance(seconds, still));
  }

  /** The sign hangs between the header's buttons, or under them where they leave it no room. */
  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double headerHeight = header.prefHeight(width);
    header.resizeRelocate(0, 0, width, headerHeight);
    Region sign = scoreboard.node();
    double signWidth = Math.min(width - 2 * MARGIN, sign.prefWidth(-1));
    double signTop = signWidth + header.minWidth(-1) <= width ? MARGIN : headerHeight + MARGIN;
    double signHeight = sign.prefHeight(signWidth);
    sign.resizeRelocate(Math.floor((width - signWidth) / 2), signTop, signWidth, signHeight);
    double shelvesHeight =
        Math.min(scroller.prefHeight(width), Math.max(0, getHeight() - signTop - signHeight));
    scroller.resizeRelocate(0, getHeight() - shelvesHeight, width, shelvesHeight);
    double open = getHeight() - shelvesHeight - signTop - signHeight;
    clearing =
        open > 0 && shelves.aisle(width) < LEAST_AISLE * width
            ? new Clearing((shelvesHeight + open / 2) / getHeight(), open / getHeight())
            : null;
  }

  private Region header(@Nullable Landing landing, Runnable back) {
    Words words = host.words();
    HBox row =
        Widgets.row(
            "page-header",
            Widgets.iconButton(
                "home", landing == null ? Icon.BACK : Icon.HOME, words.text("home"), back));
    if (landing != null) {
      Button link =
          Widgets.iconButton(
              "share-link",
              Icon.LINK,
              words.text("result.challenge"),
              host.sharing()::copyChallenge);
      // A link names no level, so it opens the endless track.
      link.setVisible(Stakes.onEndlessTrack(landing.flight()));
      row.getChildren()
          .addAll(
              Widgets.iconButton(
                  "watch", Icon.EYE, words.text("result.watch"), host.flow()::watchAgain),
              Widgets.spacer(),
              link,
              Widgets.iconButton(
                  "share-video", Icon.FILM, words.text("result.video"), host.sharing()::makeVideo));
    }
    return row;
  }

  private void buy(UpgradeCard card) {
    card.answer(till.buy(card.offer()));
    show(till.progress());
  }

  private void show(Progress progress) {
    scoreboard.show(progress);
    List<Offer> offers = till.offers(progress);
    for (int index = 0; index < cards.size(); index++) {
      cards.get(index).show(offers.get(index), progress.coins());
    }
  }
}
