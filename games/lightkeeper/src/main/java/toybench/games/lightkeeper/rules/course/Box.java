package toybench.games.lightkeeper.rules.course;

import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A rectangle of whole pixels. Its right and bottom edges lie just outside it. */
public record Box(int x, int y, int width, int height) {

  /** Some tiles, from a top left one. */
  public static Box ofTiles(LevelSpec.Point at, int width, int height) {
    return new Box(at.x() * Tile.SIZE, at.y() * Tile.SIZE, width * Tile.SIZE, height * Tile.SIZE);
  }

  /** The cage is three tiles wide and high, standing on its own. */
  public static Box ofCage(LevelSpec.Point goal) {
    return ofTiles(goal, 1, 1).moved(0, -Tile.SIZE).grown(Tile.SIZE);
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public int centreX() {
    return x + width / 2;
  }

  public int centreY() {
    return y + height / 2;
  }

  public boolean overlaps(Box other) {
    return overlaps(other.x, other.y, other.width, other.height);
  }

  public boolean overlaps(int left, int top, int across, int down) {
    return left < x + width && x < left + across && top < y + height && y < top + down;
  }

  public Box moved(int right, int down) {
    return new Box(x + right, y + down, width, height);
  }

  public Box grown(int margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  /** The least box that holds both. */
  public Box joined(Box other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }
}
