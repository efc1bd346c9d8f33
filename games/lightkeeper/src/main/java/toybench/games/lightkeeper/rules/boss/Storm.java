package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * Calls lightning down, and then throws an orb. Nothing hurts it but that orb, dashed back.
 * Enraged, it calls three bolts at once, blows a gale, and throws high.
 */
final class Storm implements Tactics {
  private static final int WIDTH = 44;
  private static final int HEIGHT = 48;
  private static final double DRIFT_SECONDS = 1.8;
  private static final double DRIFT_SPEED = 230;
  private static final int CALLS = 3;
  private static final int BOLT_WIDTH = 14;
  private static final int BOLT_SPREAD = 63;
  private static final double BOLT_SECONDS = 0.25;
  private static final double GALE = 55;
  private static final int ORB_SIZE = 12;
  private static final int LOW_THROW = 16;
  private static final int HIGH_THROW = 50;

  @Override
  public Box start(Box room) {
    return new Box(room.right() - 2 * WIDTH, skyHeight(room) - HEIGHT, WIDTH, HEIGHT);
  }

  @Override
  public Boss.Cue act(Duel duel, Course.Lair lair, Challenger hero) {
    Box room = lair.box();
    duel.face(room.centreX());
    return switch (duel.pose()) {
      case IDLE -> {
        // Near the end of its drift it stops following, so that it does not dither over the middle.
        if (duel.time() < DRIFT_SECONDS / 2) {
          duel.aim = duel.side(room, hero.box().centreX() < room.centreX() ? 1 : -1);
        }
        boolean there =
            duel.moveTo(duel.x, skyHeight(room), DRIFT_SPEED)
                && duel.moveTo(duel.aim, skyHeight(room), DRIFT_SPEED);
        yield there && duel.time() >= DRIFT_SECONDS
            ? duel.become(Boss.Pose.WINDUP, Boss.Cue.WINDUP)
            : Boss.Cue.NONE;
      }
      case WINDUP -> callLightning(duel, lair, hero);
      case ATTACK -> descend(duel, lair);
      default -> {
        boolean waiting = duel.hasLoose(Threat.Kind.ORB) || duel.hasLoose(Threat.Kind.SPARK);
        yield waiting || duel.time() < lair.spec().open()
            ? Boss.Cue.NONE
            : duel.become(Boss.Pose.IDLE, Boss.Cue.NONE);
      }
    };
  }

  @Override
  public boolean struckBy(Challenger hero, Box body) {
    return false;
  }

  private static Boss.Cue callLightning(Duel duel, Course.Lair lair, Challenger hero) {
    double windup = lair.spec().windup();
    int either = duel.enraged(lair) ? 1 : 0;
    hero.blow(either * duel.facing() * GALE);
    if (duel.time() >= (CALLS + 1) * windup) {
      return duel.become(Boss.Pose.ATTACK, Boss.Cue.NONE);
    }
    if (!duel.every(windup)) {
      return Boss.Cue.NONE;
    }
    for (int bolt = -either; bolt <= either; bolt++) {
      int left = hero.box().centreX() - BOLT_WIDTH / 2 + bolt * BOLT_SPREAD;
      duel.strike(
          Threat.Kind.BOLT,
          new Box(left, lair.box().y(), BOLT_WIDTH, lair.box().height()),
          windup * 0.8,
          BOLT_SECONDS);
    }
    return Boss.Cue.WINDUP;
  }

  private static Boss.Cue descend(Duel duel, Course.Lair lair) {
    int orbTop =
        lair.box().bottom()
            - (duel.enraged(lair) && duel.hitsTaken() % 2 == 1 ? HIGH_THROW : LOW_THROW);
    if (!duel.moveTo(duel.x, Math.min(lair.box().bottom(), orbTop + HEIGHT / 2.0), DRIFT_SPEED)) {
      return Boss.Cue.NONE;
    }
    duel.attacks++;
    Box orb =
        new Box(
            (int) duel.x + duel.facing() * WIDTH / 2 - ORB_SIZE / 2, orbTop, ORB_SIZE, ORB_SIZE);
    duel.fire(
        Threat.Kind.ORB, orb, duel.facing() * lair.spec().speed(), 0, lair.spec().windup() / 2);
    return duel.become(Boss.Pose.OPEN, Boss.Cue.ATTACK);
  }

  /** Of its underside. */
  private static int skyHeight(Box room) {
    return room.y() + HEIGHT + 2 * Tile.SIZE;
  }
}
