package toybench.games.monsterblock.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Pose;
import toybench.engine.model.gltf.GlbReader;

/** A monster's model, and how it is fitted to the game: what the rules and the view agree on. */
public final class Rig {
  public static final String IDLE = "idle";
  public static final String RUN = "run";
  public static final String SLASH = "slash";
  public static final String STOMP = "stomp";
  public static final String CARRY = "carry";
  public static final String SPINE = "spine";
  public static final List<String> REQUIRED_CLIPS = List.of(IDLE, RUN, SLASH);

  private static final int FRAMES_PER_CLIP = 20;
  private static final int FRAMES_PER_LAYER = 6;

  /** A decoded file, or the reason that there is none. Kept with the asset, as it is costly. */
  private record Loaded(@Nullable Rig rig, String failure) {}

  private final Model model;
  private final Bounds idleBounds;
  private final int upperBody;
  private final int carryingArm;
  private final Footprint atHeightOne;

  private Rig(Model model, String file) {
    this.model = model;
    upperBody = node(SPINE);
    carryingArm = node("arm.L");
    Pose pose = new Pose(model);
    model.clip(IDLE).ifPresent(idle -> pose.blend(idle, 0, 1));
    idleBounds = pose.bounds();
    if (!(idleBounds.height() > 0)) {
      throw new BadInputException(file + ": the model is flat or empty");
    }
    atHeightOne = sampleFootprint(pose);
  }

  /** The rig of a monster's model or else of its fallback; empty if neither loads. */
  public static Optional<Rig> of(MonsterSpec monster, Content content) {
    return Stream.of(monster.model(), monster.fallbackModel())
        .filter(Objects::nonNull)
        .flatMap(file -> Stream.ofNullable(load(file, content.asset(file)).rig()))
        .findFirst();
  }

  /**
   * The rig of a file that is not yet in any content.
   *
   * @throws BadInputException that starts with the name
   */
  public static Rig of(Asset model, String name) {
    Loaded loaded = load(name, model);
    if (loaded.rig() == null) {
      throw new BadInputException(loaded.failure());
    }
    return loaded.rig();
  }

  /** Why a monster's own model cannot be loaded, if it cannot. */
  public static Optional<String> failure(MonsterSpec monster, Content content) {
    Loaded loaded = load(monster.model(), content.asset(monster.model()));
    return loaded.rig() == null ? Optional.of(loaded.failure()) : Optional.empty();
  }

  static Footprint footprint(MonsterSpec monster, Content content) {
    return of(monster, content)
        .map(rig -> rig.atHeightOne)
        .orElse(Footprint.STAND_IN)
        .scaled(monster.height());
  }

  public Model model() {
    return model;
  }

  /** The bounds that the model is scaled, centred and stood on the ground by. */
  public Bounds idleBounds() {
    return idleBounds;
  }

  /** The index of the node with a name, or -1. */
  public int node(String name) {
    return model.nodes().stream().map(ModelNode::name).toList().indexOf(name);
  }

  /** Lays a clip over the body above the hips, or over all of it in a rig with no spine. */
  public void blendUpperBody(Pose pose, Clip clip, float seconds, float weight) {
    if (upperBody < 0) {
      pose.blend(clip, seconds, weight);
    } else {
      pose.blend(clip, seconds, weight, upperBody);
    }
  }

  /** Raises the carrying arm, in a rig that has one and a pose for it. */
  public void blendCarry(Pose pose, float weight) {
    if (carryingArm >= 0) {
      model.clip(CARRY).ifPresent(carry -> pose.blend(carry, 0, weight, carryingArm));
    }
  }

  private static Loaded load(String file, Asset asset) {
    return asset.derive(
        Loaded.class,
        () -> {
          try {
            return new Loaded(new Rig(GlbReader.read(asset.bytes(), file), file), "");
          } catch (BadInputException unusable) {
            return new Loaded(null, String.valueOf(unusable.getMessage()));
          }
        });
  }

  /** Covers each clip, and the swipe and the carrying arm laid over the legs' clips. */
  private Footprint sampleFootprint(Pose pose) {
    FootprintSampler sampler = new FootprintSampler(model, idleBounds);
    sampler.add(pose);
    for (Clip clip : clips(IDLE, RUN, SLASH, STOMP)) {
      for (int frame = 0; frame <= FRAMES_PER_CLIP; frame++) {
        pose.reset();
        pose.blend(clip, clip.seconds() * frame / FRAMES_PER_CLIP, 1);
        sampler.add(pose);
      }
    }
    for (Clip legs : clips(IDLE, RUN)) {
      for (Clip arms : clips(SLASH)) {
        for (int frame = 0; frame < FRAMES_PER_LAYER * FRAMES_PER_LAYER; frame++) {
          int stride = frame / FRAMES_PER_LAYER;
          pose.reset();
          pose.blend(legs, legs.seconds() * stride / FRAMES_PER_LAYER, 1);
          float swing = arms.seconds() * (frame % FRAMES_PER_LAYER) / FRAMES_PER_LAYER;
          blendUpperBody(pose, arms, swing, 1);
          blendCarry(pose, stride % 2);
          sampler.add(pose);
        }
      }
    }
    return sampler.footprint();
  }

  private List<Clip> clips(String... names) {
    return Stream.of(names).flatMap(name -> model.clip(name).stream()).toList();
  }
}
