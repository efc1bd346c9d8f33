package toybench.games.lightkeeper.bot;

import java.util.List;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Sorts journeys into the prover's cells. Hearts are left to the hint. */
final class Cells {
  /** A hero that stands this near a platform's path may be waiting for it. */
  private static final int WAITING_DISTANCE = 3 * Tile.SIZE;

  private static final int COARSE = 2 * Tile.SIZE;

  private Cells() {}

  static long of(Journey journey, Route route) {
    Hero hero = journey.hero();
    Box box = hero.box();
    Boss boss = journey.boss();
    long cell =
        mix(hero.grounded() ? 0 : hero.speedY() < 0 ? 1 : 2, hero.dashCharge() == 1 ? 1 : 0);
    if (boss != null && journey.fighting()) {
      cell = mix(mix(mix(cell, -1), boss.hitsTaken()), boss.stage());
      cell = mix(mix(cell, boss.box().x() / (2 * COARSE)), boss.box().y() / (2 * COARSE));
      return mix(mix(cell, box.centreX() / COARSE), box.bottom() / COARSE);
    }
    Toll toll = route.tollAhead(journey);
    cell = mix(mix(cell, Tile.at(box.centreX())), Tile.at(box.bottom() - 1));
    cell =
        mix(mix(cell, journey.terrain().doorsOpened()), toll == null ? 0 : toll.missing(journey));
    cell = mix(cell, journey.cageOpen() ? 1 : 0);
    return hero.grounded() ? withNearestMover(cell, journey) : cell;
  }

  private static long withNearestMover(long cell, Journey journey) {
    Box around = journey.hero().box().grown(WAITING_DISTANCE);
    List<Mover> movers = journey.course().movers();
    long nearest = cell;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < movers.size(); i++) {
      Mover mover = movers.get(i);
      if (mover.range().overlaps(around)) {
        Box now = mover.at(journey.tick());
        // The one that is being ridden tells nothing that the hero's own place does not.
        boolean ridden = now.moved(0, -1).overlaps(journey.hero().box());
        int apart = Math.abs(mover.range().centreX() - around.centreX());
        if (!ridden && apart < least) {
          least = apart;
          nearest = mix(mix(cell, now.x() / COARSE), now.y() / COARSE);
        }
      }
    }
    return nearest;
  }

  private static long mix(long cell, int part) {
    return cell * 0x9E3779B97F4A7C15L + part + 1;
  }
}
