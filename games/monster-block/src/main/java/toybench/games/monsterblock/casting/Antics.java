package toybench.games.monsterblock.casting;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.games.monsterblock.rules.Rig;

/** The clips that a model lacks, played with its whole body, as a child would move a toy. */
final class Antics {
  /**
   * A stance of a model that is 1 high and faces +X.
   *
   * @param lean forward, in degrees
   * @param twist about the upright, in degrees
   * @param rock to its side, in degrees
   */
  private record Key(double seconds, double rise, double lean, double twist, double rock) {
    static Key upright(double seconds) {
      return new Key(seconds, 0, 0, 0, 0);
    }

    Quaternionf turn() {
      return new Quaternionf()
          .rotateY((float) Math.toRadians(twist))
          .rotateZ((float) Math.toRadians(-lean))
          .rotateX((float) Math.toRadians(rock));
    }
  }

  private record Antic(String name, List<Key> keys) {
    Antic(String name, Key... keys) {
      this(name, List.of(keys));
    }
  }

  private static final List<Antic> ANTICS =
      List.of(
          new Antic(Rig.IDLE, Key.upright(0), new Key(1, 0.01, -2, 0, 0), Key.upright(2)),
          new Antic(
              Rig.RUN,
              new Key(0, 0.05, 4, 0, 0),
              new Key(0.15, 0, 4, 4, 6),
              new Key(0.3, 0.05, 4, 0, 0),
              new Key(0.45, 0, 4, -4, -6),
              new Key(0.6, 0.05, 4, 0, 0)),
          new Antic(
              Rig.SLASH,
              new Key(0, 0, -5, -24, 0),
              new Key(0.12, 0.02, 12, 28, 0),
              Key.upright(0.4)),
          new Antic(
              Rig.STOMP,
              new Key(0, 0.2, -8, 0, 0),
              new Key(0.12, 0, 6, 0, 0),
              new Key(0.26, 0.05, 0, 0, 0),
              Key.upright(0.45)));

  private Antics() {}

  /** Takes a model that has been fitted to a height of 1, and so hangs from its first node. */
  static Model complete(Model model) {
    List<Clip> clips = new ArrayList<>(model.clips());
    for (Antic antic : ANTICS) {
      if (model.clip(antic.name()).isEmpty()) {
        clips.add(clip(antic, model.nodes().getFirst()));
      }
    }
    return new Model(
        model.nodes().stream().map(Antics::spineless).toList(), model.parts(), List.copyOf(clips));
  }

  /** The game plays a swipe only from the spine up, where there is one. */
  private static ModelNode spineless(ModelNode node) {
    return node.name().equals(Rig.SPINE)
        ? new ModelNode("torso", node.parent(), node.translation(), node.rotation(), node.scale())
        : node;
  }

  private static Clip clip(Antic antic, ModelNode root) {
    int count = antic.keys().size();
    float[] times = new float[count];
    FloatBuffer places = FloatBuffer.allocate(3 * count);
    FloatBuffer turns = FloatBuffer.allocate(4 * count);
    for (int index = 0; index < count; index++) {
      Key key = antic.keys().get(index);
      times[index] = (float) key.seconds();
      Vector3f place = key.turn().transform(root.translation(), new Vector3f());
      places.put(place.x).put(place.y + (float) key.rise()).put(place.z);
      Quaternionf turn = key.turn().mul(root.rotation());
      turns.put(turn.x).put(turn.y).put(turn.z).put(turn.w);
    }
    return new Clip(
        antic.name(),
        times[count - 1],
        List.of(
            new Clip.Channel(0, Clip.Property.TRANSLATION, times, places.array(), false),
            new Clip.Channel(0, Clip.Property.ROTATION, times, turns.array(), false)));
  }
}
