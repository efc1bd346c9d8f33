package toybench.games.lightkeeper.rules;

import toybench.engine.sim.InputFrame;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;

/** How the hero moves: running, jumping, sliding and dashing. Its timers count ticks up. */
public final class Hero {
  private static final int LONG_AGO = 1_000_000;
  private static final double DEAD_ZONE = 0.35;

  /** Speed beyond running wears off at this share of the acceleration. */
  private static final double GLIDE = 0.4;

  /** Which of its animations shows. */
  public enum Pose {
    IDLE,
    RUN,
    JUMP,
    FALL,
    SLIDE,
    DASH
  }

  private final Terrain terrain;
  private final Log log;
  private final Body body;
  private Box before;
  private double speedX;
  private double speedY;
  private double heldSpeedY;
  private int facing = 1;
  private int forcedSide;
  private int dashesUsed;
  private boolean grounded = true;
  private boolean sliding;

  /** Whether this dash has gone through a glimmer, and so has no cooldown. */
  private boolean glimmered;

  private int sinceGround;
  private int sinceJumpPress = LONG_AGO;
  private int sinceJump = LONG_AGO;
  private int sinceForced = LONG_AGO;
  private int sinceDash = LONG_AGO;
  private int sinceDashPress = LONG_AGO;

  Hero(Terrain terrain, Log log, LevelSpec.Point start) {
    this.terrain = terrain;
    this.log = log;
    body = new Body(terrain);
    body.standIn(start);
    before = body.box();
  }

  Hero(Hero other, Terrain terrain, Log log) {
    this.terrain = terrain;
    this.log = log;
    body = new Body(other.body, terrain);
    before = other.before;
    speedX = other.speedX;
    speedY = other.speedY;
    heldSpeedY = other.heldSpeedY;
    facing = other.facing;
    forcedSide = other.forcedSide;
    dashesUsed = other.dashesUsed;
    grounded = other.grounded;
    sliding = other.sliding;
    glimmered = other.glimmered;
    sinceGround = other.sinceGround;
    sinceJumpPress = other.sinceJumpPress;
    sinceJump = other.sinceJump;
    sinceForced = other.sinceForced;
    sinceDash = other.sinceDash;
    sinceDashPress = other.sinceDashPress;
  }

  public Box box() {
    return body.box();
  }

  /** Where it was a tick ago. */
  public Box before() {
    return before;
  }

  /** In pixels a second. */
  public double speedX() {
    return speedX;
  }

  public double speedY() {
    return speedY;
  }

  /** 1 for right, -1 for left. */
  public int facing() {
    return facing;
  }

  public boolean grounded() {
    return grounded;
  }

  /** Whether it is in a dash, the freeze at its start included. */
  public boolean dashing() {
    return sinceDash < dashTicks();
  }

  /** From 0 to 1, at which a dash is ready. It stays at 0 while there are none left. */
  public double dashCharge() {
    Tuning.DashRules dash = tuning().dash();
    if (dashesUsed >= dash.charges()) {
      return 0;
    }
    return Math.min(1, (double) sinceDash / (dashTicks() + Ticks.of(dash.cooldown())));
  }

  public Pose pose() {
    if (dashing()) {
      return Pose.DASH;
    }
    if (grounded) {
      return speedX == 0 ? Pose.IDLE : Pose.RUN;
    }
    if (sliding) {
      return Pose.SLIDE;
    }
    return speedY < 0 ? Pose.JUMP : Pose.FALL;
  }

  Body body() {
    return body;
  }

  /** Says whether a mover has squeezed it. */
  boolean beginTick() {
    before = body.box();
    sinceGround = older(sinceGround);
    // A jump that is pressed in a dash waits for its end.
    sinceJumpPress = dashing() ? sinceJumpPress : older(sinceJumpPress);
    sinceJump = older(sinceJump);
    sinceForced = older(sinceForced);
    sinceDash = older(sinceDash);
    sinceDashPress = older(sinceDashPress);
    if (glimmered && !dashing()) {
      glimmered = false;
      sinceDash = LONG_AGO;
    }
    body.goWithMovers(speedY >= 0);
    return !body.wriggleFree(tuning().player().cornerCorrection());
  }

