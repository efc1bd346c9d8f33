package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.spec.Tile;

/** How far the rays from one light get among the solid tiles. */
final class Shadows {
  /** A multiple of four, and a power of two. */
  static final int RAYS = 512;

  /** Light soaks this far into a wall, which is less than a tile, so that its face shows. */
  private static final float SOAK = 13;

  /** A ray that grazes a wall goes further in it, but not so far that it draws a streak. */
  private static final float SHALLOWEST = 0.55f;

  private static final float[] COSINES = new float[RAYS];

  static {
    for (int ray = 0; ray < RAYS; ray++) {
      COSINES[ray] = (float) Math.cos((ray + 0.5) * 2 * Math.PI / RAYS);
    }
  }

  /** Which tiles stop light. */
  @FunctionalInterface
  interface Walls {
    boolean block(int column, int row);
  }

  private final float[] entries = new float[RAYS];
  private final float[] exits = new float[RAYS];
  private final float[] fades = new float[RAYS];

  void cast(Walls walls, int x, int y, int radius) {
    for (int ray = 0; ray < RAYS; ray++) {
      march(walls, ray, x, y, radius);
    }
  }

  /** The share of the light that is left at some distance along a ray. */
  float reaching(int ray, float distance) {
    float depth = distance - entries[ray];
    if (depth <= 0) {
      return 1;
    }
    return distance > exits[ray] ? 0 : 1 - depth * fades[ray];
  }

  /** From tile edge to tile edge, into the first wall and out of it again. */
  private void march(Walls walls, int ray, int x, int y, int radius) {
    float alongX = COSINES[ray];
    float alongY = COSINES[(ray + RAYS * 3 / 4) % RAYS];
    int column = Tile.at(x);
    int row = Tile.at(y);
    float nextX = ((column + (alongX > 0 ? 1 : 0)) * Tile.SIZE - x - 0.5f) / alongX;
    float nextY = ((row + (alongY > 0 ? 1 : 0)) * Tile.SIZE - y - 0.5f) / alongY;
    float strideX = Tile.SIZE / Math.abs(alongX);
    float strideY = Tile.SIZE / Math.abs(alongY);
    boolean entered = false;
    entries[ray] = radius;
    exits[ray] = radius;
    while (Math.min(nextX, nextY) < exits[ray]) {
      boolean sideways = nextX < nextY;
      float distance = sideways ? nextX : nextY;
      if (sideways) {
        column += alongX > 0 ? 1 : -1;
        nextX += strideX;
      } else {
        row += alongY > 0 ? 1 : -1;
        nextY += strideY;
      }
      boolean blocked = walls.block(column, row);
      if (blocked && !entered) {
        entered = true;
        entries[ray] = distance;
        fades[ray] = Math.max(SHALLOWEST, Math.abs(sideways ? alongX : alongY)) / SOAK;
        exits[ray] = distance + 1 / fades[ray];
      } else if (entered && !blocked) {
        exits[ray] = distance;
      }
    }
  }
}
