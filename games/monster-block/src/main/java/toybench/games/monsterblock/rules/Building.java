package toybench.games.monsterblock.rules;

import toybench.engine.sim.StateHash;

/** A building, and how much more it can take. */
public final class Building {
  private final Plot plot;
  private int hitPoints;

  Building(Plot plot) {
    this.plot = plot;
    hitPoints = plot.hitPoints();
  }

  Building(Building other) {
    plot = other.plot;
    hitPoints = other.hitPoints;
  }

  public Plot plot() {
    return plot;
  }

  public Box solid() {
    return plot.solid();
  }

  public int hitPoints() {
    return hitPoints;
  }

  public boolean standing() {
    return hitPoints > 0;
  }

  void damage(int amount) {
    hitPoints = Math.max(0, hitPoints - amount);
  }

  void hash(StateHash hash) {
    hash.add(hitPoints).add(plot.height());
    hash.add(solid().minX()).add(solid().minZ()).add(solid().maxX()).add(solid().maxZ());
  }
}
