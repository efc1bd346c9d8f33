package toybench.games.lightkeeper.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Where a new player heads: onward, and back for coins only once a door has turned it away. */
final class Bearings {
  /** The tiles of the way that it looks along. */
  private static final int LOOK_AHEAD = 12;

  /** How long it tries for one coin. */
  private static final int PATIENCE = 15 * Ticks.PER_SECOND;

  private final LevelSpec level;
  private final Guide guide;
  private final List<Point> givenUpOn = new ArrayList<>();
  private int turnedAwayBy = -1;
  private Toll.@Nullable Coin wanted;
  private int wantedSince;

  Bearings(Course course) {
    level = course.level();
    guide = Guide.toCage(course);
  }

  boolean suit(Course course) {
    return level.equals(course.level());
  }

  double progress(Journey journey) {
    return guide.progress(journey);
  }

  /** The next few places to pass, starting with the hero's. */
  List<Point> way(Sight sight) {
    return followed(sight).wayFrom(Ways.feetOf(sight.hero()), LOOK_AHEAD);
  }

  /** How far each place is from where it is heading. */
  Flood followed(Sight sight) {
    Route route = guide.route(sight.journey());
    route.prepare();
    chooseCoin(sight.journey(), route.tollAhead(sight.journey()));
    return wanted == null ? route.flood() : wanted.toward();
  }

  private void chooseCoin(Journey journey, @Nullable Toll toll) {
    Box hero = journey.hero().box();
    if (toll == null || toll.missing(journey) == 0) {
      wanted = null;
      return;
    }
    if (journey.course().doors().get(toll.door()).box().grown(Tile.SIZE).overlaps(hero)) {
      turnedAwayBy = toll.door();
    }
    if (wanted != null
        && (!wanted.stillThere(journey) || journey.tick() - wantedSince > PATIENCE)) {
      givenUpOn.add(wanted.at());
      wanted = null;
    }
    if (wanted == null && turnedAwayBy == toll.door()) {
      wantedSince = journey.tick();
      wanted =
          toll.coins().stream()
              .filter(coin -> coin.stillThere(journey) && !givenUpOn.contains(coin.at()))
              .min(Comparator.comparingDouble(coin -> coin.toward().at(hero)))
              .orElse(null);
      if (wanted == null) {
        givenUpOn.clear();
      }
    }
  }
}
