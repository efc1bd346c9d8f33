package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.GlTF;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Clip;
import toybench.engine.model.Clip.Property;

/** Turns a file's animations into clips. Cubic splines become short straight pieces. */
final class Animations {
  private static final int SPLINE_PIECES_A_SECOND = 60;
  private static final int MOST_SPLINE_PIECES = 16;

  private record Keys(float[] times, float[] values) {}

  private final NodeTree tree;
  private final Accessors accessors;
  private final Budget budget;

  Animations(NodeTree tree, Accessors accessors, Budget budget) {
    this.tree = tree;
    this.accessors = accessors;
    this.budget = budget;
  }

  List<Clip> read(GlTF gltf) {
    List<Clip> clips = new ArrayList<>();
    for (Animation animation : listed(gltf.getAnimations())) {
      String name = present(animation, "an animation").getName();
      clips.add(clip(animation, name == null ? "animation_" + clips.size() : name));
    }
    return List.copyOf(clips);
  }

  private Clip clip(Animation animation, String name) {
    List<Clip.Channel> channels = new ArrayList<>();
    float seconds = 0;
    for (AnimationChannel channel : listed(animation.getChannels())) {
      AnimationChannelTarget target =
          present(present(channel, "a channel").getTarget(), "the target of a channel");
      AnimationSampler sampler = at(animation.getSamplers(), channel.getSampler(), "sampler");
      float[] times = times(sampler);
      if (times.length == 0) {
        continue;
      }
      seconds = Math.max(seconds, times[times.length - 1]);
      Property property = property(target.getPath());
      if (property != null && target.getNode() != null) {
        channels.add(channel(tree.place(target.getNode()), property, sampler, times));
      }
    }
    return new Clip(name, seconds, List.copyOf(channels));
  }

  private float[] times(AnimationSampler sampler) {
    // Channels may share keys, yet each takes time to check: charge as if they did not.
    budget.bytes((long) accessors.count(sampler.getInput()) * Float.BYTES);
    float[] times = accessors.readFinite(sampler.getInput(), 1, "a clip's list of times");
    for (int key = 1; key < times.length; key++) {
      require(times[key] >= times[key - 1], "a clip's times run backwards");
    }
    return times;
  }

  private static @Nullable Property property(@Nullable String path) {
    return switch (path) {
      case "translation" -> Property.TRANSLATION;
      case "rotation" -> Property.ROTATION;
      case "scale" -> Property.SCALE;
      case null, default -> null;
    };
  }

  private Clip.Channel channel(
      int node, Property property, AnimationSampler sampler, float[] times) {
    int width = property == Property.ROTATION ? 4 : 3;
    boolean spline = "CUBICSPLINE".equals(sampler.getInterpolation());
    require(
        accessors.count(sampler.getOutput()) == times.length * (spline ? 3 : 1),
        "a clip has a different number of times and values");
    Keys keys = new Keys(times, accessors.readFinite(sampler.getOutput(), width, "a clip"));
    if (spline) {
      keys = straighten(keys, width);
    }
    return new Clip.Channel(
        node,
        property,
        keys.times(),
        property == Property.ROTATION ? unitRotations(keys.values()) : keys.values(),
        "STEP".equals(sampler.getInterpolation()));
  }

  private float[] unitRotations(float[] values) {
    float[] units = budget.floats(values.length);
    for (int at = 0; at < values.length; at += 4) {
      Quaternionf rotation = NodeTree.rotation(values, at);
      units[at] = rotation.x;
      units[at + 1] = rotation.y;
      units[at + 2] = rotation.z;
      units[at + 3] = rotation.w;
    }
    return units;
  }

  /** Samples a Hermite spline, each of whose keys holds an in-tangent, a value, an out-tangent. */
  private Keys straighten(Keys spline, int width) {
    float[] times = spline.times();
    float[] values = spline.values();
    int last = times.length - 1;
    long count = 1;
    for (int key = 0; key < last; key++) {
      count += pieces(times[key + 1] - times[key]);
    }
    Keys out = new Keys(budget.floats(count), budget.floats(count * width));
    int next = 0;
    for (int key = 0; key < last; key++) {
      float span = times[key + 1] - times[key];
      int pieces = pieces(span);
      for (int piece = 0; piece < pieces; piece++) {
        float t = (float) piece / pieces;
        float rise = t * t * (3 - 2 * t);
        for (int i = 0; i < width; i++) {
          int at = (key * 3 + 1) * width + i;
          float bend = (1 - t) * values[at + width] - t * values[at + 2 * width];
          out.values()[next * width + i] =
              (1 - rise) * values[at] + rise * values[at + 3 * width] + span * t * (1 - t) * bend;
        }
        out.times()[next++] = times[key] + span * t;
      }
    }
    out.times()[next] = times[last];
    System.arraycopy(values, (last * 3 + 1) * width, out.values(), next * width, width);
    Checks.finite(out.values(), "a clip");
    return out;
  }

  private static int pieces(float seconds) {
    return Math.clamp(Math.round(seconds * SPLINE_PIECES_A_SECOND), 1, MOST_SPLINE_PIECES);
  }
}
