package toybench.games.ragdollvolleyball.view.world;

import javafx.scene.paint.Color;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Rgb;

/** The colours of the two teams: a hot coral on the left, and violet on the right. */
public final class Teams {
  private Teams() {}

  /** As 0xRRGGBB. */
  public static int rgb(Side side) {
    return side == Side.LEFT ? 0xFF4747 : 0x7B45F5;
  }

  public static Color colour(Side side) {
    return Rgb.colour(rgb(side));
  }
}
