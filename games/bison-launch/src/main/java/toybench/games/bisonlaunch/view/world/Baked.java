package toybench.games.bisonlaunch.view.world;

import toybench.engine.model.Model;
import toybench.engine.model.gltf.GlbReader;
import toybench.ui.three.Copies;

/** Reads the game's baked models. */
public final class Baked {
  private static final String FOLDER = "/toybench/games/bisonlaunch/models/";

  private Baked() {}

  public static Model model(String name) {

    return GlbReader.builtIn(Baked.class, FOLDER + name + ".glb");
  }

  static Copies copies(String name) {
    Copies copies = new Copies();
    copies.setModel(model(name));
    return copies;
  }
}
