package toybench.games.bisonlaunch.view.menu;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.bisonlaunch.progress.Offer;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.ui.text.Words;
import toybench.ui.theme.Drawing;
import toybench.ui.three.Easing;
import toybench.ui.three.Spring;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.Widgets;

/** An upgrade's button: its picture, its steps, what the next does and costs, and any hitch. */
final class UpgradeCard {
  private static final double SPARKLE_SECONDS = 0.5;

  private final Words words;
  private final Label name = Widgets.paragraph("upgrade-name");
  private final Label effect = Widgets.paragraph("upgrade-effect");
  private final Label price = Widgets.label("price");
  private final Label hitch = Widgets.paragraph("hitch");
  private final HBox pips = Widgets.row("pips");
  private final Node sparkle = Drawing.shape(Drawing.star(10, 9, 22), "fine", "gold");
  private final Drawing picture;
  private final Button button;
  private final Spring pop = new Spring();
  private final Spring shake = new Spring();
  private Offer offer;
  private double sinceSale = SPARKLE_SECONDS;

  UpgradeCard(Words words, Offer first, Consumer<UpgradeCard> pressed) {
    this.words = words;
    offer = first;
    sparkle.setLayoutX(20);
    sparkle.setLayoutY(20);
    sparkle.setVisible(false);
    Node plate = Drawing.shape(Drawing.disc(20, 20, 22), "plate-" + first.upgrade().effect());
    picture =
        Widgets.styled(
            new Drawing(40, 40, plate, sparkle, Emblem.of(first.upgrade().effect()).shapes()),
            "upgrade-picture");
    price.setGraphic(Emblem.COIN.node());
    hitch.setId("hitch-" + first.id());
    name.textProperty()
        .bind(words.following(() -> words.choose(first.upgrade().name(), first.id())));
    VBox text =
        Widgets.column(
            "upgrade-text",
            Widgets.row("upgrade-head", Widgets.growing(name), pips),
            effect,
            Widgets.row("upgrade-foot", price, hitch));
    button =
        Widgets.button(
            "buy-" + first.id(), name.textProperty(), () -> pressed.accept(this), "upgrade");
    button.setGraphic(
        new CardFace("upgrade-card", Widgets.row("upgrade-face", picture, Widgets.growing(text))));
  }

  Button node() {
    return button;
  }

  Offer offer() {
    return offer;
  }

  void show(Offer now, long coins) {
    offer = now;
    pips.getChildren().clear();
    for (int step = 0; step < offer.upgrade().steps(); step++) {
      Region pip = Widgets.styled(new Region(), "pip");
      Widgets.mark(pip, "bought", step < offer.bought());
      pips.getChildren().add(pip);
    }
    effect.textProperty().bind(words.text("effect." + offer.upgrade().effect(), offer.percent()));
    price.textProperty().bind(words.text("number", offer.price()));
    hitch
        .textProperty()
        .bind(words.text("offer." + Words.keyOf(offer.standing()), offer.price() - coins));
    Widgets.show(price, offer.standing() != Offer.Standing.MAXED);
    Widgets.mark(button, "on-sale", offer.standing() == Offer.Standing.ON_SALE);
    Widgets.mark(button, "maxed", offer.standing() == Offer.Standing.MAXED);
  }

  /** Jumps for a sale, and shakes its head at anything else. */
  void answer(boolean sold) {
    (sold ? pop : shake).kick(18);
    if (sold) {
      sinceSale = 0;
    }
  }

  void advance(double seconds, boolean reducedMotion) {
    pop.advance(0, seconds);
    shake.advance(0, seconds);
    sinceSale += seconds;
    double motion = reducedMotion ? 0 : 1;
    button.setTranslateX(6 * motion * shake.give());
    button.setTranslateY(-6 * motion * pop.give());
    picture.setScaleX(1 + 0.3 * motion * pop.give());
    picture.setScaleY(picture.getScaleX());
    double spent = Math.min(1, sinceSale / SPARKLE_SECONDS);
    sparkle.setVisible(spent < 1);
    sparkle.setOpacity(1 - spent * spent);
    sparkle.setScaleX(1 + 0.4 * motion * Easing.out(spent));
    sparkle.setScaleY(sparkle.getScaleX());
  }
}
