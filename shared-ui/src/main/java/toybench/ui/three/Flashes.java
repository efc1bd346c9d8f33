package toybench.ui.three;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Comic-strip stars that burst where a blow lands, and face the viewer. */
public final class Flashes {
  private static final int CAPACITY = 5;
  private static final int RAYS = 9;
  private static final double SECONDS = 0.2;

  private static final class Flash {
    final Vector3d centre = new Vector3d();
    double radius;
    double age = SECONDS;
  }

  private final Flash[] flashes = new Flash[CAPACITY];
  private final Sketch outer;
  private final Sketch inner;
  private final Vector3d ray = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private int next;

  public Flashes(Color rim, Color core) {
    outer = new Sketch(CAPACITY * RAYS, rim);
    inner = new Sketch(CAPACITY * RAYS, core);
    Arrays.setAll(flashes, _ -> new Flash());
  }

  public List<Node> nodes() {
    return List.of(outer.node(), inner.node());
  }

  public void start(Vector3dc centre, double radius) {
    Flash flash = flashes[next];
    next = (next + 1) % CAPACITY;
    flash.centre.set(centre);
    flash.radius = radius;
    flash.age = 0;
  }

  /** Moves them all along X, for a scene whose origin travels. */
  public void shift(double x) {
    for (Flash flash : flashes) {
      flash.centre.x += x;
    }
  }

  public void clear() {
    for (Flash flash : flashes) {
      flash.age = SECONDS;
    }
  }

  public void draw(Vector3dc toViewer, double seconds) {
    outer.face(toViewer);
    inner.face(toViewer);
    for (int i = 0; i < CAPACITY; i++) {
      Flash flash = flashes[i];
      flash.age += seconds;
      if (flash.age < SECONDS) {
        star(outer, flash, 1, i, toViewer);
        star(inner, flash, 0.6, i, toViewer);
      }
    }
    outer.finish();
    inner.finish();
  }

  /** It starts solid, and its rays fly apart as they thin. */
  private void star(Sketch sketch, Flash flash, double scale, double turn, Vector3dc toViewer) {
    double share = flash.age / SECONDS;
    // Brought forward, clear of the wall; the smaller star more so, to lie on the larger.
    flash.centre.fma(2.3 - 0.5 * scale, toViewer, centre);
    for (int at = 0; at < RAYS; at++) {
      double tip = scale * flash.radius * (at % 2 == 0 ? 1 : 0.7) * (0.6 + 0.5 * Easing.out(share));
      double root = tip * share * share;
      toViewer.cross(0, 1, 0, ray).normalize();
      ray.rotateAxis(turn + 2 * Math.PI * at / RAYS, toViewer.x(), toViewer.y(), toViewer.z());
      double width = 0.5 * scale * flash.radius * (1 - share);
      sketch.moveTo(
          centre.x + ray.x * root, centre.y + ray.y * root, centre.z + ray.z * root, width);
      sketch.lineTo(centre.x + ray.x * tip, centre.y + ray.y * tip, centre.z + ray.z * tip, 0);
    }
  }
}
