package toybench.games.lightkeeper.view.menu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import toybench.games.lightkeeper.view.scene.Palette;
import toybench.games.lightkeeper.view.scene.Sprites;
import toybench.ui.pixel.PixelCanvas;

/** The game's sprites, as nodes for the HUD and the menus. */
public final class Icons {
  /** They are enlarged beyond the size shown, so that they stay sharp on a dense display. */
  private static final int DETAIL = 4;

  private static final int SHOWN = 2;

  private final Sprites sprites;
  private final Map<String, Image> images = new HashMap<>();

  public Icons(Sprites sprites) {
    this.sprites = sprites;
  }

  /** The first frame of an animation. */
  public Node of(String name) {
    Image image =
        images.computeIfAbsent(
            name, _ -> PixelCanvas.enlarged(sprites.frames(name).getFirst(), DETAIL));
    ImageView view = new ImageView(image);
    view.setFitWidth(image.getWidth() * SHOWN / DETAIL);
    view.setPreserveRatio(true);
    return view;
  }

  /** The hero running, enlarged some times. */
  List<Image> runner(Palette palette, int times) {
    return sprites.hero("run", palette).stream()
        .map(frame -> PixelCanvas.enlarged(frame, times))
        .toList();
  }
}
