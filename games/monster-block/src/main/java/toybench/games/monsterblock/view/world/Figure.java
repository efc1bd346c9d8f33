package toybench.games.monsterblock.view.world;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Timing;
import toybench.games.monsterblock.rules.Rig;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;

/** A monster's model, ready to show and to pose. It can be made on any thread. */
final class Figure {
  private static final double BLEND_LAG = 0.06;

  /** The rules strike at once, so clips skip the first moment of their wind-up. */
  private static final double HEAD_START = 0.03;

  private static final double LONG_AGO = 60;

  private final @Nullable Rig rig;
  private final ModelView view;
  private final Bounds bounds;
  private final int hand;
  private final @Nullable Clip idle;
  private final @Nullable Clip run;
  private final @Nullable Clip slash;
  private final @Nullable Clip stomp;
  private double idleTime;
  private double runTime;
  private double running;
  private double carrying;
  private double sinceSlash = LONG_AGO;
  private double sinceStomp = LONG_AGO;

  /** With no rig, this is the plain stand-in. */
  Figure(@Nullable Rig rig) {
    this.rig = rig;
    Model model = rig == null ? standIn() : rig.model();
    view = new ModelView(model);
    bounds = rig == null ? view.pose().bounds() : rig.idleBounds();
    hand = rig == null ? -1 : rig.node("hand.L");
    idle = model.clip(Rig.IDLE).orElse(null);
    run = model.clip(Rig.RUN).orElse(null);
    slash = model.clip(Rig.SLASH).orElse(null);
    stomp = model.clip(Rig.STOMP).orElse(null);
    animate(0, false, 0);
  }

  ModelView view() {
    return view;
  }

  /** Adds to a matrix what stands the model on the origin, this high and facing +Z. */
  void fit(Matrix4f matrix, double height) {
    matrix
        .rotateY((float) (-Math.PI / 2))
        .scale((float) height / bounds.height())
        .translate(
            -(bounds.minX() + bounds.maxX()) / 2,
            -bounds.minY(),
            -(bounds.minZ() + bounds.maxZ()) / 2);
  }

  /** Finds the carrying hand in the model's space, or the top of a model that has none. */
  Vector3f hand(Vector3f out) {
    if (hand >= 0) {
      return view.pose().world(hand).getTranslation(out);
    }
    return out.set(
        (bounds.minX() + bounds.maxX()) / 2, bounds.maxY(), (bounds.minZ() + bounds.maxZ()) / 2);
  }

  void slash() {
    sinceSlash = HEAD_START;
  }

  void stomp() {
    sinceStomp = HEAD_START;
  }

  void settle(double pace, boolean holdingCar) {
    sinceSlash = LONG_AGO;
    sinceStomp = LONG_AGO;
    running = Math.min(1, 2 * pace);
    carrying = holdingCar ? 1 : 0;
  }

  /**
   * Poses the model a frame later.
   *
   * @param pace how fast it is going, where 1 is the pace of its run clip
   * @return whether a foot has just come down
   */
  boolean animate(double pace, boolean holdingCar, double seconds) {
    double stepsBefore = steps();
    idleTime += seconds;
    runTime += seconds * Math.clamp(pace, 0.6, 1.8);
    sinceSlash += seconds;
    sinceStomp += seconds;
    running += (Math.min(1, 2 * pace) - running) * Easing.catchUp(seconds, BLEND_LAG);
    carrying += ((holdingCar ? 1 : 0) - carrying) * Easing.catchUp(seconds, BLEND_LAG);
    Pose pose = view.pose();
    pose.reset();
    loop(idle, idleTime, 1);
    loop(run, runTime, running);
    if (rig != null) {
      if (slash != null) {
        rig.blendUpperBody(pose, slash, (float) sinceSlash, weight(slash, sinceSlash));
      }
      if (stomp != null) {
        pose.blend(stomp, (float) sinceStomp, weight(stomp, sinceStomp));
      }
      rig.blendCarry(pose, (float) carrying);
    }
    view.refresh();
    return running > 0.5 && steps() > stepsBefore;
  }

  private double steps() {
    return run == null ? 0 : Math.floor(2 * runTime / run.seconds() + 0.5);
  }

  private void loop(@Nullable Clip clip, double time, double weight) {
    if (clip != null) {
      float within = clip.seconds() > 0 ? (float) (time % clip.seconds()) : 0;
      view.pose().blend(clip, within, (float) weight);
    }
  }

  /** A blow takes over at once, and hands back over the last third of its clip. */
  private static float weight(Clip clip, double time) {
    return time >= clip.seconds()
        ? 0
        : (float) (1 - Timing.ease(time, 0.66 * clip.seconds(), clip.seconds()));
  }

  /** A skittle with eyes, inside the footprint that the rules give a missing model. */
  private static Model standIn() {
    return new ModelBuilder()
        .add(Paint.CONCRETE, Shapes.capsule(0.27, 1, 16).at(0, 0.5, 0))
        .add(Paint.WHITE, Shapes.sphere(0.065, 10).at(0.21, 0.76, 0.1).pairedZ())
        .add(Paint.SOOT, Shapes.sphere(0.03, 8).at(0.26, 0.77, 0.11).pairedZ())
        .build();
  }
}
