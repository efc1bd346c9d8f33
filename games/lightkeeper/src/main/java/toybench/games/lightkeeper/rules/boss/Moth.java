package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * Sheds dust from on high, swoops to the floor, and then rests up in the room, where it must be
 * climbed to. Enraged, it brings crystals down, swoops twice, and rests on the walls.
 */
final class Moth implements Tactics {
  private static final int WIDTH = 40;
  private static final int HEIGHT = 32;
  private static final double HOVER_SECONDS = 3;
  private static final double HOVER_SPEED = 90;
  private static final double SHED_SECONDS = 0.75;
  private static final int MOTE_SIZE = 7;
  private static final double DUST_SPEED = 75;
  private static final double SHARD_SPEED = 260;
  private static final int HIGH_PERCH = 88;
  private static final int WALL_PERCH = 49;

  @Override
  public Box start(Box room) {
    return new Box(room.right() - 3 * WIDTH, hoverHeight(room) - HEIGHT, WIDTH, HEIGHT);
  }

  @Override
  public Boss.Cue act(Duel duel, Course.Lair lair, Challenger hero) {
    return switch (duel.pose()) {
      case IDLE -> hover(duel, lair, hero);
      case WINDUP -> windUp(duel, lair);
      case ATTACK -> swoop(duel, lair);
      default -> rest(duel, lair);
    };
  }

  @Override
  public boolean struckBy(Challenger hero, Box body) {
    return hero.dashing() || hero.landsOn(body);
  }

  private static Boss.Cue hover(Duel duel, Course.Lair lair, Challenger hero) {
    Box room = lair.box();
    int heroX = hero.box().centreX();
    duel.face(heroX);
    duel.moveTo(
        Math.clamp(heroX, duel.side(room, -1), duel.side(room, 1)), hoverHeight(room), HOVER_SPEED);
    if (duel.every(SHED_SECONDS) && duel.enraged(lair)) {
      Box shard = new Box(heroX - MOTE_SIZE / 2, room.y(), MOTE_SIZE, 2 * MOTE_SIZE);
      duel.fire(Threat.Kind.SHARD, shard, 0, SHARD_SPEED, lair.spec().windup() / 2);
    } else if (duel.every(SHED_SECONDS)) {
      duel.fire(
          Threat.Kind.DUST,
          new Box((int) duel.x - MOTE_SIZE / 2, (int) duel.y, MOTE_SIZE, MOTE_SIZE),
          0,
          DUST_SPEED,
          lair.spec().windup() / 3);
    }
    if (duel.time() < HOVER_SECONDS) {
      return Boss.Cue.NONE;
    }
    duel.aim = duel.side(room, heroX < room.centreX() ? 1 : -1);
    return duel.become(Boss.Pose.WINDUP, Boss.Cue.WINDUP);
  }

  private static Boss.Cue windUp(Duel duel, Course.Lair lair) {
    boolean there = duel.moveTo(duel.aim, hoverHeight(lair.box()), 2 * lair.spec().speed());
    duel.face(lair.box().centreX());
    return there && duel.time() >= lair.spec().windup()
        ? duel.become(Boss.Pose.ATTACK, Boss.Cue.ATTACK)
        : Boss.Cue.NONE;
  }

  /** A bowl from wall to wall, whose flat bottom skims the floor. */
  private static Boss.Cue swoop(Duel duel, Course.Lair lair) {
    Box room = lair.box();
    double end = duel.side(room, duel.facing());
    boolean there = duel.moveTo(end, duel.y, lair.spec().speed());
    double across = (duel.x - room.centreX()) / (end - room.centreX());
    duel.y =
        room.bottom() - (room.bottom() - hoverHeight(room)) * across * across * across * across;
    if (!there) {
      return Boss.Cue.NONE;
    }
    duel.attacks++;
    duel.aim = end;
    boolean again = duel.enraged(lair) && duel.attacks % 2 == 1;
    return again
        ? duel.become(Boss.Pose.WINDUP, Boss.Cue.WINDUP)
        : duel.become(Boss.Pose.OPEN, Boss.Cue.NONE);
  }

  private static Boss.Cue rest(Duel duel, Course.Lair lair) {
    Box room = lair.box();
    if (duel.enraged(lair)) {
      duel.moveTo(duel.aim, room.bottom() - WALL_PERCH, HOVER_SPEED);
    } else {
      duel.moveTo(room.centreX(), room.bottom() - HIGH_PERCH, lair.spec().speed());
    }
    return duel.time() < lair.spec().open()
        ? Boss.Cue.NONE
        : duel.become(Boss.Pose.IDLE, Boss.Cue.NONE);
  }

  /** Of its underside. */
  private static int hoverHeight(Box room) {
    return room.y() + HEIGHT + Tile.SIZE;
  }
}
