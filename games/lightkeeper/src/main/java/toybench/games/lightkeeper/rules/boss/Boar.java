package toybench.games.lightkeeper.rules.boss;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Charges across its lair, and lies dazed where it strikes the wall. */
final class Boar implements Boss {
  private Box box;
  private Pose pose = Pose.WINDUP;
  private int poseTicks;
  private int facing = -1;
  private int hitsTaken;

  Boar(Course.Lair lair) {
    this(new Box(lair.box().right() - 48, lair.box().bottom() - 32, 48, 32));
  }

  private Boar(Box box) {
    this.box = box;
  }

  @Override
  public Cue step(Course.Lair lair, Challenger hero) {
    poseTicks++;
    if (pose == Pose.OPEN && hero.landsOn(box)) {
      hero.bounce();
      hitsTaken++;
      return hitsTaken >= lair.hits()
          ? become(Pose.DEFEATED, Cue.DOWN)
          : become(Pose.WINDUP, Cue.HIT);
    }
    if (pose == Pose.ATTACK) {
      box = box.moved(facing * (int) (lair.spec().speed() * Ticks.SECONDS), 0);
      if (box.overlaps(hero.box())) {
        hero.hurt(box.centreX());
      }
      if (box.x() <= lair.box().x() || box.right() >= lair.box().right()) {
        facing = -facing;
        box = box.moved(facing * Tile.SIZE, 0);
        return become(Pose.OPEN, Cue.CRASH);
      }
    } else if (poseTicks
        > Ticks.of(pose == Pose.OPEN ? lair.spec().open() : lair.spec().windup())) {
      return pose == Pose.OPEN ? become(Pose.WINDUP, Cue.WINDUP) : become(Pose.ATTACK, Cue.ATTACK);
    }
    return Cue.NONE;
  }

  @Override
  public Box box() {
    return box;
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
    return List.of();
  }

  @Override
  public int stage() {
    return pose.ordinal() * 16 + Math.min(15, poseTicks / 20);
  }

  @Override
  public Boss copy() {
    Boar copy = new Boar(box);
    copy.pose = pose;
    copy.poseTicks = poseTicks;
    copy.facing = facing;
    copy.hitsTaken = hitsTaken;
    return copy;
  }

  @Override
  public void hash(StateHash hash) {
    hash.add((long) box.x())
        .add(pose)
        .add((long) poseTicks)
        .add((long) facing)
        .add((long) hitsTaken);
  }

  private Cue become(Pose next, Cue cue) {
    pose = next;
    poseTicks = 0;
    return cue;
  }
}
