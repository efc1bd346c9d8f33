package toybench.games.lightkeeper.view.menu;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.Palette;
import toybench.games.lightkeeper.view.scene.Sprites;
import toybench.games.lightkeeper.view.scene.Stage;
import toybench.games.lightkeeper.view.scene.zone.Backdrop;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.widget.Widgets;

/** The game's pixel art, as nodes for the HUD and the menus. The stylesheet gives them a size. */
public final class Icons {
  /** A multiple of every size shown, so that each stays sharp. */
  private static final int DETAIL = 12;

  private static final int LARGE_DETAIL = 6;
  private static final int POSTCARD_WIDTH = 78;
  private static final int POSTCARD_HEIGHT = 64;

  private final Sprites sprites;
  private final Map<String, Image> images = new HashMap<>();
  private final Map<Zone, Raster> views = new EnumMap<>(Zone.class);

  public Icons(Sprites sprites) {
    this.sprites = sprites;
  }

  /** The first frame of an animation that is one tile large. */
  public ImageView of(String name) {
    return view(
        images.computeIfAbsent(
            name, _ -> PixelCanvas.enlarged(sprites.frames(name).getFirst(), DETAIL)),
        "sprite");
  }

  /** A zone's being of light, which is a shadow until it is free. */
  ImageView wisp(Zone zone, boolean free) {
    ImageView wisp = Widgets.styled(of("wisp-" + zone), "wisp");
    Widgets.mark(wisp, "unearned", !free);
    return wisp;
  }

  ImageView logo() {
    return view(
        images.computeIfAbsent("logo", _ -> PixelCanvas.enlarged(Logo.draw(), LARGE_DETAIL)),
        "game-logo");
  }

  /** A zone's scenery, behind its being of light, which is in its cage or free. */
  ImageView postcard(Zone zone, boolean free) {
    return view(
        images.computeIfAbsent(
            "postcard-" + zone + "-" + free,
            _ -> PixelCanvas.enlarged(drawPostcard(zone, free), LARGE_DETAIL)),
        "postcard");
  }

  /** The hero running. */
  List<Image> runner(Palette palette) {
    return sprites.hero("run", palette).stream()
        .map(frame -> PixelCanvas.enlarged(frame, LARGE_DETAIL))
        .toList();
  }

  private Raster drawPostcard(Zone zone, boolean free) {
    Raster card =
        views.computeIfAbsent(zone, Icons::scenery).cut(0, 0, POSTCARD_WIDTH, POSTCARD_HEIGHT);
    Raster wisp = sprites.frames("wisp-" + zone).getFirst();
    Raster cage = sprites.frames(free ? "cage-open" : "cage-shut").getLast();
    int cageLeft = (POSTCARD_WIDTH - cage.width()) / 2;
    int cageTop = POSTCARD_HEIGHT - cage.height();
    if (free) {
      card.draw(wisp, cageLeft + cage.width() - 4, cageTop - wisp.height());
    } else {
      card.draw(wisp, (POSTCARD_WIDTH - wisp.width()) / 2, cageTop + cage.height() / 2 - 4);
    }
    card.draw(cage, cageLeft, cageTop);
    return card;
  }

  private static Raster scenery(Zone zone) {
    Raster view = new Raster(POSTCARD_WIDTH, POSTCARD_HEIGHT);
    new Backdrop(zone).draw(view, 0, (Stage.HEIGHT - POSTCARD_HEIGHT) / 2, Stage.HEIGHT, 0);
    return view;
  }

  private static ImageView view(Image image, String styleClass) {
    ImageView view = Widgets.styled(new ImageView(image), styleClass);
    view.setPreserveRatio(true);
    return view;
  }
}
