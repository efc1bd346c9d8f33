package toybench.games.monsterblock.bot;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.InputFrame;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Monster;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Round;

/** The moves that both bots make. */
final class Steering {
  private Steering() {}

  static InputFrame toward(Monster monster, double x, double z) {
    double distance = Plane.length(x - monster.x(), z - monster.z());
    if (distance == 0) {
      return InputFrame.NONE;
    }
    return InputFrame.moving((x - monster.x()) / distance, (z - monster.z()) / distance);
  }

  static InputFrame toward(Monster monster, Building building) {
    return toward(monster, building.plot().x(), building.plot().z());
  }

  static @Nullable Building nearestBuilding(Round round) {
    return round.city().nearest(round.monster().x(), round.monster().z(), Double.MAX_VALUE);
  }
}
