package toybench.games.monsterblock.rules;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;

/** The buildings, and questions about which of them are where. */
public final class City {
  private final Layout layout;
  private final List<Building> buildings;

  City(Layout layout) {
    this.layout = layout;
    buildings = layout.plots().stream().map(Building::new).toList();
  }

  City(City other) {
    layout = other.layout;
    buildings = other.buildings.stream().map(Building::new).toList();
  }

  public Layout layout() {
    return layout;
  }

  public List<Building> buildings() {
    return buildings;
  }

  public int flattened() {
    int down = 0;
    for (Building building : buildings) {
      down += building.standing() ? 0 : 1;
    }
    return down;
  }

  public boolean allDown() {
    return flattened() == buildings.size();
  }

  /** The standing buildings with any part within a distance of a point. */
  public List<Building> within(double x, double z, double distance) {
    return buildings.stream()
        .filter(building -> building.standing() && building.solid().distanceTo(x, z) <= distance)
        .toList();
  }

  /** The nearest standing building within a distance of a point. */
  public @Nullable Building nearest(double x, double z, double distance) {
    return nearest(x, z, distance, _ -> true);
  }

  @Nullable Building nearest(double x, double z, double distance, Predicate<Building> wanted) {
    Building nearest = null;
    double least = distance;
    for (Building building : buildings) {
      double gap = building.solid().distanceTo(x, z);
      if (building.standing() && gap <= least && wanted.test(building)) {
        nearest = building;
        least = gap;
      }
    }
    return nearest;
  }

  void hash(StateHash hash) {
    hash.add(layout.block()).add(layout.walkable());
    buildings.forEach(building -> building.hash(hash));
  }
}
