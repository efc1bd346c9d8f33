package toybench.editors.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import toybench.editors.frame.PalettePanel;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.editors.scene.view.Portraits;
import toybench.engine.scene.Stock;
import toybench.ui.game.SceneArt;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The game's stock, in the palette. The pictures arrive one a frame, so the window never waits. */
final class StockPalette {
  private static final int PICTURE_SIDE = 44;

  private final Deque<Runnable> undrawn = new ArrayDeque<>();
  private final Region node;

  /** {@code done} is run when an entry has been chosen. */
  StockPalette(SceneGame game, Site site, SceneArt art, Runnable done) {
    Words words = game.words();
    List<PalettePanel.Entry> entries = new ArrayList<>();
    for (Stock stock : site.palette()) {
      ImageView picture = new ImageView();
      picture.setFitWidth(PICTURE_SIDE);
      picture.setFitHeight(PICTURE_SIDE);
      // Twice the pixels that are shown, to stay sharp on a fine or magnified screen.
      undrawn.add(() ->
          picture.setImage(
              Portraits.ofItem(art.figure(site.level(), stock.item()), 2 * PICTURE_SIDE)));
      entries.add(
          new PalettePanel.Entry(
              stock.id(),
              words.get("stock-group." + stock.group()),
              game.nameOf(stock.id()),
              words.find("stock." + stock.id() + ".tip").orElse(""),
              picture,
              () -> {
                site.choose(stock);
                done.run();
              }));
    }
    ObservableValue<String> inHand =
        words.following(
            () -> site.tool().get() == Tool.PLACE ? site.stock().getValue().id() : "",
            site.tool(),
            site.stock());
    node =
        Widgets.styled(
            new PalettePanel(words, entries, inHand, words.get("palette.idle")).node(),
            "stock-palette");
  }

  Region node() {
    return node;
  }

  boolean drawn() {
    return undrawn.isEmpty();
  }

  void drawOne() {
    if (!drawn()) {
      undrawn.remove().run();
    }
  }
}
