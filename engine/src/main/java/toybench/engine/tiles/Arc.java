package toybench.engine.tiles;

import java.util.List;

/**
 * Where a move takes the player.
 *
 * @param name the game's words say it as {@code arc.NAME}
 * @param colour as RGB
 * @param points of the player's feet, or of the middle of a round one, after each tick, in world
 *     units
 */
public record Arc(String name, int colour, List<Point> points) {
  /** A place on it. */
  public record Point(double x, double y) {}
}
