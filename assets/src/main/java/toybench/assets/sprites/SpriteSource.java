package toybench.assets.sprites;

import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/**
 * A picture's source, and the PNG that is baked from it.
 *
 * @param name its path within Lightkeeper's art folder, without the extension
 */
public record SpriteSource(String name, Supplier<Raster> maker) {
  private static final String FOLDER =
      "games/lightkeeper/src/main/resources/toybench/games/lightkeeper/view/scene/art/";

  /** From the repository's root. */
  public String file() {
    return FOLDER + name + ".png";
  }

  @Override
  public String toString() {
    return name;
  }
}
