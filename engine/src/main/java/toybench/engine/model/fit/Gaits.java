package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Pose;

/** Reduces a model's clips to {@code idle} and {@code run}, both played on the spot. */
final class Gaits {
  /** A nameless loop that is this short is a stride, and a longer one is standing about. */
  private static final float LONGEST_STRIDE_SECONDS = 1.5f;

  /** Of the model's size. */
  private static final float SAME_STANCE = 0.1f;

  private Gaits() {}

  static Model of(Model model) {
    List<Clip> clips =
        model.clips().stream()
            .filter(clip -> clip.seconds() > 0 && !clip.channels().isEmpty())
            .toList();
    if (clips.isEmpty()) {
      return new Model(model.nodes(), model.parts(), clips);
    }
    RootMotion motion = new RootMotion(model);
    Predicate<Clip> strides =
        clip -> clip.seconds() <= LONGEST_STRIDE_SECONDS || motion.travels(clip);
    // On a model without a rig, a nameless clip is as likely to take it apart.
    List<Clip> nameless =
        clips.stream().filter(clip -> model.skinned() && ClipNames.saysNothing(clip)).toList();
    Optional<Clip> idle =
        ClipNames.IDLE.find(clips).or(() -> nameless.stream().filter(strides.negate()).findFirst());
    Optional<Clip> run =
        ClipNames.RUN.find(clips).or(() -> nameless.stream().filter(strides).findFirst());
    List<Clip> kept = new ArrayList<>();
    idle.ifPresent(clip -> kept.add(motion.onTheSpot(clip, clip, "idle")));
    run.ifPresent(clip -> kept.add(motion.onTheSpot(clip, idle.orElse(clip), "run")));
    return new Model(model.nodes(), model.parts(), List.copyOf(kept));
  }

  /** Swaps a rest pose such as a T for the first clip's start, as it shows whenever none plays. */
  static Model standingAtRest(Model model) {
    if (model.clips().isEmpty()) {
      return model;
    }
    Clip first = model.clips().getFirst();
    Pose pose = new Pose(model);
    Bounds rest = pose.bounds();
    pose.blend(first, 0, 1);
    if (alike(rest, pose.bounds())) {
      return model;
    }
    List<ModelNode> nodes = new ArrayList<>(model.nodes());
    for (Clip.Channel channel : first.channels()) {
      nodes.set(channel.node(), atFirstKey(nodes.get(channel.node()), channel));
    }
    return new Model(List.copyOf(nodes), model.parts(), model.clips());
  }

  private static boolean alike(Bounds one, Bounds other) {
    Vector3f growth =
        new Vector3f(one.width(), one.height(), one.depth())
            .sub(other.width(), other.height(), other.depth());
    float difference = growth.length() / 2 + one.centre().distance(other.centre());
    return difference <= SAME_STANCE * Fitting.size(other);
  }

  private static ModelNode atFirstKey(ModelNode node, Clip.Channel channel) {
    float[] key = channel.values();
    Clip.Property moved = channel.property();
    return new ModelNode(
        node.name(),
        node.parent(),
        moved == Clip.Property.TRANSLATION ? new Vector3f(key) : node.translation(),
        moved == Clip.Property.ROTATION
            ? new Quaternionf(key[0], key[1], key[2], key[3])
            : node.rotation(),
        moved == Clip.Property.SCALE ? new Vector3f(key) : node.scale());
  }
}
