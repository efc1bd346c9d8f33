package toybench.ui.game;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.scene.Item;
import toybench.engine.scene.SceneLevel;

/** A game's models for the level editor's 3D mode. Equal things give the same instance. */
public interface SceneArt {
  /** An item at its size, standing on the origin and not turned. */
  Model figure(SceneLevel level, Item item);

  /** All that is not an item, such as the ground and walls, in the world's space. */
  List<Model> backdrop(SceneLevel level);

  /** The player, standing on the origin and facing +Z, for the ghost of a proof. */
  Model player();

  /** The colour behind everything, as RGB. */
  int sky();
}
