package toybench.games.mousehouse.view.world;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

/** The mice's baked models. They face +Z and stand on y = 0. */
public final class MouseModels {
  private MouseModels() {}

  public static Model player() {
    return new ModelBuilder().add(0xCFC6D6, Shapes.capsule(0.4, 1, 12).at(0, 0.5, 0)).build();
  }
}
