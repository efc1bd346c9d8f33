package toybench.assets.models;

import java.util.function.Supplier;
import toybench.engine.model.Model;

/**
 * A model's source, and the GLB that is baked from it.
 *
 * @param folder from the repository's root, ending in a slash
 */
public record ModelSource(String folder, String name, Supplier<Model> maker) {
  public String file() {
    return folder + name + ".glb";
  }

  public Model build() {
    return maker.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
