package toybench.games.bisonlaunch.view.world;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import toybench.engine.model.Model;
import toybench.engine.model.gltf.GlbReader;
import toybench.ui.three.Copies;

/** Reads the game's baked models. */
public final class Baked {
  private static final String FOLDER = "/toybench/games/bisonlaunch/models/";

  private Baked() {}

  public static Model model(String name) {
    String file = name + ".glb";
    try (InputStream in = Baked.class.getResourceAsStream(FOLDER + file)) {
      return GlbReader.read(Objects.requireNonNull(in, file).readAllBytes(), file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Copies copies(String name) {
    Copies copies = new Copies();
    copies.setModel(model(name));
    return copies;
  }
}
