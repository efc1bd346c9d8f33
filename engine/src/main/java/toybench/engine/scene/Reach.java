package toybench.engine.scene;

import java.util.List;
import toybench.engine.space.Vec3;

/**
 * How far the player gets from an item, played by the game's own rules.
 *
 * @param arcs each is a line through space
 * @param items the indices of those that can be reached in one move
 */
public record Reach(List<List<Vec3>> arcs, List<Integer> items) {
  public static final Reach NONE = new Reach(List.of(), List.of());
}
