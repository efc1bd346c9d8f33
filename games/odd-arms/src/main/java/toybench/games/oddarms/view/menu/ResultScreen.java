package toybench.games.oddarms.view.menu;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.oddarms.rules.Fight;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.ResultWords;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** How a fight ended, and the ways on from there. */
public final class ResultScreen {
  private ResultScreen() {}

  public static Page create(Menus menus, Fight fight, RunResult result) {
    GameHost host = menus.host();
    Words words = menus.words();
    String ending = fight.outcome() == Outcome.WON ? "won" : "lost";
    Label verdict = Widgets.paragraph(words.text("result." + ending), "display", "verdict");
    verdict.setId("verdict");
    VBox content =
        Widgets.column(
            "page-content",
            Widgets.paragraph(words.text("result." + ending + "Eyebrow"), "eyebrow"),
            verdict,
            Widgets.row(
                "stats",
                stat("kills", words.number(fight.kills()), words),
                stat("streak", words.number(fight.streak().best()), words),
                stat("time", Clock.of((long) fight.seconds()), words)),
            standing(host, fight, result),
            Widgets.row(
                "share-row",
                share("watch", Icon.PLAY, words.text("result.watch"), host.flow()::watchAgain),
                share(
                    "share-link",
                    Icon.LINK,
                    words.text("result.challenge"),
                    host.sharing()::copyChallenge),
                share(
                    "share-video",
                    Icon.FILM,
                    words.text("result.video"),
                    host.sharing()::makeVideo)));
    Button again =
        Widgets.button(
            "run-it-back",
            Icon.RESET,
            words.text("result.again"),
            () -> runItBack(host.flow()),
            "primary",
            Dialogs.FIRST_FOCUS);
    Button change =
        Widgets.button(
            "change-loadout", words.text("result.change"), () -> changeLoadout(host.flow()));
    return new Page(
        "result-screen",
        menus.header(),
        content,
        Widgets.column("page-buttons", new EvenButtons(again, change)),
        menus.yours().panel(() -> menus.targets(fight)),
        new Region());
  }

  private static void runItBack(GameFlow flow) {
    moveOn(flow);
    flow.play();
  }

  private static void changeLoadout(GameFlow flow) {
    moveOn(flow);
    flow.home();
  }

  /** The next fight has other spawns and cards, unless there is a challenge to beat on these. */
  private static void moveOn(GameFlow flow) {
    if (flow.scoreToBeat().isEmpty()) {
      long seed = flow.setup().seed();
      flow.choose(flow.setup().withSeed(seed == RunSetup.MAX_SEED ? 1 : seed + 1));
    }
  }

  private static Node stat(String name, String value, Words words) {
    Label number = Widgets.label("stat-value");
    number.setId("result-" + name);
    number.setText(value);
    return Widgets.growing(
        Widgets.column("stat", number, Widgets.paragraph(words.text("result." + name), "soft")));
  }

  private static Node standing(GameHost host, Fight fight, RunResult result) {
    Words words = host.words();
    OptionalLong toBeat = host.flow().scoreToBeat();
    if (result.kind() != RunKind.RANKED) {
      return Widgets.paragraph(ResultWords.unranked(words, result.kind()), "standing");
    }
    if (toBeat.isPresent()) {
      String key = fight.kills() > toBeat.getAsLong() ? "result.beaten" : "result.notBeaten";
      return Widgets.paragraph(words.text(key, toBeat.getAsLong()), "standing");
    }
    if (result.newBest()) {
      return Widgets.paragraph(words.text("result.newBest"), "standing", "new-best");
    }
    return Widgets.paragraph(
        words.text(result.best() > 0 ? "best.kills" : "best.none", result.best()), "standing");
  }

  private static Node share(String id, Icon icon, ObservableValue<String> text, Runnable action) {
    return Widgets.growing(Widgets.button(id, icon, text, action, "quiet"));
  }
}
