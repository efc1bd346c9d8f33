package toybench.games.ragdollvolleyball.rules;

import java.util.List;
import org.jbox2d.common.Vec2;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** A ragdoll on a spring. The spring is tied to her chest, and is all that a player controls. */
public final class Athlete {
  /**
   * The height of her chest when she stands. A target well above it leaps, and well below dives.
   */
  public static final double STANDING = 1.38;

  public static final double LOWEST_TARGET = 0.25;
  public static final double HIGHEST_TARGET = 4.5;

  private static final Vec2 CHEST = new Vec2(0, 0.2f);
  private static final double AIRBORNE = STANDING + 0.15;
  private static final double CROUCHING = STANDING - 0.35;
  private static final double LYING = 0.45;
  private static final double ELBOW_ROOM = 0.4;
  private static final double DEAD_ZONE = 0.2;

  /** A stick must be this far up or down to count, so that a run does not hop or stoop. */
  private static final double UPRIGHT_ZONE = 0.4;

  /** The share of her weight that the spring takes while she stands; her legs bear the rest. */
  private static final double SUPPORT = 0.9;

  /** A spring that pulled down as hard as up would end every leap at once. */
  private static final double DOWNWARD_SHARE = 0.3;

  private static final double RIGHTING = 110;
  private static final double RIGHTING_DAMPING = 11;
  private static final double MOST_RIGHTING = 110;
  private static final double STRIDE_RADIANS_A_METRE = 2.8;
  private static final double RUNNING_SPEED = 4;

  private final Side side;
  private final double halfWidth;
  private final Ragdoll ragdoll;
  private final Piece torso;
  private final Vec2 chest = new Vec2();
  private final Vec2 chestSpeed = new Vec2();
  private final Vec2 force = new Vec2();
  private double targetX;
  private double targetY;
  private boolean held;
  private double leftAlone = Double.POSITIVE_INFINITY;
  private double lift = 1;
  private boolean spent;
  private boolean airborne;
  private double diveWay;
  private double stride;

  Athlete(Hall hall, Side side, double x) {
    this.side = side;
    halfWidth = hall.halfWidth();
    ragdoll = new Ragdoll(hall, side, x);
    torso = ragdoll.limb(Limb.TORSO);
    diveWay = -side.sign();
    findChest();
    release();
  }

  public Side side() {
    return side;
  }

  public Piece limb(Limb limb) {
    return ragdoll.limb(limb);
  }

  /** Where the spring is tied. */
  public double chestX() {
    return chest.x;
  }

  public double chestY() {
    return chest.y;
  }

  /** Where the spring pulls to; always within her half. */
  public double targetX() {
    return targetX;
  }

  public double targetY() {
    return targetY;
  }

  /** Whether a pointer, a stick or the CPU is pulling her. */
  public boolean held() {
    return held;
  }

  /** What is left of her upward pull, from 0 to 1. It runs out in the air. */
  public double lift() {
    return lift;
  }

  public boolean airborne() {
    return airborne;
  }

  /** How far she is asked to lay herself out, from 0 to 1. */
  public double dive() {
    return Math.clamp((CROUCHING - targetY) / (CROUCHING - LYING), 0, 1);
  }

  /** Whether anybody has pulled her lately. */
  boolean attended(Tuning.HitRules rules) {
    return leftAlone < rules.attention();
  }

  double widestJoint() {
    return ragdoll.widestJoint();
  }

  void pullTo(double x, double y) {
    held = true;
    targetX = side.sign() * Math.clamp(side.sign() * x, ELBOW_ROOM, halfWidth - ELBOW_ROOM);
    targetY = Math.clamp(y, LOWEST_TARGET, HIGHEST_TARGET);
  }

  void release() {
    held = false;
    targetX = chest.x;
    targetY = Math.max(STANDING, chest.y);
  }

  /** Puts the target beside her, by a stick whose y is down. */
  void steer(double stickX, double stickY, Tuning.SpringRules rules) {
    if (Math.abs(stickX) < DEAD_ZONE && Math.abs(stickY) < UPRIGHT_ZONE) {
      release();
      return;
    }
    // Two keys at once arrive shortened to length 1, and should each pull as hard as one alone.
    double full =
        Math.min(1, Math.sqrt(stickX * stickX + stickY * stickY))
            / Math.max(Math.abs(stickX), Math.abs(stickY));
    double reach = rules.stickReach();
    double y = Math.max(STANDING, chest.y);
    if (stickY <= -UPRIGHT_ZONE) {
      y = STANDING - stickY * full * (HIGHEST_TARGET - STANDING);
    } else if (stickY >= UPRIGHT_ZONE) {
      y = STANDING - stickY * full * (STANDING - LOWEST_TARGET);
      reach = Math.max(reach, rules.stretch());
    }
    pullTo(chest.x + stickX * full * reach, y);
  }

