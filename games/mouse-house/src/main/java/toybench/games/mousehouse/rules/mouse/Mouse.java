package toybench.games.mousehouse.rules.mouse;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.RollingPin;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Tuning;

/** A racer: how it runs and jumps, what the hazards do to it, and how far it has got. */
public final class Mouse {
  private static final int LONG_AGO = Ticks.PER_SECOND * 60;

  /** A knock throws it up at this share of the speed at which it throws it away. */
  private static final double KNOCK_LIFT = 0.8;

  /** What a mouse is doing. */
  public enum State {
    RUNNING,
    /** Knocked, and not to be steered. */
    DAZED,
    TRAPPED,
    /** On its way to its checkpoint by choice. */
    RETURNING,
    FINISHED
  }

  private final List<Happening> happenings = new ArrayList<>(0);
  private Body body;
  private State state = State.RUNNING;
  private int ticksInState;
  private int sinceGround = LONG_AGO;
  private int sincePress = LONG_AGO;

  /** Whether it is rising from a jump of its own, which letting go cuts short. */
  private boolean jumping;

  private boolean jumpHeld;
  private double peak;
  private Course.Spot checkpoint;

  /** A mouse at a point, or above it if something is in the way. */
  public Mouse(Course course, Vec3 at) {
    body = new Body(course.furniture().roomAbove(at));
    checkpoint = course.start();
    peak = body.y();
  }

  public Mouse(Mouse other) {
    body = new Body(other.body);
    state = other.state;
    ticksInState = other.ticksInState;
    sinceGround = other.sinceGround;
    sincePress = other.sincePress;
    jumping = other.jumping;
    jumpHeld = other.jumpHeld;
    peak = other.peak;
    checkpoint = other.checkpoint;
  }

  public Body body() {
    return body;
  }

  public State state() {
    return state;
  }

  public int ticksInState() {
    return ticksInState;
  }

  /** Where it goes back to: the highest checkpoint that it has touched, or the start. */
  public Course.Spot checkpoint() {
    return checkpoint;
  }

  /** What happened to it in the last tick. Do not change the list. */
  public List<Happening> happenings() {
    return happenings;
  }

  public boolean onButter() {
    Solid footing = body.footing();
    return footing != null && footing.kind() == Kind.BUTTER;
  }

  /** Advances one tick. The race's tick says where the rolling pins are. */
  public void step(InputFrame input, Course course, int tick) {
    step(input.move().x(), input.move().y(), input.held(Action.JUMP), course, tick);
    if (input.held(Action.RETURN)) {
      giveUp();
    }
  }

  /**
   * As {@link #step(InputFrame, Course, int)}, for callers that try many ticks and make no frames.
   */
  public void step(double stickX, double stickZ, boolean jump, Course course, int tick) {
    happenings.clear();
    ticksInState++;
    sincePress = jump && !jumpHeld ? 0 : Math.min(LONG_AGO, sincePress + 1);
    jumpHeld = jump;
    Tuning tuning = course.tuning();
    switch (state) {
      case RUNNING -> {
        steer(stickX, stickZ, tuning);
        jumpIfAsked(tuning.mouse());
        move(course);
        meet(course, tick);
      }
      case DAZED -> {
        move(course);
        if (ticksInState >= Ticks.of(tuning.hazards().dazedTime())) {
          enter(State.RUNNING);
        }
        meet(course, tick);
      }
      case TRAPPED -> returnAfter(tuning.hazards().trapTime(), course);
      case RETURNING -> returnAfter(tuning.race().returnTime(), course);
      case FINISHED -> {
        steer(0, 0, tuning);
        move(course);
      }
    }
  }

  /** Starts back for its checkpoint, if it is free to. */
  public void giveUp() {
    if (state == State.RUNNING) {
      enter(State.RETURNING);
    }
  }

  /** Moves to a course that has been edited under it. */
  public void moveTo(Course course) {
    Vec3 at = checkpoint.at();
    checkpoint =
        course.checkpoints().stream()
            .filter(spot -> spot.at().equals(at))
            .findFirst()
            .orElse(course.start());
    body = new Body(course.furniture().roomAbove(body.at()));
  }

  public void hash(StateHash hash) {
    body.hash(hash);
    hash.add(state)
        .add(ticksInState)
        .add(sinceGround)
        .add(sincePress)
        .add(jumping)
        .add(jumpHeld)
        .add(peak)
        .add(checkpoint.piece());
  }

  private void steer(double stickX, double stickZ, Tuning tuning) {
    Tuning.Moves moves = tuning.mouse();
    double push = Math.sqrt(stickX * stickX + stickZ * stickZ);
    double speed = moves.runSpeed() / Math.max(1, push);
    double grip = push == 0 ? moves.braking() : moves.acceleration();
    if (!body.grounded()) {
      grip *= moves.airControl();
    } else if (onButter()) {
      grip *= tuning.hazards().butterGrip();
    }
    body.steer(stickX * speed, stickZ * speed, grip * Ticks.SECONDS);
  }

