package toybench.games.lightkeeper.bot;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * A new player. It heads the way that the level leads, and meets what it sees with a few habits,
 * such as a leap or a kick off a wall. Its hands are a quarter of a second behind its eyes.
 */
public final class CasualBot implements Bot<Journey> {
  private static final int SHAFT_PIXELS = 5 * Tile.SIZE;
  private static final int STRAIGHT = 6;
  private static final int KICK_TICKS = 21;

  /** With no headway for this long, it tries something else. */
  private static final int PATIENCE = 4 * Ticks.PER_SECOND;

  private final Dice dice;
  private final Hands hands;
  private @Nullable Bearings bearings;
  private Box lastFall = new Box(0, 0, 0, 0);
  private double mostProgress = Double.NEGATIVE_INFINITY;
  private int sinceHeadway;
  private int side = 1;

  private CasualBot(long seed) {
    dice = new Dice(seed);
    hands = new Hands(dice);
  }

  public static Bot<Journey> withSeed(long seed) {
    return new CasualBot(seed).lateBy(Hands.REACTION_SECONDS);
  }

  @Override
  public InputFrame next(Journey journey) {
    double progress = bearings(journey).progress(journey);
    sinceHeadway = progress > mostProgress ? 0 : sinceHeadway + 1;
    mostProgress = Math.max(mostProgress, progress);
    if (journey.vitality().out()) {
      lastFall = journey.hero().box().grown(Hands.JUMP_PIXELS);
      mostProgress = Double.NEGATIVE_INFINITY;
      hands.letGo();
    } else if (!hands.busy()) {
      decide(journey);
    }
    return hands.next();
  }

  private void decide(Journey journey) {
    Boss boss = journey.boss();
    Course.Lair lair = journey.course().lair();
    if (boss != null && lair != null && journey.fighting()) {
      new Brawl(hands, hands.sight(journey), boss, lair).decide();
      hands.dither();
    } else if (journey.hero().grounded()) {
      walk(hands.sight(journey));
    } else {
      fly(new Sight(journey, journey.hero().box()));
    }
  }

  private void walk(Sight sight) {
    List<Point> way = bearings(sight.journey()).way(sight);
    Point here = way.getFirst();
    int rise = way.size() < 2 ? 0 : here.y() - way.get(1).y();
    int climb = here.y() - way.stream().mapToInt(Point::y).min().orElseThrow();
    side = sideOf(way);
    boolean straightUp = way.stream().limit(STRAIGHT).allMatch(place -> place.x() == here.x());
    boolean edgeNear = !sight.floor(side, 2 * Tile.SIZE) && !sight.wall(side, 2 * Tile.SIZE);
    Flood onward = bearings(sight.journey()).followed(sight);
    Optional<Ride> ride = Ride.inSight(sight, onward);
    OptionalInt foothold = rise > 0 ? sight.foothold(onward) : OptionalInt.empty();
    if (ride.isPresent()) {
      ride.get().take(hands);
    } else if (sight.amber(side) || (sight.enemy(side) && sight.floor(side, Hands.DASH_PIXELS))) {
      hands.dash(side);
    } else if (sight.peril(side)) {
      hands.run(0, 1);
    } else if (rise < 0 && sight.ledge()) {
      hands.dropThrough();
    } else if (!sight.floor(side, Tile.SIZE / 2) && !sight.wall(side, Tile.SIZE / 2)) {
      meetEdge(sight, onward, way.getLast().y() > here.y());
    } else if (sinceHeadway > PATIENCE) {
      tryAnything(sight);
    } else if (foothold.isPresent()) {
      side = foothold.getAsInt() < 0 ? -1 : 1;
      hands.leap(side, Math.abs(foothold.getAsInt()), sight.journey());
    } else if (climb > 3
        && rise > 0
        && sight.raised().wall(side, Tile.SIZE)
        && !sight.raised().wall(-side, SHAFT_PIXELS)) {
      hands.scramble(side);
    } else if (climb > 3 && rise > 0 && sight.wall(side, 3 * Tile.SIZE)) {
      hands.jump(side, KICK_TICKS);
    } else if ((rise > 0 && (straightUp || !edgeNear))
        || sight.wall(side, 2)
        || sight.enemy(side)) {
      int pixels = straightUp && !sight.wall(side, Tile.SIZE) ? 0 : 3 * Tile.SIZE;
      hands.leap(side, varied(pixels, sight), sight.journey());
    } else {
      hands.run(side, 1);
    }
  }

  private void meetEdge(Sight sight, Flood onward, boolean wayLeadsDown) {
    List<Integer> glimmers = sight.glimmers(side);
    int pixels =
        sight.landing(side, glimmers.size(), onward).orElse(Hands.JUMP_PIXELS + Hands.DASH_PIXELS);
    if (wayLeadsDown && sight.safeDrop(side)) {
      hands.run(side, Hands.REACTION);
      hands.seeWhatHappens();
    } else if (!glimmers.isEmpty()) {
      hands.chain(side, glimmers, pixels, sight.journey());
    } else {
      hands.leap(side, varied(pixels, sight), sight.journey());
    }
  }

  /** In the air it keeps on, and kicks off a wall that it sees itself against. */
  private void fly(Sight sight) {
    List<Point> way = bearings(sight.journey()).way(sight);
    boolean leadsUp = way.stream().anyMatch(place -> place.y() < way.getFirst().y());
    if (leadsUp && sight.wall(side, 1)) {
      hands.run(side, 1);
      side = sight.wall(-side, SHAFT_PIXELS) ? -side : side;
      hands.jump(side, KICK_TICKS);
    } else {
      side = leadsUp && sight.wall(side, SHAFT_PIXELS) ? side : sideOf(way);
      hands.run(side, 1);
    }
  }

  /** Then it starts afresh from wherever that has left it. */
  private void tryAnything(Sight sight) {
    side = dice.chance(0.5) ? 1 : -1;
    mostProgress = Double.NEGATIVE_INFINITY;
    hands.run(side, dice.below(Ticks.PER_SECOND / 2));
    hands.jump(side, KICK_TICKS);
    if (dice.chance(0.5)) {
      side = dice.chance(0.5) ? 1 : -1;
      hands.run(0, dice.below(Hands.REACTION));
      hands.leap(side, dice.below(Hands.JUMP_PIXELS + Hands.DASH_PIXELS), sight.journey());
    }
  }

  /** For a leap that has not worked, a little more or less. */
  private int varied(int pixels, Sight sight) {
    return lastFall.overlaps(sight.hero()) ? pixels + (dice.below(7) - 2) * Tile.SIZE : pixels;
  }

  private Bearings bearings(Journey journey) {
    if (bearings == null || !bearings.suit(journey.course())) {
      bearings = new Bearings(journey.course());
    }
    return bearings;
  }

  private int sideOf(List<Point> way) {
    return way.stream()
        .map(place -> Integer.signum(place.x() - way.getFirst().x()))
        .filter(toward -> toward != 0)
        .findFirst()
        .orElse(side);
  }
}
