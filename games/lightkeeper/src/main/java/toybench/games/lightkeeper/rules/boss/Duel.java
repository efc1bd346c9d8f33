package toybench.games.lightkeeper.rules.boss;

import java.util.List;
import java.util.stream.Stream;
import toybench.engine.model.Pose;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;

/** The state of a boss fight, and what all four have in common: hits, phases and threats. */
final class Duel implements Boss {
  private static final double HURT_SECONDS = 0.9;
  private static final double SINK_SPEED = 70;
  private static final double STAGES_A_SECOND = 3;
  private static final int STAGES_A_POSE = 16;

  /** A touch this slight does not count. */
  private static final int GRACE = 3;

  private final Tactics tactics;
  private final int width;
  private final int height;
  private List<Shot> shots = List.of();
  private Pose pose = Pose.IDLE;
  private int poseTicks;
  private int facing = -1;
  private int hitsTaken;

  /** Its own seconds, which pass faster in New Game Plus. */
  private double clock;

  private double poseBegan;
  private double lastStep;

  /** The middle of its underside. */
  double x;

  double y;

  /** A place that it has fixed on. */
  double aim;

  /** How many attacks it has made. */
  int attacks;

  Duel(Course.Lair lair) {
    tactics = Tactics.of(lair.spec().style());
    Box start = tactics.start(lair.box());
    width = start.width();
    height = start.height();
    x = start.centreX();
    y = start.bottom();
  }

  private Duel(Duel other) {
    tactics = other.tactics;
    width = other.width;
    height = other.height;
    shots = other.shots;
    pose = other.pose;
    poseTicks = other.poseTicks;
    facing = other.facing;
    hitsTaken = other.hitsTaken;
    clock = other.clock;
    poseBegan = other.poseBegan;
    lastStep = other.lastStep;
    x = other.x;
    y = other.y;
    aim = other.aim;
    attacks = other.attacks;
  }

  @Override
  public Cue step(Course.Lair lair, Challenger hero) {
    poseTicks++;
    lastStep = lair.pace() * Ticks.SECONDS;
    clock += lastStep;
    if (pose == Pose.DEFEATED) {
      moveTo(x, lair.box().bottom(), SINK_SPEED);
      return Cue.NONE;
    }
    if (pose == Pose.HURT) {
      return time() < HURT_SECONDS ? Cue.NONE : become(Pose.IDLE, Cue.NONE);
    }
    if (flyShots(lair.box(), hero) || (pose == Pose.OPEN && struck(hero))) {
      return takeHit(lair);
    }
    // One that has only just got up spares a hero who was still reaching for it.
    boolean harmless = pose == Pose.OPEN || (pose == Pose.IDLE && time() < HURT_SECONDS / 2);
    if (!harmless && box().grown(-GRACE).overlaps(hero.box())) {
      hero.hurt((int) x);
    }
    return tactics.act(this, lair, hero);
  }

  @Override
  public Box box() {
    return new Box((int) Math.round(x) - width / 2, (int) Math.round(y) - height, width, height);
  }

  @Override
  public int facing() {
    return facing;
  }

  @Override
  public Pose pose() {
    return pose;
  }

  @Override
  public int poseTicks() {
    return poseTicks;
  }

  @Override
  public int hitsTaken() {
    return hitsTaken;
  }

  @Override
  public List<Threat> threats() {
    return shots.stream().map(shot -> shot.at(clock)).toList();
  }

  @Override
  public int stage() {
    int within = Math.min(STAGES_A_POSE - 1, (int) (time() * STAGES_A_SECOND));
    return (pose.ordinal() * 2 + attacks % 2) * STAGES_A_POSE + within;
  }

  @Override
  public Boss copy() {
    return new Duel(this);
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(pose).add((long) facing).add((long) hitsTaken).add((long) attacks);
    hash.add(clock).add(poseBegan).add(x).add(y).add(aim);
    for (Shot shot : shots) {
      hash.add(shot.kind())
          .add((long) shot.from().x())
          .add((long) shot.from().y())
          .add(shot.live());
    }
  }

