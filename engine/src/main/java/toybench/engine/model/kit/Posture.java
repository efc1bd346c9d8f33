package toybench.engine.model.kit;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Clip.Property;

/** How every joint differs from its rest at one moment of a clip. Changes add up, in order. */
public final class Posture {
  /** One joint's change. Turns are in degrees, about the axes of the joint's parent. */
  public static final class Change {
    private final Vector3d translation;
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d scale = new Vector3d(1);

    private Change(Joint joint) {
      Joint parent = joint.parent();
      translation = new Vector3d(joint.position());
      if (parent != null) {
        translation.sub(parent.position());
      }
    }

    public Change move(double x, double y, double z) {
      translation.add(x, y, z);
      return this;
    }

    /** Turns +Y toward +Z. */
    public Change turnX(double degrees) {
      return turn(Turns.X, degrees);
    }

    /** Turns +Z toward +X. */
    public Change turnY(double degrees) {
      return turn(Turns.Y, degrees);
    }

    /** Turns +X toward +Y. */
    public Change turnZ(double degrees) {
      return turn(Turns.Z, degrees);
    }

    public Change scale(double x, double y, double z) {
      scale.mul(x, y, z);
      return this;
    }

    /** Grows taller by this fraction, or squashes if it is negative, keeping the same volume. */
    public Change stretch(double fraction) {
      double girth = 1 / Math.sqrt(1 + fraction);
      return scale(girth, 1 + fraction, girth);
    }

    private Change turn(Vector3dc axis, double degrees) {
      rotation.premul(Turns.about(axis, degrees));
      return this;
    }
  }

  private final List<Change> changes;

  Posture(List<Joint> joints) {
    changes = joints.stream().map(Change::new).toList();
  }

  public Change of(Joint joint) {
    return changes.get(joint.index());
  }

  /** The numbers that a channel stores for one key. */
  float[] key(Joint joint, Property property) {
    Change change = of(joint);
    Quaterniond turn = change.rotation;
    return switch (property) {
      case TRANSLATION -> floats(change.translation);
      case ROTATION -> new float[] {(float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w};
      case SCALE -> floats(change.scale);
    };
  }

  private static float[] floats(Vector3dc vector) {
    return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
  }
}
