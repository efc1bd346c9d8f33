package toybench.games.ragdollvolleyball.view.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.parts.Names;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** How a match ended, on a card over the net. */
public record ResultScreen(GameHost host, Match match, RunResult result) {
  public Region create(Runnable savePicture) {
    Words words = host.words();
    GameFlow flow = host.flow();
    VBox sheet = sheet();
    sheet.getChildren().add(sharing(savePicture));
    HBox waysOn =
        Widgets.row(
            "ways-on",
            Widgets.growing(
                Widgets.button(
                    "play-again",
                    Icon.RESET,
                    words.text("result.again"),
                    flow::play,
                    "primary",
                    "shout",
                    Dialogs.FIRST_FOCUS)),
            Widgets.button("home", Icon.HOME, words.text("home"), flow::home, "shout"));
    waysOn.setMinHeight(Region.USE_PREF_SIZE);
    return page("result-screen", card(new Scroller(sheet), waysOn));
  }

  /** The same for a picture, with the game's name in place of the buttons. */
  public Region poster() {
    return page("poster", new WordMark().withRibbon(host.words()), card(new Scroller(sheet())));
  }

  private static Region page(String id, Node... parts) {
    VBox page = Widgets.column("result-page", parts);
    page.setId(id);
    page.setMinSize(0, 0);
    return page;
  }

  private Region card(Node... parts) {
    VBox card = Widgets.column("result-card", verdict());
    card.getChildren().addAll(parts);
    return card;
  }

  private Label verdict() {
    Words words = host.words();
    Side winner = match.server();
    Label verdict =
        Widgets.label(
            words.following(() -> {
              if (match.outcome() == Outcome.RUNNING) {
                return words.get("result.unfinished");
              }
              return Names.isYou(winner, match.rival())
                  ? words.get("result.won")
                  : words.get("result.winner", Names.of(winner, match.rival(), words));
            }),
            "verdict",
            "shout",
            Names.team(winner));
    verdict.setId("verdict");
    return Widgets.growing(verdict);
  }

  private VBox sheet() {
    HBox score =
        Widgets.row(
            "final-score",
            name(Side.LEFT),
            points(Side.LEFT),
            points(Side.RIGHT),
            name(Side.RIGHT));
    VBox sheet = Widgets.column("result-sheet", score, stats());
    remark()
        .ifPresent(
            text -> sheet.getChildren().add(Widgets.growing(Widgets.paragraph(text, "remark"))));
    return sheet;
  }

  private Node name(Side side) {
    Words words = host.words();
    VBox name =
        Widgets.column(
            "final-name",
            Widgets.label(
                words.following(() -> Names.of(side, match.rival(), words)), "team-name", "shout"));
    if (side == Side.RIGHT && match.rival() != Rival.HUMAN) {
      name.getChildren().add(Widgets.label(words.text("opponent." + match.rival()), "soft"));
    }
    return name;
  }

  private Node points(Side side) {
    Label points = Widgets.label("points", Names.team(side));
    points.setText(Integer.toString(match.points(side)));
    points.setId("result-" + Words.keyOf(side));
    return points;
  }

  /** Two people have no score, since one could let the other win. */
  private Node stats() {
    HBox stats = Widgets.row("stats", stat("rally", "result.rally", match.longestRally()));
    if (match.rival() == Rival.HUMAN) {
      stats.getChildren().add(stat("hits", "result.hits", match.hits()));
    } else {
      Region best =
          stat("best", result.newBest() ? "result.newBest" : "result.best", result.best());
      Widgets.mark(best, "best", result.newBest());
      stats.getChildren().addAll(stat("score", "result.score", match.score()), best);
    }
    return stats;
  }

  private Region stat(String id, String nameKey, long value) {
    Words words = host.words();
    Label number = Widgets.label(words.following(() -> words.number(value)), "stat-value");
    number.setId("result-" + id);
    return Widgets.growing(
        Widgets.column("stat", number, Widgets.label(words.text(nameKey), "soft")));
  }

  /** How the match stands against a challenge, or why it does not count. */
  private Optional<ObservableValue<String>> remark() {
    Words words = host.words();
    if (result.kind() != RunKind.RANKED) {
      return Optional.of(ResultWords.unranked(words, result.kind()));
    }
    OptionalLong toBeat = Dare.scoreToBeat(host.flow(), match);
    if (toBeat.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(ResultWords.against(words, match.score(), toBeat.getAsLong()));
  }

  private Node sharing(Runnable savePicture) {
    List<Region> buttons = new ArrayList<>();
    buttons.add(share("watch", Icon.PLAY, "result.watch", host.flow()::watchAgain));
    if (match.rival() == Dare.RIVAL) {
      buttons.add(
          share("share-link", Icon.LINK, "result.challenge", host.sharing()::copyChallenge));
    }
    buttons.add(share("share-card", Icon.PICTURE, "result.picture", savePicture));
    buttons.add(share("share-video", Icon.FILM, "result.video", host.sharing()::makeVideo));
    CardGrid grid = Widgets.styled(new CardGrid(), "share-row");
    grid.show(buttons);
    return grid;
  }

  private Region share(String id, Icon icon, String key, Runnable action) {
    // A low window has room only for its icon.
    return Widgets.withTooltip(Widgets.button(id, icon, host.words().text(key), action, "quiet"));
  }
}
