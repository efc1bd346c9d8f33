package toybench.games.mousehouse.view.menu;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.mousehouse.progress.Best;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.view.parts.Climb;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/**
 * How a race ended, beside the room.
 *
 * @param courses the ids of all, in order
 * @param before the course's bests as they were before this race
 * @param scoreToBeat that of a challenge on this course
 */
public record ResultScreen(
    GameHost host,
    Race race,
    RunResult result,
    List<String> courses,
    Optional<Best> before,
    OptionalLong scoreToBeat) {
  private static final MenuPage.Plan PLAN = new MenuPage.Plan(520, 0.12);

  public MenuPage create(Runnable savePicture) {
    Words words = host.words();
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.button("home", Icon.HOME, words.text("home"), host.flow()::home),
            Widgets.spacer(),
            Widgets.button(
                "watch", Icon.FILM, words.text("result.watch"), host.flow()::watchAgain));
    VBox sheet = sheet();
    sheet.getChildren().add(sharing(savePicture));
    Node card = card(new Scroller(sheet), Widgets.column("ways-on", waysOn()));
    return new MenuPage(
        "result-screen", header, Widgets.column("menu-panel", card), new Region(), PLAN);
  }

  /** The same for a picture, with the game's name in place of the buttons. */
  public MenuPage poster() {
    VBox panel =
        Widgets.column(
            "menu-panel", new WordMark().withRibbon(host.words()), card(new Scroller(sheet())));
    return new MenuPage("poster", new Region(), panel, new Region(), PLAN);
  }

  private VBox sheet() {
    VBox sheet =
        Widgets.column("result-sheet", heading(), stats(), Standings.create(race, host.words()));
    remark().ifPresent(text -> sheet.getChildren().add(Widgets.paragraph(text, "remark")));
    return sheet;
  }

  private Node card(Node... parts) {
    VBox card = Widgets.column("result-card", parts);
    Widgets.mark(card, "lost", !won());
    return card;
  }

  private boolean won() {
    return race.outcome() == Outcome.WON;
  }

  private Node heading() {
    Words words = host.words();
    String key =
        switch (race.outcome()) {
          case WON -> race.place() == 1 ? "result.first" : "result.won";
          case LOST -> "result.lost";
          default -> "result.unfinished";
        };
    Label verdict = Widgets.paragraph(words.text(key), "verdict");
    verdict.setId("verdict");
    Label where =
        Widgets.paragraph(
            words.following(() ->
                words.choose(race.course().spec().name(), race.level())
                    + " · "
                    + words.get("mode." + Words.keyOf(race.mode()))),
            "where");
    return Widgets.row(
        "result-head",
        (won() ? Emblem.GOLDEN_CHEESE : Emblem.TRAP).node(),
        Widgets.column("result-title", verdict, where));
  }

  private Node stats() {
    Words words = host.words();
    boolean counts = won() && result.kind() == RunKind.RANKED;
    Best now = Best.of(race);
    long climbed = Math.round(100 * Climb.shareOf(race.mouse(), race.course()));
    CardGrid stats = new CardGrid();
    stats.show(
        List.of(
            won()
                ? stat(
                    "place",
                    "gauge.place",
                    () -> words.get("place", now.place()),
                    counts && before.map(old -> now.place() < old.place()).orElse(true))
                : stat("climbed", "gauge.height", () -> climbed + "%", false),
            stat(
                "time",
                "time",
                () -> Clock.ofHundredths(now.seconds()),
                counts && before.map(old -> now.seconds() < old.seconds()).orElse(true)),
            stat(
                "cheese",
                "cheese",
                () -> now.cheese() + "/" + race.course().cheeses().size(),
                counts && now.cheese() > before.map(Best::cheese).orElse(0)),
            stat("score", "score", () -> words.number(race.score()), result.newBest())));
    return stats;
  }

  private Region stat(String id, String nameKey, Supplier<String> value, boolean newBest) {
    Words words = host.words();
    Label number = Widgets.label(words.following(value), "stat-value");
    number.setId("result-" + id);
    VBox stat = Widgets.column("stat", Widgets.label(words.text(nameKey), "soft"), number);
    if (newBest) {
      Label badge = Widgets.label(words.text("result.newBest"), "new-best");
      badge.setId("new-best-" + id);
      stat.getChildren().add(badge);
    }
    Widgets.mark(stat, "best", newBest);
    return stat;
  }

  /** How the race stands against a challenge or the best time, or why it does not count. */
  private Optional<ObservableValue<String>> remark() {
    Words words = host.words();
    if (result.kind() != RunKind.RANKED) {
      return Optional.of(ResultWords.unranked(words, result.kind()));
    }
    if (scoreToBeat.isPresent()) {
      return Optional.of(ResultWords.against(words, race.score(), scoreToBeat.getAsLong()));
    }
    return before
        .filter(best -> !won() || best.seconds() <= race.seconds())
        .map(best -> words.text("result.best", Clock.ofHundredths(best.seconds())));
  }

  private Node sharing(Runnable savePicture) {
    Words words = host.words();
    HBox row = Widgets.row("share-row");
    // A link names no course, so it opens the first.
    if (courses.indexOf(race.level()) == 0) {
      row.getChildren()
          .add(
              share(
                  "share-link",
                  Icon.LINK,
                  words.text("result.challenge"),
                  host.sharing()::copyChallenge));
    }
    row.getChildren()
        .addAll(
            share("share-card", Icon.PICTURE, words.text("result.picture"), savePicture),
            share("share-video", Icon.FILM, words.text("result.video"), host.sharing()::makeVideo));
    return row;
  }

  private static Node share(String id, Icon icon, ObservableValue<String> text, Runnable action) {
    return Widgets.growing(Widgets.button(id, icon, text, action, "quiet"));
  }

  /** The next course is urged only on a player who has beaten every ghost. */
  private Node waysOn() {
    Words words = host.words();
    GameFlow flow = host.flow();
    Button again = Widgets.button("play-again", Icon.RESET, words.text("result.again"), flow::play);
    // A replay's courses may not be the watcher's.
    if (courses.size() < 2 || result.kind() == RunKind.REPLAY) {
      return new EvenButtons(Widgets.styled(again, "primary", Dialogs.FIRST_FOCUS));
    }
    String following = courses.get((courses.indexOf(race.level()) + 1) % courses.size());
    Button next =
        Widgets.button(
            "next-course",
            Icon.NEXT,
            words.text("result.next"),
            () -> {
              flow.choose(flow.setup().withLevel(following));
              flow.play();
            });
    Widgets.styled(won() && race.place() == 1 ? next : again, "primary", Dialogs.FIRST_FOCUS);
    return new EvenButtons(again, next);
  }
}
