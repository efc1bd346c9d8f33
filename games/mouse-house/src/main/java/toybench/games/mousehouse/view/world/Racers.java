package toybench.games.mousehouse.view.world;

import java.util.List;
import javafx.scene.paint.Color;
import toybench.ui.three.Rgb;

/** The colours that tell the mice apart, in the room and on the HUD. */
public final class Racers {
  /** That of the player's scarf. */
  public static final Color PLAYER = Rgb.colour(0xF2383A);

  private static final List<Integer> GHOSTS = List.of(0xA970FF, 0x3D8BFF, 0x35D072, 0xFF9A2E);

  private Racers() {}

  /** A ghost's colour, by its place in the field's list. They repeat after the fourth. */
  public static Color colour(int ghostIndex) {
    return Rgb.colour(rgb(ghostIndex));
  }

  static int rgb(int ghostIndex) {
    return GHOSTS.get(Math.floorMod(ghostIndex, GHOSTS.size()));
  }
}
