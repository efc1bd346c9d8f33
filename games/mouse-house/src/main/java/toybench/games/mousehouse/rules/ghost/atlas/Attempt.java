package toybench.games.mousehouse.rules.ghost.atlas;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Tuning;

/** One try at getting to a perch: it works the stick and the jump button, a tick at a time. */
public final class Attempt {
  /** What {@link #rehearse} gives for a try that goes wrong. */
  public static final int FAILS = -1;

  private static final int MOST_TICKS = 5 * Ticks.PER_SECOND;

  /** A mouse that has not left the ground, and has been at a crawl for this long, never will. */
  private static final int BLOCKED_TICKS = 12;

  /** A landing counts if nothing goes wrong in the time that it takes to stop or jump again. */
  private static final int SETTLING_TICKS = 9;

  /** The share of its range at which a mouse jumps. */
  private static final double EASE = 0.85;

  /** It takes at least this long over the last of the way, so that it does not dither. */
  private static final double HOMING_SECONDS = 0.08;

  /** Input frames hold no finer a stick than this. */
  private static final double STICK_STEPS = 1000;

  private final Perch target;
  private final Gait gait;
  private final double pace;
  private final double startY;
  private boolean aloft;
  private int ticks;
  private int ticksOverEdge;
  private int ticksAtACrawl;
  private double stickX;
  private double stickZ;
  private boolean jump;

  /** The pace is the share of its top speed that it runs at on the ground. */
  public Attempt(Body body, Perch target, Gait gait, double pace) {
    this.target = target;
    this.gait = gait;
    this.pace = pace;
    startY = body.y();
    aloft = body.speedY() > 0;
  }

  public Attempt(Attempt other) {
    target = other.target;
    gait = other.gait;
    pace = other.pace;
    startY = other.startY;
    aloft = other.aloft;
    ticks = other.ticks;
    ticksOverEdge = other.ticksOverEdge;
    ticksAtACrawl = other.ticksAtACrawl;
    stickX = other.stickX;
    stickZ = other.stickZ;
    jump = other.jump;
  }

  public Perch target() {
    return target;
  }

  public Gait gait() {
    return gait;
  }

  public int ticks() {
    return ticks;
  }

  public double stickX() {
    return stickX;
  }

  public double stickZ() {
    return stickZ;
  }

  public boolean jump() {
    return jump;
  }

  /** Whether the mouse has come down again, or has tried for as long as is any use. */
  public boolean over(Body body) {
    return (aloft && body.grounded()) || ticks >= MOST_TICKS || ticksAtACrawl >= BLOCKED_TICKS;
  }

  /** Sets the stick and the button for the next tick. */
  public void steer(Mouse mouse, Course course) {
    Body body = mouse.body();
    Tuning.Moves moves = course.tuning().mouse();
    boolean curling =
        gait == Gait.CURL
            && (!aloft
                || (body.speedY() > 0 && target.at().y() - body.y() > Furniture.MOUSE_HEIGHT));
    Perch aim = curling ? target.offTheEdge() : target;
    double distance = aim.distanceTo(body.x(), body.z());
    ticks++;
    ticksOverEdge = body.grounded() ? 0 : ticksOverEdge + 1;
    ticksAtACrawl = body.grounded() && body.pace() < moves.runSpeed() / 50 ? ticksAtACrawl + 1 : 0;
    jump = aloft ? jump && body.speedY() > 0 : takesOff(body, distance, course);
    double upward = jump && !aloft ? moves.jumpSpeed() : body.speedY();
    aloft |= jump || (!body.grounded() && body.y() < startY - moves.stepHeight() - sag());
    double speed =
        aloft && (jump || !body.grounded())
            ? flyingSpeed(body, upward, distance, moves)
            : runningSpeed(mouse, distance, course.tuning());
    double push = Math.min(1, speed / moves.runSpeed()) / Math.max(distance, Furniture.SLACK);
    stickX = Math.round((aim.at().x() - body.x()) * push * STICK_STEPS) / STICK_STEPS;
    stickZ = Math.round((aim.at().z() - body.z()) * push * STICK_STEPS) / STICK_STEPS;
  }