  /** Its own seconds since its pose began. */
  double time() {
    return clock - poseBegan;
  }

  /** Whether, in this tick, its pose has lasted another whole number of some interval. */
  boolean every(double seconds) {
    return Math.floor(time() / seconds) > Math.floor(Math.max(0, time() - lastStep) / seconds);
  }

  Cue become(Pose next, Cue cue) {
    pose = next;
    poseTicks = 0;
    poseBegan = clock;
    return cue;
  }

  void face(double placeX) {
    facing = placeX < x ? -1 : 1;
  }

  /** Moves straight toward a place, and says whether it is there. */
  boolean moveTo(double placeX, double placeY, double speed) {
    double distance = new Vec2(placeX - x, placeY - y).length();
    double share = distance <= speed * lastStep ? 1 : speed * lastStep / distance;
    x += (placeX - x) * share;
    y += (placeY - y) * share;
    return share == 1;
  }

  /** Where its middle is when it is up against a side of the room: -1 for left, 1 for right. */
  double side(Box room, int side) {
    return room.centreX() + side * (room.width() - width) / 2.0;
  }

  /** Lets a threat loose, after some seconds of warning. It lasts until it leaves the room. */
  void fire(Threat.Kind kind, Box from, double speedX, double speedY, double warning) {
    add(new Shot(kind, from, speedX, speedY, 0, clock + warning, Double.MAX_VALUE));
  }

  void bowl(Threat.Kind kind, Box from, double speedX, double bounce, double warning) {
    add(new Shot(kind, from, speedX, 0, bounce, clock + warning, Double.MAX_VALUE));
  }

  /** Makes an area harmful for some seconds, after some of warning. */
  void strike(Threat.Kind kind, Box area, double warning, double seconds) {
    add(new Shot(kind, area, 0, 0, 0, clock + warning, clock + warning + seconds));
  }

  boolean hasLoose(Threat.Kind kind) {
    return shots.stream().anyMatch(shot -> shot.kind() == kind);
  }

  private void add(Shot shot) {
    shots = Stream.concat(shots.stream(), Stream.of(shot)).toList();
  }

  private void remove(Shot shot) {
    shots = shots.stream().filter(other -> !other.equals(shot)).toList();
  }

  private boolean struck(Challenger hero) {
    if (!box().overlaps(hero.box()) || !tactics.struckBy(hero, box())) {
      return false;
    }
    if (hero.dashing()) {
      hero.repel((int) x);
    } else {
      hero.bounce();
    }
    return true;
  }

  /** Says whether an orb that was knocked back has reached it. */
  private boolean flyShots(Box room, Challenger hero) {
    for (Shot shot : shots) {
      Threat threat = shot.at(clock);
      if (clock > shot.until() || !threat.box().overlaps(room)) {
        remove(shot);
      } else if (shot.kind() == Threat.Kind.SPARK) {
        if (threat.box().overlaps(box())) {
          return true;
        }
      } else if (!threat.warning() && threat.box().overlaps(hero.box())) {
        meet(shot, threat.box(), hero);
      }
    }
    return false;
  }

  private void meet(Shot shot, Box at, Challenger hero) {
    if (shot.kind() != Threat.Kind.ORB || !hero.dashing()) {
      hero.hurt(at.centreX());
      return;
    }
    remove(shot);
    Vec2 way = new Vec2(x - at.centreX(), box().centreY() - at.centreY());
    double speed = 3 * Math.abs(shot.speedX()) / Math.max(1, way.length());
    fire(Threat.Kind.SPARK, at, way.x() * speed, way.y() * speed, 0);
  }

  private Cue takeHit(Course.Lair lair) {
    boolean wasEnraged = enraged(lair);
    hitsTaken++;
    attacks = 0;
    shots = List.of();
    if (hitsTaken >= lair.hits()) {
      return become(Pose.DEFEATED, Cue.DOWN);
    }
    return become(Pose.HURT, enraged(lair) && !wasEnraged ? Cue.ENRAGED : Cue.HIT);
  }
}
