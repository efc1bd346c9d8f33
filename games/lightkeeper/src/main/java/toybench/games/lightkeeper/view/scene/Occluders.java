package toybench.games.lightkeeper.view.scene;

import java.util.List;
import toybench.games.lightkeeper.rules.Terrain;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The tiles round the view that stop light in this frame. */
final class Occluders implements Shadows.Walls {
  private static final int MARGIN = 20;
  private static final int COLUMNS = Stage.WIDTH / Tile.SIZE + 2 + 2 * MARGIN;
  private static final int ROWS = Stage.HEIGHT / Tile.SIZE + 2 + 2 * MARGIN;

  /** A false wall casts a shadow like any other, except this near to a hero who is in one. */
  private static final int FOUND_WITHIN = 6;

  private final boolean[] blocked = new boolean[COLUMNS * ROWS];
  private int firstColumn;
  private int firstRow;

  void survey(Moment now, Box view) {
    firstColumn = Tile.at(view.x()) - MARGIN;
    firstRow = Tile.at(view.y()) - MARGIN;
    Terrain terrain = now.journey().terrain();
    int heroColumn = Tile.at(now.hero().centreX());
    int heroRow = Tile.at(now.hero().centreY());
    boolean found = now.map().at(heroColumn, heroRow) == Tile.FALSE_WALL;
    for (int i = 0; i < blocked.length; i++) {
      int column = firstColumn + i % COLUMNS;
      int row = firstRow + i / COLUMNS;
      Tile tile = terrain.tileAt(column, row);
      boolean near = Math.abs(column - heroColumn) + Math.abs(row - heroRow) <= FOUND_WITHIN;
      blocked[i] = tile.solid() || (tile == Tile.FALSE_WALL && !(found && near));
    }
    List<Course.Door> doors = now.course().doors();
    for (int door = 0; door < doors.size(); door++) {
      Box box = doors.get(door).box();
      for (int y = box.y(); y < box.bottom() && !terrain.isOpen(door); y += Tile.SIZE) {
        int index = index(Tile.at(box.x()), Tile.at(y));
        if (index >= 0) {
          blocked[index] = true;
        }
      }
    }
  }

  @Override
  public boolean block(int column, int row) {
    int index = index(column, row);
    return index >= 0 && blocked[index];
  }

  private int index(int column, int row) {
    int x = column - firstColumn;
    int y = row - firstRow;
    return x < 0 || y < 0 || x >= COLUMNS || y >= ROWS ? -1 : y * COLUMNS + x;
  }
}