  void move(InputFrame input, InputFrame previous) {
    int stick = Math.abs(input.move().x()) < DEAD_ZONE ? 0 : (int) Math.signum(input.move().x());
    if (input.pressedSince(previous, Action.JUMP)) {
      sinceJumpPress = 0;
    }
    if (input.pressedSince(previous, Action.DASH)) {
      sinceDashPress = 0;
    }
    if (sinceDashPress <= Ticks.of(tuning().dash().buffer()) && dashCharge() == 1) {
      startDash(stick);
    }
    if (dashing()) {
      dash();
    } else {
      int side = sinceForced < Ticks.of(tuning().wall().steering()) ? forcedSide : stick;
      run(side);
      fall(side, input.held(Action.JUMP));
      jump(input.move().y() > 1 - DEAD_ZONE);
      travel();
    }
    settle();
  }

  /** The box of a hero whose feet are in a tile. */
  public static Box standingIn(LevelSpec.Point tile) {
    return Body.standingIn(tile);
  }

  /** As if it had been running to one side for a while. */
  void runUp(int side) {
    facing = side;
    speedX = side * tuning().player().runSpeed();
  }

  /** Sends it upward, with its dash back. A held jump keeps that speed for a while. */
  void launch(double speed, boolean holdable) {
    speedY = -speed;
    heldSpeedY = speedY;
    sinceJump = holdable ? 0 : LONG_AGO;
    sinceGround = LONG_AGO;
    dashesUsed = 0;
    grounded = false;
    endDash();
  }

  void knockBack(int fromX, double speed) {
    forcedSide = body.box().centreX() < fromX ? -1 : 1;
    sinceForced = 0;
    launch(speed, false);
    speedX = forcedSide * speed;
  }

  /** Gives the dash back, and says whether any was spent. */
  boolean recharge() {
    boolean spent = dashesUsed > 0;
    if (spent) {
      dashesUsed = 0;
      glimmered = true;
    }
    return spent;
  }

  /** An updraught takes it toward some upward speed. */
  void lift(double speed) {
    if (!dashing() && speedY > -speed) {
      speedY = approach(speedY, -speed, 2 * tuning().player().gravity());
    }
  }

  void respawn(LevelSpec.Point at) {
    body.standIn(at);
    before = body.box();
    speedX = 0;
    speedY = 0;
    dashesUsed = 0;
    grounded = true;
    sliding = false;
    sinceGround = 0;
    sinceJumpPress = LONG_AGO;
    sinceJump = LONG_AGO;
    sinceForced = LONG_AGO;
    sinceDash = LONG_AGO;
  }

  /** For the ticks in which it is out. */
  void rest() {
    before = body.box();
  }

  void hash(StateHash hash) {
    body.hash(hash);
    hash.add((long) sinceDashPress);
    hash.add(speedX).add(speedY).add(heldSpeedY).add((long) facing).add((long) forcedSide);
    hash.add((long) dashesUsed).add(grounded).add((long) sinceGround).add((long) sinceJumpPress);
    hash.add((long) sinceJump).add((long) sinceForced).add((long) sinceDash).add(glimmered);
  }

  private void run(int side) {
    Tuning.PlayerRules player = tuning().player();
    double rate = player.acceleration() * (grounded ? 1 : player.airControl());
    boolean gliding = speedX * side > player.runSpeed();
    speedX = approach(speedX, side * player.runSpeed(), gliding ? rate * GLIDE : rate);
    facing = side == 0 ? facing : side;
  }

  private void fall(int side, boolean jumpHeld) {
    Tuning.PlayerRules player = tuning().player();
    sliding = !grounded && speedY >= 0 && side != 0 && body.wallBeside(side, 1);
    boolean hanging = jumpHeld && Math.abs(speedY) < player.hangBelow();
    double fastest = sliding ? tuning().wall().slideSpeed() : player.fallSpeed();
    speedY = approach(speedY, fastest, hanging ? player.gravity() / 2 : player.gravity());
    if (!jumpHeld) {
      sinceJump = LONG_AGO;
    } else if (sinceJump < Ticks.of(player.jumpHold())) {
      speedY = Math.min(speedY, heldSpeedY);
    }
  }

