package toybench.games.monsterblock.view;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.view.world.Diorama;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Widgets;

/** A picture of a finished round, in the shape that photo feeds show whole. */
final class Scorecard {
  private static final int WIDTH = 1080;
  private static final int HEIGHT = 1350;

  /** Between the heading and the figures. */
  private static final Rectangle2D CITY_AREA = new Rectangle2D(0.02, 0.32, 0.96, 0.41);

  private Scorecard() {}

  /** Draws the card over a diorama that is in no other scene, and lets go of it again. */
  static Image draw(
      GameHost host,
      Round round,
      RunKind kind,
      Diorama diorama,
      Node portrait,
      List<String> stylesheets) {
    Words words = host.words();
    Venue venue = new Venue(host, round);
    Label score = Widgets.label(words.following(() -> words.number(round.score())), "final-score");
    Label place = Widgets.label(venue.text("card.game"), "eyebrow");
    // A city's long name is cut short here, and given whole below.
    place.setMinWidth(0);
    VBox heading =
        Widgets.column(
            "card-heading", place, score, Widgets.label(words.text(Rank.of(round).key()), "rank"));
    Label dare = Widgets.paragraph(venue.text("card.dare"), "dare");
    String small =
        kind == RunKind.RANKED || kind == RunKind.REPLAY
            ? "card.smallPrint"
            : "run." + Words.keyOf(kind);
    VBox foot =
        Widgets.column(
            "card-foot",
            ResultScreen.stats(round, words),
            Widgets.growing(dare),
            Widgets.label(words.text(small), "small-print"));
    BorderPane text =
        new BorderPane(
            null, Widgets.row("card-top", Widgets.growing(heading), portrait), null, foot, null);
    StackPane card = Widgets.styled(new StackPane(diorama.node(), text), "scorecard");
    Scene scene = new Scene(card, WIDTH, HEIGHT);
    scene.getStylesheets().setAll(stylesheets);
    Theme.setLanguage(scene, words.language());
    Offscreen.layOut(scene);
    diorama.setFreeArea(CITY_AREA);
    MonsterBlockView.settle(diorama, round);
    Image picture = scene.snapshot(null);
    card.getChildren().clear();
    return picture;
  }
}
