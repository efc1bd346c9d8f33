package toybench.games.oddarms.view.world;

import java.util.Arrays;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Easing;
import toybench.ui.three.Wash;

/** Rings of light that spread to a radius and fade. One too many replaces the oldest. */
final class Ripples {
  private static final class Ripple {
    double x;
    double z;
    int rgb;
    double radius;
    double height;
    double life;
    double age;
  }

  private final Ripple[] pool;
  private int next;

  Ripples(int capacity) {
    pool = new Ripple[capacity];
    Arrays.setAll(pool, _ -> new Ripple());
  }

  /** With a height, a wall of light stands on the ring. */
  void start(int rgb, double x, double z, double radius, double height, double seconds) {
    Ripple ripple = pool[next];
    next = (next + 1) % pool.length;
    ripple.x = x;
    ripple.z = z;
    ripple.rgb = rgb;
    ripple.radius = radius;
    ripple.height = height;
    ripple.life = seconds;
    ripple.age = 0;
  }

  void clear() {
    for (Ripple ripple : pool) {
      ripple.life = 0;
    }
  }

  void draw(Brushes brushes, double seconds) {
    for (Ripple ripple : pool) {
      ripple.age += seconds;
      if (ripple.age < ripple.life) {
        draw(ripple, ripple.age / ripple.life, brushes);
      }
    }
  }

  /** It reaches its full radius while it is still bright, so that the radius can be read. */
  private static void draw(Ripple ripple, double share, Brushes brushes) {
    double radius = ripple.radius * (0.25 + 0.75 * Easing.out(share / 0.6));
    double left = 1 - Timing.ease(share, 0.3, 1);
    double line = (0.06 + 0.035 * ripple.radius) * left;
    Wash ground = brushes.ground().at(ripple.x, 0, ripple.z);
    ground.light(ripple.rgb).ring(Math.max(0.35 * radius, radius - 3.5), 0, radius, 0.55 * left);
    if (ripple.height > 0) {
      Wash over = brushes.over().at(ripple.x, 0, ripple.z);
      over.light(ripple.rgb).wall(radius, ripple.height * (0.4 + 0.6 * left), 0.45 * left);
      over.light(Paint.CREAM).ring(radius - line, left, radius, left);
    } else {
      ground.ring(radius - line, left, radius, left);
    }
  }
}
