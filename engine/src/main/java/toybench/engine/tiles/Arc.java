package toybench.engine.tiles;

import java.util.List;
import toybench.engine.sim.Vec2;

/**
 * Where a move takes the player.
 *
 * @param name the game's words say it as {@code arc.NAME}
 * @param colour as RGB
 * @param points of the player's feet after each tick, in world units
 */
public record Arc(String name, int colour, List<Vec2> points) {}
