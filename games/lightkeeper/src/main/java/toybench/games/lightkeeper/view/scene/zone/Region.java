package toybench.games.lightkeeper.view.scene.zone;

/** Some of a level's tiles. */
@FunctionalInterface
interface Region {
  boolean has(int column, int row);
}
