package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * Charges across its lair, and lies dazed where it strikes the wall, to be stomped. Enraged, it is
 * faster, charges twice, and shakes acorns down.
 */
final class Boar implements Tactics {
  private static final int WIDTH = 48;
  private static final int HEIGHT = 32;
  private static final double REST_SECONDS = 0.7;
  private static final double RAGE = 1.2;
  private static final int ACORNS = 4;
  private static final int ACORN_SIZE = 8;
  private static final double ACORN_SPEED = 170;

  @Override
  public Box start(Box room) {
    return new Box(room.right() - WIDTH - Tile.SIZE, room.bottom() - HEIGHT, WIDTH, HEIGHT);
  }

  @Override
  public Boss.Cue act(Duel duel, Course.Lair lair, Challenger hero) {
    return switch (duel.pose()) {
      case IDLE -> {
        duel.face(lair.box().centreX());
        yield duel.time() < REST_SECONDS
            ? Boss.Cue.NONE
            : duel.become(Boss.Pose.WINDUP, Boss.Cue.WINDUP);
      }
      case WINDUP ->
          duel.time() < lair.spec().windup()
              ? Boss.Cue.NONE
              : duel.become(Boss.Pose.ATTACK, Boss.Cue.ATTACK);
      case ATTACK -> charge(duel, lair);
      default ->
          duel.time() < lair.spec().open()
              ? Boss.Cue.NONE
              : duel.become(Boss.Pose.IDLE, Boss.Cue.NONE);
    };
  }

  @Override
  public boolean struckBy(Challenger hero, Box body) {
    return hero.landsOn(body);
  }

  private static Boss.Cue charge(Duel duel, Course.Lair lair) {
    boolean enraged = duel.enraged(lair);
    if (!duel.moveTo(
        duel.side(lair.box(), duel.facing()), duel.y, lair.spec().speed() * (enraged ? RAGE : 1))) {
      return Boss.Cue.NONE;
    }
    duel.attacks++;
    if (enraged && duel.attacks % 2 == 1) {
      shakeAcorns(duel, lair);
      return duel.become(Boss.Pose.IDLE, Boss.Cue.CRASH);
    }
    return duel.become(Boss.Pose.OPEN, Boss.Cue.CRASH);
  }

  private static void shakeAcorns(Duel duel, Course.Lair lair) {
    Box room = lair.box();
    for (int i = 1; i <= ACORNS; i++) {
      int shift = (duel.hitsTaken() % 2 * 2 - 1) * Tile.SIZE;
      Box acorn =
          new Box(
              room.x() + room.width() * i / (ACORNS + 1) + shift, room.y(), ACORN_SIZE, ACORN_SIZE);
      duel.fire(Threat.Kind.ACORN, acorn, 0, ACORN_SPEED, lair.spec().windup() / 2);
    }
  }
}
