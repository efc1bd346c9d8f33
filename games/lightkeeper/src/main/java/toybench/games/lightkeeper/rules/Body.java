package toybench.games.lightkeeper.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

  static Box standingIn(LevelSpec.Point tile) {
    return new Box(
        tile.x() * Tile.SIZE + (Tile.SIZE - WIDTH) / 2,
        (tile.y() + 1) * Tile.SIZE - HEIGHT,
        WIDTH,
        HEIGHT);
  }

  void standIn(LevelSpec.Point tile) {
    Box box = standingIn(tile);
    x = box.x();
    y = box.y();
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

  /** Lets the movers carry and push it. That may leave it inside one. */
  void goWithMovers(boolean mayRide) {
    Terrain.Nearby carrier = carrier(mayRide);
    if (carrier != null) {
      ride(carrier);
    }
    List<Terrain.Nearby> movers = terrain.nearby();
    for (int i = 0; i < movers.size(); i++) {
      Terrain.Nearby mover = movers.get(i);
      if (mover.mover().solid() && mover.now().overlaps(x, y, WIDTH, HEIGHT)) {
        pushOut(mover);
      }
    }
  }

  /** Slips out of whatever has caught it by no more than some pixels. Says whether it is free. */
  boolean wriggleFree(int most) {
    return !blocked(0, 0) || slipAside(1, 0, 0, 0, most) || slipAside(0, 1, 0, 0, most);
  }

  void hash(StateHash hash) {
    hash.add((long) x).add((long) y).add(spareX).add(spareY);
  }

  /** The highest mover that it stood on a tick ago, or that has since come up under its feet. */
  private Terrain.@Nullable Nearby carrier(boolean mayRide) {
    List<Terrain.Nearby> movers = terrain.nearby();
    Terrain.Nearby highest = null;
    int feet = y + HEIGHT;
    for (int i = 0; i < movers.size(); i++) {
      Terrain.Nearby mover = movers.get(i);
      Box before = mover.before();
      int top = mover.now().y();
      boolean over = x < before.right() && before.x() < x + WIDTH && feet <= before.y();
      boolean holds = feet > top || (mayRide && feet == before.y());
      if (over && holds && (highest == null || top < highest.now().y())) {
        highest = mover;
      }
    }
    return highest;
  }

  /** A sinking mover leaves it on the first floor or ledge that it passes. */
  private void ride(Terrain.Nearby carrier) {
    int top = carrier.now().y();
    shift(carrier.now().x() - carrier.before().x(), Math.min(0, top - y - HEIGHT), carrier);
    while (y + HEIGHT < top && !supported()) {
      y++;
    }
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
    return slipAside(Math.abs(stepY), Math.abs(stepX), stepX, stepY, most);
  }

  /** Moves either way along an axis to the nearest free place from which a step is free too. */
  private boolean slipAside(int axisX, int axisY, int stepX, int stepY, int most) {
    for (int distance = 1; distance <= most; distance++) {
      for (int side = -1; side <= 1; side += 2) {
        int asideX = axisX * side * distance;
        int asideY = axisY * side * distance;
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
