package toybench.games.mousehouse.rules.mouse;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;

/** An upright cylinder that moves among furniture, and is never in any. Its place is its feet. */
public final class Body {
  /** No stride is long enough to carry its middle into a solid. */
  private static final double STRIDE = Furniture.MOUSE_RADIUS / 2;

  /** Two walls that meet can push it back and forth; after this many pushes it stays put. */
  private static final int MOST_PUSHES = 4;

  private double x;
  private double y;
  private double z;
  private double speedX;
  private double speedY;
  private double speedZ;
  private boolean grounded;
  private @Nullable Solid footing;

  Body(Vec3 at) {
    x = at.x();
    y = at.y();
    z = at.z();
  }

  Body(Body other) {
    x = other.x;
    y = other.y;
    z = other.z;
    speedX = other.speedX;
    speedY = other.speedY;
    speedZ = other.speedZ;
    grounded = other.grounded;
    footing = other.footing;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  public Vec3 at() {
    return new Vec3(x, y, z);
  }

  public double speedX() {
    return speedX;
  }

  public double speedY() {
    return speedY;
  }

  public double speedZ() {
    return speedZ;
  }

  /** Its speed as seen from above. */
  public double pace() {
    return Math.sqrt(speedX * speedX + speedZ * speedZ);
  }

  public boolean grounded() {
    return grounded;
  }

  /** What it stands on; null on the floor and in the air. */
  public @Nullable Solid footing() {
    return footing;
  }

  /** From the middle of its body to a point. */
  public double distanceTo(Vec3 point, double above) {
    double offX = point.x() - x;
    double offY = point.y() + above - y - Furniture.MOUSE_HEIGHT / 2;
    double offZ = point.z() - z;
    return Math.sqrt(offX * offX + offY * offY + offZ * offZ);
  }

  /** Brings its speed along the ground nearer to a wanted one, by at most some change. */
  void steer(double wantedX, double wantedZ, double change) {
    double offX = wantedX - speedX;
    double offZ = wantedZ - speedZ;
    double off = Math.sqrt(offX * offX + offZ * offZ);
    double share = off <= change ? 1 : change / off;
    speedX += offX * share;
    speedZ += offZ * share;
  }

  void launch(double upward) {
    speedY = upward;
    grounded = false;
    footing = null;
  }

  void pull(double gravity, double fastest) {
    speedY = Math.max(-fastest, speedY - gravity * Ticks.SECONDS);
  }

  /** Moves for one tick, scrambling over edges up to a height. */
  void move(Furniture furniture, double stepHeight) {
    int strides = (int) Math.ceil(pace() * Ticks.SECONDS / STRIDE);
    for (int stride = 0; stride < strides; stride++) {
      stride(Ticks.SECONDS / strides, furniture, stepHeight);
    }
    riseOrFall(furniture);
  }

  void hash(StateHash hash) {
    hash.add(x).add(y).add(z).add(speedX).add(speedY).add(speedZ).add(grounded);
  }

  private void stride(double seconds, Furniture furniture, double stepHeight) {
    double fromX = x;
    double fromZ = z;
    x += speedX * seconds;
    z += speedZ * seconds;
    for (int push = 0; push <= MOST_PUSHES; push++) {
      keepWithinWalls(furniture);
      Solid solid = furniture.inTheWay(x, y, z);
      if (solid == null) {
        return;
      }
      if (speedY <= 0
          && solid.top() - y <= stepHeight
          && furniture.inTheWay(x, solid.top(), z) == null) {
        y = solid.top();
        return;
      }
      pushOutOf(solid);
    }
    x = fromX;
    z = fromZ;
  }

  private void keepWithinWalls(Furniture furniture) {
    if (furniture.withinX(x) != x) {
      x = furniture.withinX(x);
      speedX = 0;
    }
    if (furniture.withinZ(z) != z) {
      z = furniture.withinZ(z);
      speedZ = 0;
    }
  }

  /** It slides along the solid's side, keeping the speed that does not lead into it. */
  private void pushOutOf(Solid solid) {
    double nearestX = solid.x();
    double nearestZ = solid.z();
    if (!solid.round()) {
      double across = Math.clamp(solid.across(x, z), -solid.halfWidth(), solid.halfWidth());
      double along = Math.clamp(solid.along(x, z), -solid.halfDepth(), solid.halfDepth());
      nearestX = solid.worldX(across, along);
      nearestZ = solid.worldZ(across, along);
    }
    double distance = Math.sqrt((x - nearestX) * (x - nearestX) + (z - nearestZ) * (z - nearestZ));
    if (distance < Furniture.SLACK) {
      return;
    }
    double outX = (x - nearestX) / distance;
    double outZ = (z - nearestZ) / distance;
    double depth = Furniture.MOUSE_RADIUS - solid.gap(x, z);
    x += outX * depth;
    z += outZ * depth;
    double into = Math.min(0, speedX * outX + speedZ * outZ);
    speedX -= into * outX;
    speedZ -= into * outZ;
  }

  private void riseOrFall(Furniture furniture) {
    double wanted = y + speedY * Ticks.SECONDS;
    if (speedY > 0) {
      y = Math.min(wanted, furniture.headroom(x, y, z));
      speedY = y < wanted ? 0 : speedY;
      return;
    }
    Solid below = furniture.below(x, y, z);
    double ground = below == null ? 0 : below.top();
    grounded = wanted <= ground;
    footing = grounded ? below : null;
    y = Math.max(wanted, ground);
    speedY = grounded ? 0 : speedY;
  }
}
