package toybench.games.lightkeeper.rules;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * The hero's box. It moves a whole pixel at a time and stops at the first that is taken, so it can
 * never end up inside anything. Fractions of a pixel are kept for the next tick.
 */
final class Body {
  static final int WIDTH = 10;
  static final int HEIGHT = 19;

  private final Terrain terrain;
  private int x;
  private int y;
  private double spareX;
  private double spareY;

  Body(Terrain terrain) {
    this.terrain = terrain;
  }

  Body(Body other, Terrain terrain) {
    this.terrain = terrain;
    x = other.x;
    y = other.y;
    spareX = other.spareX;
    spareY = other.spareY;
  }

  Box box() {
    return new Box(x, y, WIDTH, HEIGHT);
  }

  void standIn(LevelSpec.Point tile) {
    x = tile.x() * Tile.SIZE + (Tile.SIZE - WIDTH) / 2;
    y = (tile.y() + 1) * Tile.SIZE - HEIGHT;
    spareX = 0;
    spareY = 0;
  }

  boolean blocked(int right, int down) {
    return terrain.solid(x + right, y + down, WIDTH, HEIGHT, null);
  }

  boolean supported() {
    return blocked(0, 1) || terrain.ledgeAt(x, y + HEIGHT, WIDTH);
  }

  /** Whether a wall is within some pixels on one side. */
  boolean wallBeside(int side, int reach) {
    return terrain.solid(side < 0 ? x - reach : x + WIDTH, y, reach, HEIGHT, null);
  }

  /** Steps off a ledge, downward, and says whether it could. */
  boolean dropThrough() {
    if (blocked(0, 1)) {
      return false;
    }
    y++;
    return true;
  }

  /** Says whether it went all the way. It slips up or down round a corner by up to some pixels. */
  boolean moveX(double pixels, int slip) {
    spareX += pixels;
    int whole = (int) Math.rint(spareX);
    spareX -= whole;
    int step = Integer.signum(whole);
    for (; whole != 0; whole -= step) {
      if (blocked(step, 0) && !slipAround(step, 0, slip)) {
        spareX = 0;
        return false;
      }
      x += step;
    }
    return true;
  }

  /** Says whether it went all the way. Going up, it slips round a corner by up to some pixels. */
  boolean moveY(double pixels, int slip) {
    spareY += pixels;
    int whole = (int) Math.rint(spareY);
    spareY -= whole;
    int step = Integer.signum(whole);
    for (; whole != 0; whole -= step) {
      if (step > 0 ? supported() : blocked(0, step) && !slipAround(0, step, slip)) {
        spareY = 0;
        return false;
      }
      y += step;
    }
    return true;
  }

  /** Lets the movers carry and push it, and says whether that has squeezed it. */
  boolean goWithMovers(boolean mayRide) {
    List<Terrain.Nearby> movers = terrain.nearby();
    boolean carried = !mayRide;
    for (int i = 0; i < movers.size(); i++) {
      Terrain.Nearby mover = movers.get(i);
      Box before = mover.before();
      Box now = mover.now();
      boolean over = x < before.right() && before.x() < x + WIDTH;
      int feet = y + HEIGHT;
      if (!carried && over && feet <= before.y() && (feet == before.y() || feet > now.y())) {
        carried = true;
        shift(now.x() - before.x(), now.y() - feet, mover);
      } else if (mover.mover().solid() && now.overlaps(x, y, WIDTH, HEIGHT)) {
        pushOut(mover);
      }
    }
    return blocked(0, 0);
  }

  void hash(StateHash hash) {
    hash.add((long) x).add((long) y).add(spareX).add(spareY);
  }

  /** It goes out by the side that it was on a tick ago. */
  private void pushOut(Terrain.Nearby mover) {
    Box before = mover.before();
    Box now = mover.now();
    if (y + HEIGHT <= before.y()) {
      shift(0, now.y() - y - HEIGHT, mover);
    } else if (y >= before.bottom()) {
      shift(0, now.bottom() - y, mover);
    } else {
      shift(x < before.centreX() ? now.x() - x - WIDTH : now.right() - x, 0, mover);
    }
  }

  private void shift(int right, int down, Terrain.Nearby by) {
    int stepX = Integer.signum(right);
    for (int left = right;
        left != 0 && !terrain.solid(x + stepX, y, WIDTH, HEIGHT, by);
        left -= stepX) {
      x += stepX;
    }
    int stepY = Integer.signum(down);
    for (int left = down;
        left != 0 && !terrain.solid(x, y + stepY, WIDTH, HEIGHT, by);
        left -= stepY) {
      y += stepY;
    }
  }

  /** Moves across a step's direction to the nearest place from which that step is free. */
  private boolean slipAround(int stepX, int stepY, int most) {
    for (int distance = 1; distance <= most; distance++) {
      for (int side = -1; side <= 1; side += 2) {
        int asideX = stepX == 0 ? side * distance : 0;
        int asideY = stepY == 0 ? side * distance : 0;
        if (!blocked(asideX, asideY) && !blocked(asideX + stepX, asideY + stepY)) {
          x += asideX;
          y += asideY;
          return true;
        }
      }
    }
    return false;
  }
}
