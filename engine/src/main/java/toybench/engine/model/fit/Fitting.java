package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import toybench.engine.BadInputException;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;

/** Sizes and places a model by hanging it from a node of its own. No vertex is copied. */
public final class Fitting {
  private static final String HOOK = "toybench fitting";
  private static final float SMALLEST_SIZE = 1e-9f;

  private Fitting() {}

  /**
   * Scales a model to a height, or less if it would then be too wide or deep, and stands it on y =
   * 0, centred on the origin's upright.
   *
   * @throws BadInputException if it has no size
   */
  public static Model fit(Model model, double height, double width) {
    Bounds box = standing(model).bounds();
    return fit(model, box, box.centre(), height, width);
  }

  /**
   * As {@link #fit}, but centred on its bulk and not on its box, so that a long sword or tail does
   * not push a figure off its spot.
   *
   * @throws BadInputException if it has no size
   */
  public static Model fitFigure(Model model, double height, double width) {
    Pose pose = standing(model);
    return fit(model, pose.bounds(), Bulk.middle(pose), height, width);
  }

  private static Model fit(Model model, Bounds box, Vector3f centre, double height, double width) {
    requireSize(box);
    float scale =
        (float) Math.min(height / box.height(), width / Math.max(box.width(), box.depth()));
    Vector3f shift = new Vector3f(centre.x, box.minY(), centre.z).mul(-scale);
    return placed(model, shift, new Quaternionf(), scale);
  }

  /** The pose that a model is measured in: the start of its idle clip, or else at rest. */
  public static Pose standing(Model model) {
    Pose pose = new Pose(model);
    model.clip("idle").ifPresent(idle -> pose.blend(idle, 0, 1));
    return pose;
  }

  /** The longest side. */
  static float size(Bounds box) {
    return Math.max(box.height(), Math.max(box.width(), box.depth()));
  }

  static void requireSize(Bounds box) {
    if (!Float.isFinite(size(box))) {
      throw new BadInputException("its vertices lie too far away to be drawn");
    }
    if (size(box) < SMALLEST_SIZE) {
      throw new BadInputException("it has no size: all of its vertices lie in one point");
    }
  }

  static ModelNode plainNode(String name) {
    return new ModelNode(
        name, ModelNode.NO_PARENT, new Vector3f(), new Quaternionf(), new Vector3f(1));
  }

  static Model placed(Model model, Vector3f shift, Quaternionf turn, float scale) {
    Model hung = hasHook(model) ? model : hung(model);
    List<ModelNode> nodes = new ArrayList<>(hung.nodes());
    ModelNode hook = nodes.getFirst();
    nodes.set(
        0,
        new ModelNode(
            HOOK,
            ModelNode.NO_PARENT,
            turn.transform(hook.translation(), new Vector3f()).mul(scale).add(shift),
            turn.mul(hook.rotation(), new Quaternionf()).normalize(),
            hook.scale().mul(scale, new Vector3f())));
    return new Model(List.copyOf(nodes), hung.parts(), hung.clips());
  }

  private static boolean hasHook(Model model) {
    return model.nodes().getFirst().name().equals(HOOK)
        && model.nodes().stream().skip(1).noneMatch(node -> node.parent() == ModelNode.NO_PARENT)
        && model.clips().stream()
            .flatMap(clip -> clip.channels().stream())
            .noneMatch(channel -> channel.node() == 0);
  }

  /** Puts a new first node above all the others, which each move up one place. */
  private static Model hung(Model model) {
    List<ModelNode> nodes = new ArrayList<>();
    nodes.add(plainNode(HOOK));
    for (ModelNode node : model.nodes()) {
      nodes.add(
          new ModelNode(
              node.name(), node.parent() + 1, node.translation(), node.rotation(), node.scale()));
    }
    return new Model(
        nodes,
        model.parts().stream().map(Fitting::movedUp).toList(),
        model.clips().stream().map(Fitting::movedUp).toList());
  }

  private static Part movedUp(Part part) {
    Skin skin = part.skin();
    if (skin != null) {
      int[] jointNodes = Arrays.stream(skin.jointNodes()).map(node -> node + 1).toArray();
      skin = new Skin(jointNodes, skin.inverseBinds(), skin.joints(), skin.weights());
    }
    return new Part(part.node() + 1, part.geometry(), part.surface(), skin);
  }

  private static Clip movedUp(Clip clip) {
    List<Clip.Channel> channels = new ArrayList<>();
    for (Clip.Channel old : clip.channels()) {
      channels.add(
          new Clip.Channel(
              old.node() + 1, old.property(), old.times(), old.values(), old.stepped()));
    }
    return new Clip(clip.name(), clip.seconds(), List.copyOf(channels));
  }
}
