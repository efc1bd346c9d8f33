package toybench.games.monsterblock.rules;

import toybench.engine.sim.Vec2;

/**
 * What never changes about a building.
 *
 * @param width of the walls, along x
 * @param solid the ground it blocks: walls, plinth, roof rim and awning
 * @param style a seed for its details, which the rules do not read
 */
public record Plot(
    int index,
    double x,
    double z,
    double width,
    double depth,
    int floors,
    double height,
    int hitPoints,
    Awning awning,
    Box solid,
    long style) {

  /** The wall that has an awning. Only these two do, so an avenue is narrowed by one at most. */
  public enum Awning {
    NONE("none"),
    PLUS_X("right"),
    PLUS_Z("front");

    private final String word;

    Awning(String word) {
      this.word = word;
    }

    @Override
    public String toString() {
      return word;
    }
  }

  /** Works out the rest from the middle and the size of the walls, each as x and z. */
  static Plot of(
      int index,
      Vec2 at,
      Vec2 size,
      int floors,
      Awning awning,
      long style,
      Tuning.BuildingPlan plan) {
    double halfX = size.x() / 2 + plan.rim();
    double halfZ = size.y() / 2 + plan.rim();
    Box solid =
        new Box(
            at.x() - halfX,
            at.y() - halfZ,
            at.x() + halfX + (awning == Awning.PLUS_X ? plan.awningDepth() : 0),
            at.y() + halfZ + (awning == Awning.PLUS_Z ? plan.awningDepth() : 0));
    double height = floors * plan.floorHeight();
    int hitPoints = floors + plan.extraHitPoints();
    return new Plot(
        index, at.x(), at.y(), size.x(), size.y(), floors, height, hitPoints, awning, solid, style);
  }
}
