package toybench.games.mousehouse.view.world;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Spring;

/** One racer on screen: between two ticks, turned the way it runs, in the pose for what it does. */
final class MouseView {
  /** The model's clips. */
  private enum Stance {
    IDLE,
    RUN,
    JUMP,
    FALL,
    SKID,
    DAZED,
    TRAPPED,
    CHEER
  }

  private static final List<Stance> STANCES = List.of(Stance.values());
  private static final double BLEND_LAG = 0.055;
  private static final double TURN_LAG = 0.06;

  /** The pace at which the run clip's feet keep up with the ground. */
  private static final double CLIP_PACE = 8.5;

  private final ModelView view;
  private final Placement placement;
  private final List<Clip> clips;
  private final double[] weights = new double[STANCES.size()];
  private final Spring squash = new Spring();
  private final Vector3d before = new Vector3d();
  private final Vector3d after = new Vector3d();
  private final Vector3d feet = new Vector3d();
  private double heading;
  private double wantedHeading;
  private double lean;
  private double stretch;
  private double clock;
  private double strides;
  private double sinceArrival = 1;

  MouseView(Model model) {
    view = new ModelView(model);
    placement = new Placement(view.node());
    clips = STANCES.stream().map(stance -> model.clip(stance.name()).orElseThrow()).toList();
    weights[Stance.IDLE.ordinal()] = 1;
  }

  Node node() {
    return view.node();
  }

  /** Where it is drawn, as of the last {@link #move}. */
  Vector3d feet() {
    return feet;
  }

  void setOpacity(double opacity) {
    view.setOpacity(opacity);
  }

  /** Puts it where the mouse is, with no motion between. */
  void jumpTo(Mouse mouse) {
    Body body = mouse.body();
    before.set(after.set(body.x(), body.y(), body.z()));
    heading = Math.toRadians(mouse.checkpoint().turn());
    wantedHeading = heading;
  }

  /** Takes at once the heading and the stance that it would ease into. */
  void settle(Mouse mouse) {
    faceItsWay(mouse);
    heading = wantedHeading;
    lean = 0;
    stretch = 0;
    sinceArrival = 1;
    squash.settle();
    Arrays.fill(weights, 0);
    weights[stanceOf(mouse, false).ordinal()] = 1;
  }

  void onTick(Mouse mouse) {
    Body body = mouse.body();
    before.set(after);
    after.set(body.x(), body.y(), body.z());
    for (int index = 0; index < mouse.happenings().size(); index++) {
      switch (mouse.happenings().get(index)) {
        case Happening.Landed(double drop) -> squash.kick(Math.min(17, 6 + 1.6 * drop));
        case Happening.Trapped _ -> squash.kick(20);
        case Happening.Toasted _, Happening.Ate _ -> squash.kick(-9);
        case Happening.Returned _ -> {
          jumpTo(mouse);
          sinceArrival = 0;
        }
        default -> {}
      }
    }
    faceItsWay(mouse);
  }

  void move(double betweenTicks) {
    before.lerp(after, betweenTicks, feet);
  }

  /** Turns it toward a point, until it next runs. */
  void face(Vector3dc point, boolean atOnce) {
    wantedHeading = Math.atan2(point.x() - feet.x, point.z() - feet.z);
    heading = atOnce ? wantedHeading : heading;
  }

  /**
   * Poses it a frame later.
   *
   * @param resting whether the race has stopped, whatever the mouse's speed was then
   */
  void draw(Mouse mouse, boolean resting, double seconds) {
    Body body = mouse.body();
    clock += seconds;
    sinceArrival += seconds;
    strides += seconds * Math.clamp(body.pace() / CLIP_PACE, 0.55, 1.5);
    double turn = Math.IEEEremainder(wantedHeading - heading, 2 * Math.PI);
    double eased = Easing.catchUp(seconds, TURN_LAG);
    heading += turn * eased;
    lean = Easing.mix(lean, resting ? 0 : Math.clamp(-0.5 * turn, -0.3, 0.3), eased);
    double rushing = resting ? 0 : Math.min(0.24, 0.012 * Math.abs(body.speedY()));
    stretch = Easing.mix(stretch, rushing, Easing.catchUp(seconds, 0.025));
    squash.advance(0, seconds);
    pose(stanceOf(mouse, resting), seconds);

    double leaving =
        mouse.state() == Mouse.State.RETURNING ? Ticks.toSeconds(mouse.ticksInState()) : 0;
    double size =
        Math.max(0.01, Easing.out(sinceArrival / 0.25) * (1 - Timing.ease(leaving, 0.05, 0.5)));
    double tall = 1 + stretch - 0.5 * squash.give();
    float girth = (float) (size / Math.sqrt(tall));
    placement
        .at(feet.x, feet.y, feet.z, heading + 60 * leaving * leaving)
        .rotateZ((float) lean)
        .scale(girth, (float) (size * tall), girth);
    placement.apply();
  }

  private void faceItsWay(Mouse mouse) {
    Body body = mouse.body();
    if (body.pace() > 0.8 && mouse.state() == Mouse.State.RUNNING) {
      wantedHeading = Math.atan2(body.speedX(), body.speedZ());
    }
  }

  private static Stance stanceOf(Mouse mouse, boolean resting) {
    Body body = mouse.body();
    return switch (mouse.state()) {
      case DAZED -> Stance.DAZED;
      case TRAPPED -> Stance.TRAPPED;
      case RETURNING -> Stance.JUMP;
      case FINISHED -> Stance.CHEER;
      case RUNNING -> {
        if (resting || (body.speedY() == 0 && body.pace() < 0.5)) {
          yield Stance.IDLE;
        }
        if (!body.grounded()) {
          yield body.speedY() > -2 ? Stance.JUMP : Stance.FALL;
        }
        yield mouse.onButter() ? Stance.SKID : Stance.RUN;
      }
    };
  }

  private void pose(Stance wanted, double seconds) {
    double eased = Easing.catchUp(seconds, BLEND_LAG);
    double total = 0;
    for (int index = 0; index < weights.length; index++) {
      Stance stance = STANCES.get(index);
      weights[index] = Easing.mix(weights[index], stance == wanted ? 1 : 0, eased);
      if (weights[index] > 0.01) {
        Clip clip = clips.get(index);
        double time = (stance == Stance.RUN ? strides : clock) % clip.seconds();
        total += weights[index];
        view.pose().blend(clip, (float) time, (float) (weights[index] / total));
      }
    }
    view.refresh();
  }
}
