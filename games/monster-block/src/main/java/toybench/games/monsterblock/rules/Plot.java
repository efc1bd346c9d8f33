package toybench.games.monsterblock.rules;

/**
 * What never changes about a building.
 *
 * @param width of the walls, along x
 * @param solid the ground it blocks: walls, plinth, roof rim and awning
 * @param style a seed for its colour and details, which the rules do not read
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
    NONE,
    PLUS_X,
    PLUS_Z
  }
}
