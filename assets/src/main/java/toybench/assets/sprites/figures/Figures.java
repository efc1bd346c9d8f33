package toybench.assets.sprites.figures;

import java.util.List;
import toybench.assets.sprites.SpriteSource;

/** The list of everything that is drawn as an animation. */
public final class Figures {
  public static final List<SpriteSource> ALL = List.of();

  private Figures() {}
}
