package toybench.games.monsterblock.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.monsterblock.rules.City;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.GameHost;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.game.Sharing;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Widgets;

/** The result of a round, beside what is left of the city. */
final class ResultScreen {
  private ResultScreen() {}

  static MenuPage create(
      GameHost host, Round round, RunResult result, Tripo tripo, Runnable saveScorecard) {
    Words words = host.words();
    Venue venue = new Venue(host, round);
    HBox header =
        Widgets.row(
            "page-header",
            Widgets.button("home", Icon.HOME, words.text("home"), host.flow()::home, "quiet"),
            Widgets.spacer(),
            Widgets.button(
                "watch", Icon.PLAY, words.text("result.watch"), host.flow()::watchAgain, "quiet"));
    Label score = Widgets.label(words.following(() -> words.number(round.score())), "final-score");
    score.setId("final-score");
    Button again =
        Widgets.button(
            "play-again",
            Icon.RESET,
            words.text("result.again"),
            host.flow()::play,
            "primary",
            Dialogs.FIRST_FOCUS);
    String ending = round.outcome() == Outcome.WON ? "result.cleared" : "result.timeUp";
    VBox panel =
        Widgets.column(
            "menu-panel",
            Widgets.paragraph(venue.text(ending), "eyebrow"),
            Widgets.paragraph(words.text(Rank.of(round).key()), "rank"),
            Widgets.row("score-row", score, standing(result, words)),
            stats(round, words),
            new EvenButtons(again, tripo.createButton(Tripo.Place.RESULT_CREATE)),
            shareRow(venue, saveScorecard));
    Venue.scoreToBeat(host.flow())
        .ifPresent(toBeat -> panel.getChildren().set(0, verdict(round.score(), toBeat, words)));
    return Pages.create("result-screen", header, panel, new Region());
  }

  private static Node shareRow(Venue venue, Runnable saveScorecard) {
    Words words = venue.host().words();
    Sharing sharing = venue.host().sharing();
    HBox row =
        Widgets.row(
            "share-row",
            share("share-card", Icon.PICTURE, words.text("result.scorecard"), saveScorecard),
            share("share-video", Icon.FILM, words.text("result.video"), sharing::makeVideo));
    // A link holds a block's number, and would open something else than a city.
    if (!venue.isCity()) {
      row.getChildren()
          .addFirst(
              share(
                  "share-link", Icon.LINK, words.text("result.challenge"), sharing::copyChallenge));
    }
    return row;
  }

  private static Node share(String id, Icon icon, ObservableValue<String> text, Runnable action) {
    return Widgets.growing(Widgets.button(id, icon, text, action, "quiet"));
  }

  private static Node verdict(long score, long toBeat, Words words) {
    Label verdict = Widgets.paragraph(ResultWords.against(words, score, toBeat), "eyebrow");
    verdict.setId("verdict");
    return verdict;
  }

  private static Node standing(RunResult result, Words words) {
    if (result.kind() != RunKind.RANKED) {
      return Widgets.paragraph(ResultWords.unranked(words, result.kind()), "standing");
    }
    if (result.newBest()) {
      return Widgets.paragraph(words.text("result.newBest"), "standing", "new-best");
    }
    return Widgets.paragraph(
        words.text(result.best() > 0 ? "title.best" : "title.noBest", result.best()), "standing");
  }

  static Node stats(Round round, Words words) {
    City city = round.city();
    HBox stats =
        Widgets.row(
            "stats",
            stat(city.flattened() + "/" + city.buildings().size(), words.text("result.buildings")),
            stat(String.valueOf(round.combo().best()), words.text("result.combo")));
    if (round.timeBonus() > 0) {
      stats
          .getChildren()
          .add(stat("+" + words.number(round.timeBonus()), words.text("result.bonus")));
    }
    return stats;
  }

  private static Node stat(String value, ObservableValue<String> name) {
    Label number = Widgets.label("stat-value");
    number.setText(value);
    return Widgets.growing(Widgets.column("stat", number, Widgets.label(name, "soft")));
  }
}
