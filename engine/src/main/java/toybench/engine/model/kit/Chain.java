package toybench.engine.model.kit;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Joints in a row, for a shape that bends. A point follows the last joint that it lies beyond, and
 * is handed over smoothly within {@code softness} of each.
 */
public record Chain(double softness, List<Joint> joints) implements Binding {
  public Chain {
    if (softness <= 0 || joints.size() < 2) {
      throw new IllegalArgumentException("A chain needs two joints and some softness.");
    }
    joints = List.copyOf(joints);
  }

  public static Chain of(double softness, Joint... joints) {
    return new Chain(softness, List.of(joints));
  }

  @Override
  public Blend at(Vector3dc point) {
    Blend blend = joints.getFirst().at(point);
    double nearest = Double.POSITIVE_INFINITY;
    for (int end = 1; end < joints.size(); end++) {
      Vector3dc start = joints.get(end - 1).position();
      Vector3d heading = joints.get(end).position().sub(start, new Vector3d());
      double length = heading.length();
      double along = point.sub(start, new Vector3d()).dot(heading.normalize());
      double distance =
          new Vector3d(start).fma(Math.clamp(along, 0, length), heading).distance(point);
      if (distance < nearest) {
        nearest = distance;
        boolean nearerStart = end > 1 && along < length / 2;
        blend = nearerStart ? across(end - 1, along) : across(end, along - length);
      }
    }
    return blend;
  }

  private Blend across(int index, double beyond) {
    // A hand-over ends by the middle of a bone, where the next one starts.
    double before = index == 1 ? softness : Math.min(softness, boneTo(index) / 2);
    double after =
        index == joints.size() - 1 ? softness : Math.min(softness, boneTo(index + 1) / 2);
    double reach = Math.min(before, after);
    return new Blend(joints.get(index - 1), joints.get(index), Timing.ease(beyond, -reach, reach));
  }

  private double boneTo(int index) {
    return joints.get(index).position().distance(joints.get(index - 1).position());
  }
}