  /**
   * Plays this hop on a copy of a mouse, and gives the ticks that it would take to get to its
   * perch, or {@link #FAILS}.
   *
   * @param tick the race's next tick
   */
  public int rehearse(Mouse mouse, Course course, int tick, Footpaths paths) {
    Mouse copy = new Mouse(mouse);
    Body body = copy.body();
    Attempt trial = new Attempt(this);
    double lowest = target.at().y() - paths.step();
    do {
      trial.play(copy, course, tick);
      if (copy.state() != Mouse.State.RUNNING) {
        return copy.state() == Mouse.State.FINISHED ? trial.ticks : FAILS;
      }
      if (thrown(copy)) {
        return target.springy() && target.on().gap(body.x(), body.z()) == 0 ? trial.ticks : FAILS;
      }
      if (trial.aloft && body.speedY() <= 0 && body.y() < lowest) {
        return FAILS;
      }
    } while (!trial.over(body));
    if (target.goal() || !body.grounded() || !paths.lead(body, target)) {
      return FAILS;
    }
    double rest = target.distanceTo(body.x(), body.z()) / course.tuning().mouse().runSpeed();
    Attempt settling = new Attempt(body, target, Gait.WALK, 1);
    int stopping = Ticks.of(Math.min(1, body.pace() / course.tuning().mouse().acceleration()));
    return settling.safeFor(Math.max(SETTLING_TICKS, stopping), copy, course, tick + trial.ticks)
        ? trial.ticks + Ticks.of(rest)
        : FAILS;
  }

  /** Whether a copy of a mouse that goes on with this walk for a while is not hit, and stays up. */
  public boolean safeFor(int duration, Mouse mouse, Course course, int tick) {
    Mouse copy = new Mouse(mouse);
    Attempt trial = new Attempt(this);
    double lowest = Math.min(startY, target.at().y()) - course.tuning().mouse().stepHeight();
    while (trial.ticks < ticks + duration) {
      trial.play(copy, course, tick - ticks);
      if (copy.state() != Mouse.State.RUNNING) {
        return copy.state() == Mouse.State.FINISHED;
      }
    }
    Body body = copy.body();
    return course.furniture().groundBelow(body.x(), body.y(), body.z()) >= lowest - Furniture.SLACK;
  }

  /** Whether a toaster threw a mouse in the last tick. */
  public static boolean thrown(Mouse mouse) {
    for (int index = 0; index < mouse.happenings().size(); index++) {
      if (mouse.happenings().get(index) instanceof Happening.Toasted) {
        return true;
      }
    }
    return false;
  }

  public void hash(StateHash hash) {
    hash.add(target.at().x()).add(target.at().y()).add(target.at().z());
    hash.add(gait).add(pace).add(aloft).add(ticks).add(jump);
  }

  private void play(Mouse mouse, Course course, int firstTick) {
    int tick = firstTick + ticks;
    steer(mouse, course);
    mouse.step(stickX, stickZ, jump, course, tick);
  }

  /** A lunge sinks a little before it jumps. */
  private double sag() {
    return gait == Gait.LUNGE ? Furniture.MOUSE_HEIGHT : 0;
  }

  private boolean takesOff(Body body, double distance, Course course) {
    Tuning.Moves moves = course.tuning().mouse();
    return switch (gait) {
      case WALK, DROP -> false;
      case VAULT, CLIMB -> true;
      case JUMP -> {
        double airtime =
            Flight.seconds(moves.jumpSpeed(), moves.gravity(), target.at().y() - body.y());
        yield distance <= EASE * moves.runSpeed() * airtime || atEdge(body, course);
      }
      case CURL -> target.on().gap(body.x(), body.z()) >= Furniture.MOUSE_RADIUS;
      case LUNGE -> ticksOverEdge >= Math.max(1, Ticks.of(moves.coyoteTime()));
    };
  }

  private static boolean atEdge(Body body, Course course) {
    double step = course.tuning().mouse().stepHeight();
    double x = body.x() + body.speedX() * Ticks.SECONDS;
    double z = body.z() + body.speedZ() * Ticks.SECONDS;
    return course.furniture().groundBelow(x, body.y() + step, z) < body.y() - step
        || course.trapAt(x, body.y(), z) != null;
  }

  /** The speed that has it over its perch just as it comes down to it. */
  private double flyingSpeed(Body body, double upward, double distance, Tuning.Moves moves) {
    double rise = target.at().y() - body.y();
    if (gait == Gait.CLIMB && upward > 0 && rise > Furniture.MOUSE_HEIGHT) {
      return 0;
    }
    return distance / Math.max(HOMING_SECONDS, Flight.seconds(upward, moves.gravity(), rise));
  }

  /** A walk stops at its perch, and on butter that takes a while. */
  private double runningSpeed(Mouse mouse, double distance, Tuning tuning) {
    double top = pace * tuning.mouse().runSpeed();
    if (gait != Gait.WALK) {
      return top;
    }
    double grip =
        tuning.mouse().acceleration() * (mouse.onButter() ? tuning.hazards().butterGrip() : 1);
    return Math.min(top, Math.min(Math.sqrt(grip * distance), distance / HOMING_SECONDS));
  }
}