  private void jump(boolean downward) {
    Tuning.PlayerRules player = tuning().player();
    if (sinceJumpPress > Ticks.of(player.jumpBuffer())) {
      return;
    }
    if (grounded && downward && body.dropThrough()) {
      // From a standstill, a sinking ledge would catch it up again.
      speedY = player.fallSpeed() / 2;
      sinceJumpPress = LONG_AGO;
      sinceGround = LONG_AGO;
    } else if (grounded || sinceGround <= Ticks.of(player.coyoteTime())) {
      takeOff(Happening.Kind.JUMPED);
    } else if (tuning().wall().jumpSpeed() > 0) {
      jumpOffWall();
    }
  }

  private void jumpOffWall() {
    Tuning.WallRules wall = tuning().wall();
    int side = body.wallBeside(facing, wall.reach()) ? facing : -facing;
    if (body.wallBeside(side, wall.reach())) {
      forcedSide = -side;
      facing = -side;
      sinceForced = 0;
      speedX = -side * wall.jumpSpeed();
      takeOff(Happening.Kind.WALL_JUMPED);
    }
  }

  private void takeOff(Happening.Kind kind) {
    speedY = -tuning().player().jumpSpeed();
    heldSpeedY = speedY;
    sinceJump = 0;
    sinceJumpPress = LONG_AGO;
    sinceGround = LONG_AGO;
    sliding = false;
    log.add(kind, body.box());
  }

  private void travel() {
    if (!body.moveX(speedX * Ticks.SECONDS, 0)) {
      speedX = 0;
    }
    if (!body.moveY(speedY * Ticks.SECONDS, tuning().player().cornerCorrection())) {
      speedY = 0;
      sinceJump = LONG_AGO;
    }
  }

  private void startDash(int stick) {
    facing = stick == 0 ? facing : stick;
    dashesUsed++;
    sinceDashPress = LONG_AGO;
    sinceDash = 0;
    sinceJump = LONG_AGO;
    sinceForced = LONG_AGO;
    sliding = false;
    speedX = 0;
    speedY = 0;
    log.add(Happening.Kind.DASHED, body.box());
  }

  private void dash() {
    Tuning.DashRules dash = tuning().dash();
    if (sinceDash >= Ticks.of(dash.freeze())) {
      double step = facing * dash.speed() * Ticks.SECONDS;
      smashAhead((int) Math.ceil(Math.abs(step)));
      boolean free = body.moveX(step, tuning().player().cornerCorrection());
      speedX = free ? facing * dash.speed() * dash.exit() : 0;
    }
  }

  private void smashAhead(int pixels) {
    Box reach = body.box().joined(body.box().moved(facing * pixels, 0));
    for (int row = Tile.at(reach.y()); row <= Tile.at(reach.bottom() - 1); row++) {
      for (int column = Tile.at(reach.x()); column <= Tile.at(reach.right() - 1); column++) {
        if (terrain.tileAt(column, row) == Tile.AMBER) {
          terrain.remove(column, row);
          log.add(Happening.Kind.SMASHED, Box.ofTiles(new LevelSpec.Point(column, row), 1, 1));
        }
      }
    }
  }

  private void endDash() {
    sinceDash = Math.max(sinceDash, dashTicks());
  }

  private void settle() {
    boolean wasGrounded = grounded;
    grounded = speedY >= 0 && body.supported();
    if (grounded) {
      speedY = 0;
      sinceGround = 0;
      sliding = false;
      dashesUsed = dashing() ? dashesUsed : 0;
      if (!wasGrounded) {
        log.add(Happening.Kind.LANDED, body.box());
      }
    }
  }

  private int dashTicks() {
    return Ticks.of(tuning().dash().freeze()) + Ticks.of(tuning().dash().seconds());
  }

  private Tuning tuning() {
    return terrain.course().tuning();
  }

  private static int older(int ticks) {
    return Math.min(LONG_AGO, ticks + 1);
  }

  private static double approach(double value, double target, double perSecond) {
    double step = perSecond * Ticks.SECONDS;
    return Math.clamp(target, value - step, value + step);
  }
}
