package toybench.ui.three;

import java.util.Arrays;
import org.joml.Vector3d;

/** A fixed pool of particles drawn as {@link Stamps}. One too many replaces the oldest. */
public final class StampParticles {
  private final Particle.Physics physics;
  private final Particle[] pool;
  private final int[] cells;
  private final Thinning thinning = new Thinning();
  private final Particle unseen = new Particle();
  private int next;

  public StampParticles(int capacity, Particle.Physics physics) {
    this.physics = physics;
    pool = new Particle[capacity];
    Arrays.setAll(pool, _ -> new Particle());
    cells = new int[capacity];
  }

  /** Starts a particle, still and at the origin. It bounces on y = 0. */
  public Particle emit(int cell, double radius, double seconds) {
    if (!thinning.letsThrough()) {
      return unseen;
    }
    Particle particle = pool[next];
    particle.start(radius, seconds);
    cells[next] = cell;
    next = (next + 1) % pool.length;
    return particle;
  }

  /** Moves them all along X, for a scene whose origin travels. */
  public void shift(double x) {
    for (Particle particle : pool) {
      particle.position().x += x;
    }
  }

  public void clear() {
    for (Particle particle : pool) {
      particle.start(0, 0);
    }
  }

  public void draw(Stamps stamps, double seconds) {
    thinning.follow(stamps.node());
    for (int slot = 0; slot < pool.length; slot++) {
      Particle particle = pool[slot];
      particle.advance(seconds, physics, 0);
      if (particle.alive()) {
        Vector3d at = particle.position();
        stamps.upright(cells[slot], at.x, at.y, at.z, particle.size(physics), particle.angle());
      }
    }
  }
}
