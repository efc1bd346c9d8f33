package toybench.editors.level;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import toybench.editors.frame.PalettePanel;
import toybench.editors.level.edit.Desk;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;

/** The game's swatches, in the palette. */
final class SwatchPalette {
  private static final int ICON_SIDE = 32;

  private SwatchPalette() {}

  /** {@code done} is run when a swatch has been chosen. */
  static Region create(LevelGame game, Desk desk, Runnable done) {
    Words words = game.words();
    Map<Swatch, ImageView> icons = new LinkedHashMap<>();
    List<PalettePanel.Entry> entries = new ArrayList<>();
    for (Swatch swatch : desk.palette()) {
      ImageView icon = new ImageView();
      icons.put(swatch, icon);
      entries.add(
          new PalettePanel.Entry(
              swatch.id(),
              words.get("group." + swatch.group()),
              game.nameOf(swatch),
              words.find("swatch." + swatch.id() + ".tip").orElse(""),
              icon,
              () -> {
                desk.choose(swatch);
                done.run();
              }));
    }
    // The pictures follow the level's look, which is among its settings.
    desk.history()
        .committed()
        .map(TileLevel::settings)
        .subscribe(_ ->
            icons.forEach((swatch, view) -> draw(game.art().icon(desk.level(), swatch), view)));
    return new PalettePanel(words, entries, desk.swatch().map(Swatch::id), "").node();
  }

  private static void draw(Raster icon, ImageView view) {
    int side = Math.max(icon.width(), icon.height());
    int times = Math.max(1, ICON_SIDE / side);
    double shown = Math.min(times, (double) ICON_SIDE / side);
    // Twice the pixels that are shown, to stay sharp on a fine or magnified screen.
    view.setImage(PixelCanvas.enlarged(icon, side > ICON_SIDE ? 1 : 2 * times));
    view.setFitWidth(icon.width() * shown);
    view.setFitHeight(icon.height() * shown);
  }
}
