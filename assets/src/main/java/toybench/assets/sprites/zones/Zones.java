package toybench.assets.sprites.zones;

import java.util.List;
import toybench.assets.sprites.SpriteSource;

/** The list of every zone's pictures. */
public final class Zones {
  public static final List<SpriteSource> ALL = List.of();

  private Zones() {}
}
