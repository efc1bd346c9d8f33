package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Pose;

/** Keeps a clip from carrying its figure away from where the game puts it. */
final class RootMotion {
  /** Of the model's size: a loop that ends further than this from its start travels. */
  private static final float DRIFT = 0.03f;

  /** Of the model's size: a bob, a hop or a sway stays within this. */
  private static final float LEASH = 0.5f;

  private final Model model;
  private final Pose pose;
  private final float size;

  RootMotion(Model model) {
    this.model = model;
    pose = new Pose(model);
    size = Fitting.size(pose.bounds());
  }

  boolean travels(Clip clip) {
    start(clip);
    return clip.channels().stream().anyMatch(channel -> shifts(channel) && drifts(channel));
  }

  /**
   * The clip under a new name, with its steady travel taken out and its bob left in.
   *
   * @param home the clip at whose start the figure belongs
   */
  Clip onTheSpot(Clip clip, Clip home, String name) {
    start(clip);
    Map<Integer, Vector3f> places = new HashMap<>();
    home.channels().stream()
        .filter(RootMotion::shifts)
        .forEach(channel -> places.put(channel.node(), key(channel, 0)));
    List<Clip.Channel> channels = new ArrayList<>();
    for (Clip.Channel channel : clip.channels()) {
      if (shifts(channel)) {
        Vector3fc rest = model.nodes().get(channel.node()).translation();
        Vector3f place = places.getOrDefault(channel.node(), new Vector3f(rest));
        channels.add(leashed(drifts(channel) ? looped(channel) : channel, place));
      } else {
        channels.add(channel);
      }
    }
    return new Clip(name, clip.seconds(), List.copyOf(channels));
  }

  private void start(Clip clip) {
    pose.reset();
    pose.blend(clip, 0, 1);
  }

  private boolean drifts(Clip.Channel channel) {
    return reach(channel, travel(channel)) > DRIFT * size;
  }

  private static Clip.Channel looped(Clip.Channel channel) {
    float[] times = channel.times();
    float span = times[times.length - 1] - times[0];
    Vector3f travel = travel(channel);
    float[] values = channel.values().clone();
    for (int at = 0; at < values.length && span > 0; at++) {
      values[at] -= travel.get(at % 3) * (times[at / 3] - times[0]) / span;
    }
    return new Clip.Channel(channel.node(), channel.property(), times, values, channel.stepped());
  }

  /** Pins a node that strays, as one does that runs a circle or starts far off. */
  private Clip.Channel leashed(Clip.Channel channel, Vector3f place) {
    boolean strays =
        IntStream.range(0, channel.times().length)
            .anyMatch(key -> reach(channel, key(channel, key).sub(place)) > LEASH * size);
    if (!strays) {
      return channel;
    }
    float[] values = new float[channel.values().length];
    for (int at = 0; at < values.length; at++) {
      values[at] = place.get(at % 3);
    }
    return new Clip.Channel(channel.node(), channel.property(), channel.times(), values, true);
  }

  /** How far a step of the node goes in model space, whatever its armature is scaled by. */
  private float reach(Clip.Channel channel, Vector3f step) {
    int parent = model.nodes().get(channel.node()).parent();
    return (parent == ModelNode.NO_PARENT ? step : pose.world(parent).transformDirection(step))
        .length();
  }

  private static boolean shifts(Clip.Channel channel) {
    return channel.property() == Clip.Property.TRANSLATION;
  }

  private static Vector3f travel(Clip.Channel channel) {
    return key(channel, channel.times().length - 1).sub(key(channel, 0));
  }

  private static Vector3f key(Clip.Channel channel, int key) {
    float[] values = channel.values();
    return new Vector3f(values[key * 3], values[key * 3 + 1], values[key * 3 + 2]);
  }
}
