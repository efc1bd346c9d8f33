package toybench.games.mousehouse.view.world;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.GlbReader;

/** Reads the mice's baked models. They face +Z and stand on y = 0. */
public final class MouseModels {
  private static final String FOLDER = "/toybench/games/mousehouse/models/";

  private MouseModels() {}

  public static Model player() {
    return read("mouse.glb");
  }

  /** The plainer model, in a ghost's own colour. */
  static Model ghost(int index) {
    Model grey = read("mouse-ghost.glb");
    Part part = grey.parts().getFirst();
    Surface tinted =
        new Surface(0xFF000000 | Racers.rgb(index), part.surface().texture(), 0, false);
    return new Model(
        grey.nodes(),
        List.of(new Part(part.node(), part.geometry(), tinted, part.skin())),
        grey.clips());
  }

  private static Model read(String file) {
    return GlbReader.builtIn(MouseModels.class, FOLDER + file);
  }
}
