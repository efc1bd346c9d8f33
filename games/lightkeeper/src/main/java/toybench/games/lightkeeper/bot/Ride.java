package toybench.games.lightkeeper.bot;

import java.util.Comparator;
import java.util.Optional;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * How a new player takes a moving platform: wait for it, hop on, and stand still to its far end.
 *
 * @param near where it stops on this side
 * @param far where it stops further along the way
 */
record Ride(Sight sight, Mover mover, Box near, Box far) {
  /** One that saves fewer ticks of walking than this is not waited for. */
  private static final int WORTH_IT = 3 * Ways.ACROSS;

  private static final int NEARLY_THERE = 3 * Tile.SIZE / 2;
  private static final int WAITS_WITHIN = 2 * Tile.SIZE;

  /** The platform that the hero stands on, or else one that stops close by and leads onward. */
  static Optional<Ride> inSight(Sight sight, Flood way) {
    return sight.journey().course().movers().stream()
        .filter(mover -> mover.spec().kind() != LevelSpec.PlatformKind.PRESS)
        .filter(mover -> mover.range().grown(Hands.JUMP_PIXELS).overlaps(sight.hero()))
        .map(mover -> along(sight, mover, way))
        .filter(ride -> ride.leadsOn(way))
        .min(Comparator.comparing(ride -> !ride.aboard()));
  }

  void take(Hands hands) {
    int tick = sight.journey().tick();
    int across = near.centreX() - sight.hero().centreX();
    int side = across < 0 ? -1 : 1;
    int gap = apart(mover.at(tick), near);
    int onward = Integer.signum(far.x() - near.x());
    if (aboard() && onward != 0 && sight.wall(onward, WAITS_WITHIN)) {
      hands.leap(onward, WAITS_WITHIN + Tile.SIZE, sight.journey());
    } else if (aboard()) {
      hands.run(0, 1);
    } else if (Math.abs(across) > near.width() / 2 + WAITS_WITHIN && sight.floor(side, Tile.SIZE)) {
      hands.run(side, 1);
    } else if (gap <= NEARLY_THERE && gap <= apart(mover.at(tick - Hands.REACTION), near)) {
      hands.leap(side, Math.abs(across), sight.journey());
    }
  }

  private static Ride along(Sight sight, Mover mover, Flood way) {
    LevelSpec.Platform spec = mover.spec();
    Box first = Box.ofTiles(spec.path().getFirst(), spec.width(), spec.height());
    Box last = Box.ofTiles(spec.path().getLast(), spec.width(), spec.height());
    return way.at(atop(last)) < way.at(atop(first))
        ? new Ride(sight, mover, first, last)
        : new Ride(sight, mover, last, first);
  }

  private boolean leadsOn(Flood way) {
    if (aboard()) {
      return apart(mover.at(sight.journey().tick()), far) > Tile.SIZE / 2;
    }
    Box hero = sight.hero();
    return Math.abs(near.centreX() - hero.centreX()) <= Hands.JUMP_PIXELS
        && hero.bottom() - near.y() <= Sight.HIGHEST_STEP * Tile.SIZE
        && way.at(atop(near)) < way.at(Ways.feetOf(hero)) + WORTH_IT
        && way.at(atop(far)) < way.at(Ways.feetOf(hero)) - WORTH_IT;
  }

  private boolean aboard() {
    Box hero = sight.journey().hero().box();
    return mover.at(sight.journey().tick()).overlaps(hero.x(), hero.bottom(), hero.width(), 1);
  }

  private static Point atop(Box platform) {
    return new Point(Tile.at(platform.centreX()), Tile.at(platform.y() - 1));
  }

  private static int apart(Box one, Box other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }
}
