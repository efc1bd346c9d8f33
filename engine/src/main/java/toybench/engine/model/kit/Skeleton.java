package toybench.engine.model.kit;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import toybench.engine.model.Clip;
import toybench.engine.model.Clip.Channel;
import toybench.engine.model.Clip.Property;
import toybench.engine.model.ModelNode;

/** A tree of joints and the clips that move them. A joint's index is also that of its node. */
public final class Skeleton {
  private static final int KEYS_A_SECOND = 50;

  private record Script(String name, double seconds, Motion motion) {}

  private final List<Joint> joints = new ArrayList<>();
  private final List<Script> scripts = new ArrayList<>();

  public Skeleton() {
    joints.add(new Joint("root", 0, null, new Vector3d()));
  }

  /** The joint at the origin, from which all the others hang. */
  public Joint root() {
    return joints.getFirst();
  }

  /** Adds a joint at a place in the model's space. */
  public Joint joint(String name, Joint parent, double x, double y, double z) {
    if (joints.stream().anyMatch(joint -> joint.name().equals(name))) {
      throw new IllegalArgumentException("There is already a joint named " + name);
    }
    joints.add(new Joint(name, joints.size(), parent, new Vector3d(x, y, z)));
    return joints.getLast();
  }

  public void clip(String name, double seconds, Motion motion) {
    scripts.add(new Script(name, seconds, motion));
  }

  List<ModelNode> nodes() {
    Posture rest = new Posture(joints);
    List<ModelNode> nodes = new ArrayList<>();
    for (Joint joint : joints) {
      Joint parent = joint.parent();
      nodes.add(
          new ModelNode(
              joint.name(),
              parent == null ? ModelNode.NO_PARENT : parent.index(),
              new Vector3f(rest.key(joint, Property.TRANSLATION)),
              new Quaternionf(),
              new Vector3f(1)));
    }
    return nodes;
  }

  List<Matrix4fc> inverseBinds() {
    return joints.stream()
        .<Matrix4fc>map(
            joint -> new Matrix4f().translation(new Vector3f().set(joint.position()).negate()))
        .toList();
  }

  /**
   * Samples the clips. Whatever one clip moves has a channel in all of them, so that playing one
   * over another leaves nothing of the first behind.
   */
  List<Clip> clips() {
    List<List<Posture>> frames = scripts.stream().map(this::sample).toList();
    List<Posture> everyFrame = frames.stream().flatMap(List::stream).toList();
    Posture rest = new Posture(joints);
    List<Clip> clips = new ArrayList<>();
    for (int i = 0; i < scripts.size(); i++) {
      float seconds = (float) scripts.get(i).seconds();
      List<Channel> channels = new ArrayList<>();
      for (Joint joint : joints) {
        for (Property property : Property.values()) {
          if (!holdsStill(rest, everyFrame, joint, property)) {
            channels.add(channel(frames.get(i), seconds, joint, property));
          }
        }
      }
      clips.add(new Clip(scripts.get(i).name(), seconds, List.copyOf(channels)));
    }
    return List.copyOf(clips);
  }

  private List<Posture> sample(Script script) {
    long steps = Math.max(1, Math.round(script.seconds() * KEYS_A_SECOND));
    List<Posture> frames = new ArrayList<>();
    for (long step = 0; step <= steps; step++) {
      frames.add(new Posture(joints));
      script.motion().pose(frames.getLast(), script.seconds() * step / steps);
    }
    return frames;
  }

  private static Channel channel(
      List<Posture> frames, float seconds, Joint joint, Property property) {
    Posture first = frames.getFirst();
    List<Posture> keys =
        holdsStill(first, frames, joint, property) ? List.of(first, first) : frames;
    float[] times = new float[keys.size()];
    FloatBuffer values = FloatBuffer.allocate(keys.size() * first.key(joint, property).length);
    for (int key = 0; key < times.length; key++) {
      times[key] = (float) ((double) seconds * key / (times.length - 1));
      values.put(keys.get(key).key(joint, property));
    }
    return new Channel(joint.index(), property, times, values.array(), false);
  }

  private static boolean holdsStill(
      Posture like, List<Posture> frames, Joint joint, Property property) {
    float[] key = like.key(joint, property);
    return frames.stream().allMatch(frame -> Arrays.equals(frame.key(joint, property), key));
  }
}
