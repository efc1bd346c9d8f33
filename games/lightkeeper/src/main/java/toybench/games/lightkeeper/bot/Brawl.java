package toybench.games.lightkeeper.bot;

import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.boss.Threat;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** How a new player fights a boss, having read the sign that says what hurts it. */
record Brawl(Hands hands, Sight sight, Boss boss, Course.Lair lair) {
  /** From this far, something that is coming along the floor is jumped. */
  private static final int JUMP_A_CHARGE = 10 * Tile.SIZE;

  private static final int JUMP_A_SHOT = 6 * Tile.SIZE;

  void decide() {
    Box hero = sight.hero();
    boolean leaper = lair.spec().style() == BossSpec.Style.FOREMAN;
    int toward = toward(boss.box());
    for (Threat threat : boss.threats()) {
      if (meet(threat)) {
        return;
      }
    }
    boolean low = boss.box().bottom() > hero.y() - Tile.SIZE;
    if (boss.pose() == Boss.Pose.OPEN && lair.spec().style() != BossSpec.Style.STORM) {
      strike(toward, apart(boss.box()), low);
    } else if (boss.pose() == Boss.Pose.ATTACK && !leaper && low && boss.facing() == -toward) {
      if (apart(boss.box()) < JUMP_A_CHARGE) {
        hands.leap(toward, Hands.JUMP_PIXELS / 2, sight.journey());
      }
    } else if (leaper && apart(boss.box()) < Hands.JUMP_PIXELS) {
      hands.run(sight.wall(-toward, Tile.SIZE) ? toward : -toward, 1);
    } else if (!leaper && apart(lair.box()) > 2 * Tile.SIZE) {
      hands.run(toward(lair.box()), 1);
    }
  }

  /** Says whether a threat needed an answer. */
  private boolean meet(Threat threat) {
    Box hero = sight.hero();
    Box box = threat.box();
    if (threat.kind() == Threat.Kind.SPARK || apart(box) > JUMP_A_SHOT) {
      return false;
    }
    boolean overhead = box.y() < hero.y() - Tile.SIZE;
    if (threat.kind() == Threat.Kind.ORB) {
      hands.jump(0, overhead ? Hands.REACTION : 0);
      hands.dash(toward(box));
    } else if (!overhead) {
      hands.leap(toward(box), Hands.JUMP_PIXELS / 2, sight.journey());
    } else if (apart(box) < box.width() / 2 + Tile.SIZE) {
      hands.run(toward(lair.box()), Hands.REACTION);
    }
    return hands.busy();
  }

  private void strike(int toward, int apart, boolean low) {
    if (apart > Hands.DASH_PIXELS) {
      hands.run(toward, 1);
    } else if (lair.spec().style() == BossSpec.Style.FOREMAN) {
      hands.dash(toward);
    } else if (low || !sight.journey().hero().grounded()) {
      hands.leap(toward, apart, sight.journey());
    } else {
      hands.leap(toward, apart / 2, sight.journey());
    }
  }

  private int toward(Box other) {
    return other.centreX() < sight.hero().centreX() ? -1 : 1;
  }

  private int apart(Box other) {
    return Math.abs(other.centreX() - sight.hero().centreX());
  }
}
