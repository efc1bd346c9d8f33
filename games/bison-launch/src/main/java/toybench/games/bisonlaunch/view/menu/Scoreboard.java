package toybench.games.bisonlaunch.view.menu;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.ui.hud.Readout;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The sign over the shop: the player's coins and best, and after a flight what that came to. */
final class Scoreboard {
  private static final double COUNT_SECONDS = 0.8;
  private static final int COUNT_STEPS = 12;

  private final Words words;
  private final Readout won;
  private final Readout coins;
  private final Label best = Widgets.label("result-best");
  private final long paid;
  private final boolean newBest;
  private final VBox root;
  private long saved;
  private double age;

  Scoreboard(Words words, @Nullable Landing landing) {
    this.words = words;
    paid = landing == null ? 0 : landing.paid();
    newBest = landing != null && landing.newBest();
    won = new Readout("result-coins", count -> "+" + words.number(count), 0.15);
    coins = new Readout("shop-coins", words::number, 0.2);
    best.setId("result-best");
    Label headline =
        landing == null
            ? Widgets.label(words.text("shop.heading"), "shop-heading", "poster-type")
            : Widgets.label(words.text("number", landing.flight().score()), "result-distance");
    headline.setId(landing == null ? "shop-heading" : "result-distance");
    VBox money =
        Widgets.column(
            "money", Widgets.styled(Widgets.row("purse", Emblem.COIN.node(), coins.node()), "tag"));
    HBox line = Widgets.row("distance-line", headline);
    HBox face = Widgets.row("scoreboard-face", Widgets.column("mileage", line, best), money);
    root = Widgets.column("scoreboard", Widgets.styled(new Region(), "awning"), face);
    if (landing != null) {
      line.getChildren().add(Widgets.label(words.text("hud.metres"), "unit"));
      money.getChildren().addFirst(won.node());
      landing.remark(words).ifPresent(this::addRemark);
      if (newBest) {
        best.textProperty().bind(words.text("shout.newBest"));
        Widgets.mark(best, "new", true);
      }
    }
  }

  Region node() {
    return root;
  }

  void show(Progress progress) {
    saved = progress.coins();
    if (!newBest) {
      best.textProperty().bind(words.text("best", progress.best()));
    }
  }

  /** Counts the coins won into the purse, and says whether the count moved. */
  boolean advance(double seconds, boolean reducedMotion) {
    long before = counted();
    age += seconds;
    won.show(counted(), seconds, reducedMotion);
    coins.show(Math.max(0, saved - paid + counted()), seconds, reducedMotion);
    return counted() != before;
  }

  private long counted() {
    return paid * Math.min(COUNT_STEPS, (long) (COUNT_STEPS * age / COUNT_SECONDS)) / COUNT_STEPS;
  }

  private void addRemark(ObservableValue<String> text) {
    Label remark = Widgets.paragraph(text, "remark");
    remark.setId("result-remark");
    root.getChildren().add(remark);
  }
}
