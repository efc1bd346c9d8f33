package toybench.games.lightkeeper.view.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.ui.pixel.Raster;

/** The animations of the game's figures, each read once. Do not draw on what it hands out. */
public final class Sprites {
  private static final String FOLDER = "art/figures/";
  private static final int SHADOW = 0x1a1030;
  private static final int SHINE = 0xfffbe8;

  /** A colour picker goes through many palettes, so only so many animations are kept. */
  private static final int DRESSED_KEPT = 128;

  private record Outfit(String animation, Palette palette) {}

  private record Build(String sprite, int width, int height) {}

  private final Map<Build, List<Raster>> fitted = new HashMap<>();
  private final Map<String, List<Raster>> strips = new HashMap<>();
  private final Map<Outfit, List<Raster>> dressed = new HashMap<>();

  /** By a name such as "coin". */
  public List<Raster> frames(String name) {
    return strips.computeIfAbsent(name, _ -> Raster.load(Sprites.class, path(name)).frames());
  }

  /** By an animation such as "run", in the player's colours. */
  public List<Raster> hero(String animation, Palette palette) {
    if (dressed.size() > DRESSED_KEPT) {
      dressed.clear();
    }
    return dressed.computeIfAbsent(
        new Outfit(animation, palette),
        _ -> frames("hero-" + animation).stream().map(frame -> dress(frame, palette)).toList());
  }

  /** Enlarged by the whole number that best fills its body, so that what hurts can be seen. */
  List<Raster> enemy(EnemySpec spec) {
    return fitted.computeIfAbsent(
        new Build(spec.sprite(), spec.width(), spec.height()),
        _ -> {
          List<Raster> strip = enemy(spec.sprite());
          Box ink = DraftFigures.inked(strip.getFirst()).orElseThrow();
          double room =
              Math.min(1.0 * spec.width() / ink.width(), 1.0 * spec.height() / ink.height());
          int times = (int) Math.round(room);
          return times <= 1 ? strip : strip.stream().map(frame -> frame.enlarged(times)).toList();
        });
  }

  /** A pack may name a sprite that the game does not have, and gets a beetle. */
  List<Raster> enemy(String sprite) {
    String name = "enemy-" + sprite;
    if (!strips.containsKey(name) && !has(name)) {
      strips.put(name, frames("enemy-beetle"));
    }
    return frames(name);
  }

  /** The frame of a loop that is due after so many frames' time. */
  Raster looped(String name, double frames) {
    return looped(frames(name), frames);
  }

  static Raster looped(List<Raster> strip, double frames) {
    return strip.get(Math.floorMod((long) Math.floor(frames), strip.size()));
  }

  /** As {@link #looped}, for an animation that stops on its last frame. */
  static Raster once(List<Raster> strip, double frames) {
    return strip.get((int) Math.min(strip.size() - 1, frames));
  }

  /** The art is drawn in key colours: a dark, a middle and a light one for each part. */
  static Raster dress(Raster frame, Palette palette) {
    Map<Integer, Integer> swaps = new HashMap<>();
    shades(swaps, 0x00407f, 0x0080ff, 0x80c0ff, palette.cloak());
    shades(swaps, 0x7f0000, 0xff0000, 0xff8080, palette.scarf());
    shades(swaps, 0x7f5f00, 0xffc000, 0xffe080, palette.skin());
    shades(swaps, 0x007f00, 0x00ff00, 0x80ff80, palette.boots());
    shades(swaps, 0x7f007f, 0xff00ff, 0xff80ff, palette.lantern());
    Raster result = new Raster(frame.width(), frame.height());
    for (int y = 0; y < frame.height(); y++) {
      for (int x = 0; x < frame.width(); x++) {
        result.set(x, y, swaps.getOrDefault(frame.get(x, y), frame.get(x, y)));
      }
    }
    return result;
  }

  private static void shades(Map<Integer, Integer> swaps, int dark, int mid, int light, int to) {
    swaps.put(Colours.opaque(dark), Colours.mixed(to, SHADOW, 0.38));
    swaps.put(Colours.opaque(mid), Colours.opaque(to));
    swaps.put(Colours.opaque(light), Colours.mixed(to, SHINE, 0.38));
  }

  private static boolean has(String name) {
    return Sprites.class.getResource(path(name)) != null;
  }

  private static String path(String name) {
    return FOLDER + name + ".png";
  }
}
