package toybench.games.lightkeeper.bot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The way from one place to another, through the doors between and by the coins for them. */
final class Route {
  /** What a coin that is still needed is worth, in ticks. */
  private static final int COIN = 60;

  private final Course course;
  private final Ways ways;
  private final Point start;
  private final Flood flood;
  private final List<Point> places;
  private final List<Integer> doors;
  private final List<Integer> costsAtDoors = new ArrayList<>();

  /** These are worked out when the hero first comes to each door's part of the level. */
  private final Map<Integer, Toll> tolls = new LinkedHashMap<>();

  private final Map<Point, Flood> towardCoins = new LinkedHashMap<>();
  private int coinsPrepared;

  Route(Course course, Ways ways, Point start, List<Point> targets) {
    this.course = course;
    this.ways = ways;
    this.start = start;
    flood = Flood.toward(ways, targets);
    places = flood.wayFrom(start, Integer.MAX_VALUE);
    doors = new ArrayList<>();
    for (Point place : places) {
      for (int door = 0; door < course.doors().size(); door++) {
        if (!doors.contains(door) && course.doors().get(door).box().overlaps(body(place))) {
          doors.add(door);
          costsAtDoors.add(leastCostIn(course.doors().get(door).box()));
        }
      }
    }
  }

  Flood flood() {
    return flood;
  }

  List<Point> places() {
    return places;
  }

  boolean crosses(Box area) {
    return places.stream().anyMatch(place -> area.overlaps(body(place)));
  }

  /** The most that {@link #remaining} can be at the start, but for detours. */
  double length() {
    return flood.at(start) + (double) COIN * owedFrom(0);
  }

  /** About how many ticks of good play are left. */
  double remaining(Journey journey) {
    double direct = flood.at(journey.hero().box());
    Toll toll = tollAhead(journey);
    if (toll == null) {
      return direct;
    }
    int unpaid = Math.max(0, toll.owed() - journey.vitality().coins());
    return toll.costWithCoins(journey, direct) + (double) COIN * unpaid;
  }

  /** The first shut door that the hero has not found a way round. */
  @Nullable Toll tollAhead(Journey journey) {
    int here = flood.at(Ways.feetOf(journey.hero().box()));
    for (int i = 0; i < doors.size(); i++) {
      if (!journey.terrain().isOpen(doors.get(i)) && here >= costsAtDoors.get(i)) {
        return tolls.computeIfAbsent(i, this::toll);
      }
    }
    return null;
  }

  /** Works out the way to one more coin, so that a new door's need not all be done in one tick. */
  void prepare() {
    List<Point> coins = course.map().placesOf(Tile.COIN);
    if (!doors.isEmpty() && coinsPrepared < coins.size()) {
      toward(coins.get(coinsPrepared++));
    }
  }

  private Flood toward(Point coin) {
    return towardCoins.computeIfAbsent(coin, _ -> Flood.near(ways, coin));
  }

  private Toll toll(int position) {
    List<Box> shut =
        IntStream.range(0, course.doors().size())
            .filter(door -> !doors.subList(0, position).contains(door))
            .mapToObj(door -> course.doors().get(door).box())
            .toList();
    Flood before = Flood.around(ways, start, shut);
    List<Toll.Coin> coins =
        course.map().placesOf(Tile.COIN).stream()
            .filter(coin -> Ways.touching(coin).stream().anyMatch(place -> inside(before, place)))
            .map(this::coin)
            .toList();
    int door = doors.get(position);
    return new Toll(door, course.doors().get(door).price(), owedFrom(position), coins);
  }

  private boolean inside(Flood region, Point place) {
    return ways.open(place.x(), place.y()) && region.at(place) < Flood.UNREACHED;
  }

  private Toll.Coin coin(Point at) {
    int onward =
        Ways.touching(at).stream()
            .filter(place -> ways.open(place.x(), place.y()))
            .mapToInt(flood::at)
            .min()
            .orElseThrow();
    return new Toll.Coin(at, toward(at), onward);
  }

  private int leastCostIn(Box door) {
    return IntStream.range(Tile.at(door.y()), Tile.at(door.bottom()))
        .map(row -> flood.at(Tile.at(door.x()), row))
        .min()
        .orElseThrow();
  }

  private int owedFrom(int position) {
    return doors.stream().skip(position).mapToInt(door -> course.doors().get(door).price()).sum();
  }

  private static Box body(Point feet) {
    return Box.ofTiles(new Point(feet.x(), feet.y() - 1), 1, 2);
  }
}