  /** Applies the spring and the muscles, before the world steps. */
  void exert(Tuning tuning) {
    Tuning.SpringRules spring = tuning.spring();
    leftAlone = held ? 0 : leftAlone + Ticks.SECONDS;
    recover(spring);
    double sideways = sidewaysPull(spring);
    double upward = upwardPull(spring, tuning.court().gravity());
    force.set((float) (sideways * Ragdoll.KILOGRAMS), (float) (upward * Ragdoll.KILOGRAMS));
    torso.body().applyForce(force, chest);
    balance(tuning.body().balance());

    stride += chestSpeed.x * Ticks.SECONDS * STRIDE_RADIANS_A_METRE;
    // She reaches out on the way up, and goes slack on the way down.
    double stretch =
        targetY > AIRBORNE && chestSpeed.y > -1 && held ? Math.min(1, targetY - STANDING) : dive();
    double running = Math.min(1, Math.abs(chestSpeed.x) / RUNNING_SPEED) * (1 - stretch);
    ragdoll.flex(tuning.body().tone(), stretch, running * StrictMath.sin(stride));
  }

  /** Takes in where the world's step left her. */
  void settle(List<Happening> happenings) {
    ragdoll.mend();
    findChest();
    boolean above = chest.y > AIRBORNE;
    if (above && !airborne && targetY > chest.y && chestSpeed.y > 2) {
      happenings.add(new Happening.Leap(side));
    }
    airborne = above;
  }

  void hash(StateHash hash) {
    ragdoll.hash(hash);
    hash.add(targetX)
        .add(targetY)
        .add(held)
        .add(leftAlone)
        .add(lift)
        .add(spent)
        .add(diveWay)
        .add(stride);
  }

  private void findChest() {
    torso.body().getWorldPointToOut(CHEST, chest);
    torso.body().getLinearVelocityFromWorldPointToOut(chest, chestSpeed);
  }

  private void recover(Tuning.SpringRules spring) {
    if (!airborne) {
      lift = Math.min(1, lift + Ticks.SECONDS / spring.recovery());
    }
    // Once it has run out she waits for all of it, so that a held leap repeats at full height.
    spent = lift <= 0 || (spent && lift < 1);
  }

  private double sidewaysPull(Tuning.SpringRules spring) {
    if (airborne && !held) {
      return 0;
    }
    double stretch = Math.clamp(targetX - chest.x, -spring.stretch(), spring.stretch());
    return Math.clamp(
        spring.stiffness() * stretch - spring.damping() * chestSpeed.x,
        -spring.force(),
        spring.force());
  }

  private double upwardPull(Tuning.SpringRules spring, double gravity) {
    double stretch = (spent ? Math.min(targetY, Math.max(STANDING, chest.y)) : targetY) - chest.y;
    if (airborne && stretch <= 0) {
      return Math.max(spring.stiffness() * stretch, -spring.force()) * DOWNWARD_SHARE;
    }
    // A leap from lying down has a longer run-up, and would carry her out of sight.
    if (chestSpeed.y > 0
        && chest.y + chestSpeed.y * chestSpeed.y / (2 * gravity) > HIGHEST_TARGET) {
      return 0;
    }
    double pull =
        Math.clamp(
            spring.stiffness() * stretch
                - spring.damping() * chestSpeed.y
                + gravity * SUPPORT * (1 - dive()),
            -spring.force() * DOWNWARD_SHARE,
            spring.force());
    if (airborne) {
      // Merely hanging there costs as much as bearing her weight.
      lift = Math.max(0, lift - Math.max(pull, gravity) * Ticks.SECONDS / spring.lift());
    }
    return pull;
  }

  /** Turns the torso upright, or in a dive head first along the floor. */
  private void balance(double strength) {
    double dive = dive();
    // Once she is down, it takes a clear pull to flip her over.
    if (Math.abs(targetX - chest.x) > (dive == 0 ? DEAD_ZONE : 2 * ELBOW_ROOM)) {
      diveWay = Math.signum(targetX - chest.x);
    }
    double error = Math.IEEEremainder(-diveWay * dive * Math.PI / 2 - torso.angle(), 2 * Math.PI);
    double torque =
        Math.clamp(
            RIGHTING * error - RIGHTING_DAMPING * torso.spin(), -MOST_RIGHTING, MOST_RIGHTING);
    torso.body().applyTorque((float) (torque * strength));
  }
}