  private void jumpIfAsked(Tuning.Moves moves) {
    if (sincePress <= Ticks.of(moves.jumpBuffer()) && sinceGround <= Ticks.of(moves.coyoteTime())) {
      leaveGround(moves.jumpSpeed());
      jumping = true;
      sincePress = LONG_AGO;
      happenings.add(new Happening.Jumped());
    }
  }

  private void leaveGround(double speed) {
    body.launch(speed);
    sinceGround = LONG_AGO;
    jumping = false;
  }

  private void move(Course course) {
    Tuning.Moves moves = course.tuning().mouse();
    boolean wasGrounded = body.grounded();
    jumping &= body.speedY() > 0;
    body.pull(
        moves.gravity() * (jumping && !jumpHeld ? moves.releaseGravity() : 1), moves.fallSpeed());
    body.move(course.furniture(), moves.stepHeight());
    if (body.grounded() && !wasGrounded && peak > body.y()) {
      happenings.add(new Happening.Landed(peak - body.y()));
    }
    peak = body.grounded() ? body.y() : Math.max(peak, body.y());
    sinceGround = body.grounded() ? 0 : Math.min(LONG_AGO, sinceGround + 1);
  }

  private void meet(Course course, int tick) {
    Solid footing = body.footing();
    if (footing != null && Course.inSlot(footing, body.x(), body.z())) {
      leaveGround(course.tuning().hazards().toasterSpeed());
      happenings.add(new Happening.Toasted(footing.piece()));
    }
    meetCheckpoints(course);
    Course.Spot goal = course.goal();
    Solid trap = course.trapAt(body.x(), body.y(), body.z());
    if (goal != null && reaches(goal, Kind.GOLDEN_CHEESE, course)) {
      enter(State.FINISHED);
      happenings.add(new Happening.Finished());
    } else if (trap != null) {
      enter(State.TRAPPED);
      happenings.add(new Happening.Trapped(trap.piece()));
    } else if (state == State.RUNNING) {
      meetPins(course, tick);
    }
  }

  /** Whether it is near enough to take a cheese. Nothing is taken through what it rests on. */
  public boolean reaches(Course.Spot cheese, Kind kind, Course course) {
    double half = kind.usualSize().y() / 2;
    return body.y() >= cheese.at().y() - Furniture.MOUSE_HEIGHT
        && body.distanceTo(cheese.at(), half) <= half + course.tuning().race().cheeseReach();
  }

  /** A fall past a lower checkpoint does not cost it the higher one. */
  private void meetCheckpoints(Course course) {
    for (int index = 0; index < course.checkpoints().size(); index++) {
      Course.Spot spot = course.checkpoints().get(index);
      double height = spot.at().y();
      if (spot.piece() != checkpoint.piece()
          && height >= checkpoint.at().y()
          && body.y() >= height - Furniture.SLACK
          && isNear(spot, course)
          && !isNear(checkpoint, course)) {
        checkpoint = spot;
        happenings.add(new Happening.Checked(spot.piece()));
      }
    }
  }

  private boolean isNear(Course.Spot spot, Course course) {
    return body.distanceTo(spot.at(), Furniture.MOUSE_HEIGHT)
        <= course.tuning().race().checkpointReach();
  }

  private void meetPins(Course course, int tick) {
    Tuning.Hazards hazards = course.tuning().hazards();
    for (int index = 0; index < course.pins().size(); index++) {
      RollingPin pin = course.pins().get(index);
      if (!pin.sweeps(body.x(), body.y(), body.z())) {
        continue;
      }
      double offset = pin.offset(Ticks.toSeconds(tick), hazards.pinSpeed());
      if (pin.touches(body.x(), body.y(), body.z(), offset)) {
        Solid middle = pin.middle();
        double away =
            Math.copySign(hazards.knockSpeed(), middle.along(body.x(), body.z()) - offset);
        body.steer(away * middle.sin(), away * middle.cos(), Double.POSITIVE_INFINITY);
        leaveGround(hazards.knockSpeed() * KNOCK_LIFT);
        enter(State.DAZED);
        happenings.add(new Happening.Knocked(middle.piece()));
        return;
      }
    }
  }

  private void returnAfter(double seconds, Course course) {
    if (ticksInState >= Ticks.of(seconds)) {
      body = new Body(course.furniture().roomAbove(checkpoint.at()));
      peak = body.y();
      sinceGround = LONG_AGO;
      enter(State.RUNNING);
      happenings.add(new Happening.Returned());
    }
  }

  private void enter(State next) {
    state = next;
    ticksInState = 0;
  }
}
