package toybench.ui.three;

import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;

/** Level rings that grow and thin away, in one mesh. One too many replaces the oldest. */
public final class GroundRings {
  private static final int QUADS = 40;

  private static final class Ring {
    final Vector3d centre = new Vector3d();
    double radius;
    double width;
    double life;
    double age;
  }

  private final Ring[] rings;
  private final Sketch sketch;
  private int next;

  public GroundRings(int capacity, Color colour) {
    rings = new Ring[capacity];
    Arrays.setAll(rings, _ -> new Ring());
    sketch = new Sketch(capacity * QUADS, colour);
  }

  /** The node to add to an {@link Unlit} group. */
  public Node node() {
    return sketch.node();
  }

  /** Starts a ring that reaches its radius, and is gone, in {@code seconds}. */
  public void start(double x, double y, double z, double radius, double width, double seconds) {
    Ring ring = rings[next];
    next = (next + 1) % rings.length;
    ring.centre.set(x, y, z);
    ring.radius = radius;
    ring.width = width;
    ring.life = seconds;
    ring.age = 0;
  }

  /** Moves them all along X, for a scene whose origin travels. */
  public void shift(double x) {
    for (Ring ring : rings) {
      ring.centre.x += x;
    }
  }

  public void clear() {
    for (Ring ring : rings) {
      ring.life = 0;
    }
  }

  public void advance(double seconds) {
    for (Ring ring : rings) {
      ring.age += seconds;
      if (ring.age < ring.life) {
        double share = ring.age / ring.life;
        double radius = ring.radius * (0.2 + 0.8 * Easing.out(share));
        sketch.ring(ring.centre, radius, ring.width * (1 - share), QUADS);
      }
    }
    sketch.finish();
  }
}
