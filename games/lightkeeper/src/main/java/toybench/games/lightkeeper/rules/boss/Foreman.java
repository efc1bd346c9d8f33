package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;

/**
 * Leaps over the hero and slams down, sending a wave each way. Its top is spiked, so only a dash
 * into its open furnace hurts it. Enraged, it bowls saws and slams twice.
 */
final class Foreman implements Tactics {
  private static final int WIDTH = 44;
  private static final int HEIGHT = 52;
  private static final double WALK_SECONDS = 1.6;
  private static final double WALK_SPEED = 35;
  private static final double RISE_SPEED = 320;
  private static final double TRACK_SPEED = 170;

  /** It hangs still for this long before it drops, which is the time to get out from under. */
  private static final double LOCK_SECONDS = 0.65;

  /** Its spikes stand this far above its body, which keeps them clear of a jump from the floor. */
  private static final int SPIKES = 3;

  private static final int LEAP = 110;
  private static final int WAVE_SIZE = 11;
  private static final double WAVE_SPEED = 150;
  private static final int SAW_SIZE = 12;
  private static final double SAW_SPEED = 95;
  private static final double SAW_BOUNCE = 56;

  @Override
  public Box start(Box room) {
    return new Box(room.right() - 2 * WIDTH, room.bottom() - HEIGHT, WIDTH, HEIGHT);
  }

  @Override
  public Boss.Cue act(Duel duel, Course.Lair lair, Challenger hero) {
    Box room = lair.box();
    double heroX = Math.clamp(hero.box().centreX(), duel.side(room, -1), duel.side(room, 1));
    return switch (duel.pose()) {
      case IDLE -> walk(duel, lair, heroX);
      case WINDUP -> leap(duel, lair, heroX);
      case ATTACK -> slam(duel, lair);
      default -> {
        if (hero.landsOn(duel.box().moved(0, -SPIKES))) {
          hero.hurt((int) duel.x);
        }
        yield duel.time() < lair.spec().open()
            ? Boss.Cue.NONE
            : duel.become(Boss.Pose.IDLE, Boss.Cue.NONE);
      }
    };
  }

  @Override
  public boolean struckBy(Challenger hero, Box body) {
    return hero.dashing();
  }

  private static Boss.Cue walk(Duel duel, Course.Lair lair, double heroX) {
    duel.face(heroX);
    // It is too tall to jump over, so it stops short and never pins the hero to a wall.
    if (Math.abs(heroX - duel.x) > WIDTH) {
      duel.moveTo(heroX, duel.y, WALK_SPEED);
    }
    if (duel.enraged(lair) && duel.every(WALK_SECONDS / 2) && duel.time() < WALK_SECONDS) {
      Box saw =
          new Box((int) duel.x - SAW_SIZE / 2, lair.box().bottom() - SAW_SIZE, SAW_SIZE, SAW_SIZE);
      duel.bowl(
          Threat.Kind.SAW, saw, duel.facing() * SAW_SPEED, SAW_BOUNCE, lair.spec().windup() / 3);
    }
    return duel.time() < WALK_SECONDS
        ? Boss.Cue.NONE
        : duel.become(Boss.Pose.WINDUP, Boss.Cue.WINDUP);
  }

  private static Boss.Cue leap(Duel duel, Course.Lair lair, double heroX) {
    double top = Math.max(lair.box().y() + HEIGHT, lair.box().bottom() - LEAP);
    if (duel.time() < lair.spec().windup() && duel.moveTo(duel.x, top, RISE_SPEED)) {
      duel.moveTo(heroX, top, TRACK_SPEED);
    }
    return duel.time() < lair.spec().windup() + LOCK_SECONDS
        ? Boss.Cue.NONE
        : duel.become(Boss.Pose.ATTACK, Boss.Cue.ATTACK);
  }

  private static Boss.Cue slam(Duel duel, Course.Lair lair) {
    int floor = lair.box().bottom();
    if (!duel.moveTo(duel.x, floor, lair.spec().speed())) {
      return Boss.Cue.NONE;
    }
    for (int side = -1; side <= 1; side += 2) {
      Box wave =
          new Box(
              (int) duel.x + side * WIDTH / 2 - WAVE_SIZE / 2,
              floor - WAVE_SIZE,
              WAVE_SIZE,
              WAVE_SIZE);
      duel.fire(Threat.Kind.WAVE, wave, side * WAVE_SPEED, 0, 0);
    }
    duel.attacks++;
    boolean again = duel.enraged(lair) && duel.attacks % 2 == 1;
    return duel.become(again ? Boss.Pose.WINDUP : Boss.Pose.OPEN, Boss.Cue.CRASH);
  }
}
