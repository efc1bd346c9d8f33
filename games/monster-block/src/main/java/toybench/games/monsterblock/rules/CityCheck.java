package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import toybench.engine.content.Content;

/** Looks for each {@link CityFault} in a city, for a pack's loading and for the editor alike. */
public final class CityCheck {
  /** Walls may touch, as in a terrace, though rounding has them this far into each other. */
  private static final double TOUCHING = 0.011;

  /** A gap under this is plainly not a way through. */
  private static final double ALLEY = 1.2;

  private static final double CAR_HALF_WIDTH = 0.5;

  /** How far a monster may be nudged from the start as it first stands there. */
  private static final double MOST_NUDGE = 0.5;

  private static final int HEADINGS = 36;

  /**
   * A fault, and where it is.
   *
   * @param things indices that count through the buildings, then the cars, then the start
   */
  public record Found(CityFault fault, List<Object> arguments, List<Integer> things) {}

  private final Content content;
  private final Tuning tuning;
  private final CitySpec city;
  private final Layout layout;
  private final int firstCar;
  private final int start;
  private final List<Found> found = new ArrayList<>();

  private CityCheck(Content content, CitySpec city) {
    this.content = content;
    this.city = city;
    tuning = content.get(Tuning.KIND);
    layout = city.layout(tuning);
    firstCar = city.buildings().size();
    start = firstCar + city.cars().size();
  }

  /** All that is wrong or doubtful, the fatal first. */
  public static List<Found> of(Content content, CitySpec city) {
    CityCheck check = new CityCheck(content, city);
    if (check.counts()) {
      check.edges();
      check.overlaps();
      check.start();
      check.doubts();
    }
    return List.copyOf(check.found);
  }

  /** The place in a city's file of a thing that a fault is about. */
  static String path(CitySpec city, Found found) {
    if (found.things().isEmpty()) {
      return found.fault() == CityFault.TOO_MANY_CARS ? "cars" : "buildings";
    }
    int thing = found.things().getFirst();
    int car = thing - city.buildings().size();
    if (car < 0) {
      return "buildings[" + thing + "]";
    }
    return car < city.cars().size() ? "cars[" + car + "]" : "start";
  }

  /** Says whether there are few enough things to hold each against every other. */
  private boolean counts() {
    int cars = city.cars().size();
    if (firstCar > CitySpec.MOST_BUILDINGS) {
      add(CityFault.TOO_MANY_BUILDINGS, List.of(), firstCar, CitySpec.MOST_BUILDINGS);
    }
    if (cars > CitySpec.MOST_CARS) {
      add(CityFault.TOO_MANY_CARS, List.of(), cars, CitySpec.MOST_CARS);
    }
    boolean few = found.isEmpty();
    if (firstCar == 0) {
      add(CityFault.NO_BUILDING, List.of());
    }
    return few;
  }

  private void edges() {
    double edge = CitySpec.rounded(layout.walkable());
    for (int index = 0; index < firstCar; index++) {
      Box walls = walls(index);
      if (outside(walls.minX(), walls.minZ()) || outside(walls.maxX(), walls.maxZ())) {
        add(CityFault.BUILDING_OFF_PLATFORM, List.of(index), edge);
      }
    }
    for (int thing = firstCar; thing < start; thing++) {
      if (outside(car(thing).x(), car(thing).z())) {
        add(CityFault.CAR_OFF_PLATFORM, List.of(thing), edge);
      }
    }
  }

  private void overlaps() {
    for (int index = 0; index < firstCar; index++) {
      CitySpec.House house = city.buildings().get(index);
      for (int other = 0; other < index; other++) {
        if (walls(index).overlap(walls(other)) > TOUCHING) {
          add(CityFault.BUILDINGS_OVERLAP, List.of(index, other), house.x(), house.z());
          // One is enough to find it by, and a heap would give thousands.
          break;
        }
      }
    }
  }

  private void start() {
    if (outside(city.start().x(), city.start().z())) {
      add(CityFault.START_OFF_PLATFORM, List.of(start), CitySpec.rounded(layout.walkable()));
      return;
    }
    City standing = new City(layout);
    for (Map.Entry<String, MonsterSpec> monster : content.all(MonsterSpec.KIND).entrySet()) {
      if (!turnsRound(Rig.footprint(monster.getValue(), content), standing)) {
        add(CityFault.START_CRAMPED, List.of(start), monster.getKey());
        return;
      }
    }
  }

  /** One that can face every way can claw its way out of any yard. */
  private boolean turnsRound(Footprint footprint, City standing) {
    Clearance clearance = new Clearance();
    double x = city.start().x();
    double z = city.start().z();
    for (int step = 0; step < HEADINGS; step++) {
      clearance.shape(footprint, 2 * Math.PI * step / HEADINGS, tuning.movement().margin());
      if (!clearance.settle(x, z, standing)
          || (step == 0 && Plane.length(clearance.x() - x, clearance.z() - z) > MOST_NUDGE)) {
        return false;
      }
      x = clearance.x();
      z = clearance.z();
    }
    return true;
  }

  private void doubts() {
    if (city.name().values().stream().allMatch(String::isBlank)) {
      add(CityFault.NO_NAME, List.of());
    }
    for (int thing = firstCar; thing < start; thing++) {
      doubtCar(thing);
    }
    for (Plot plot : layout.plots()) {
      doubtAwning(plot);
    }
    doubtGaps();
  }

  private void doubtCar(int thing) {
    CitySpec.Parked car = car(thing);
    IntStream.range(0, firstCar)
        .filter(index -> walls(index).distanceTo(car.x(), car.z()) < CAR_HALF_WIDTH)
        .findFirst()
        .ifPresent(index -> add(CityFault.CAR_IN_BUILDING, List.of(thing, index)));
    IntStream.range(firstCar, thing)
        .filter(other ->
            Plane.length(car(other).x() - car.x(), car(other).z() - car.z()) < 2 * CAR_HALF_WIDTH)
        .findFirst()
        .ifPresent(other -> add(CityFault.CARS_OVERLAP, List.of(thing, other)));
  }

  private void doubtAwning(Plot plot) {
    if (plot.awning() == Plot.Awning.NONE) {
      return;
    }
    Box own = walls(plot.index());
    Box awning =
        plot.awning() == Plot.Awning.PLUS_X
            ? new Box(own.maxX(), own.minZ(), plot.solid().maxX(), own.maxZ())
            : new Box(own.minX(), own.maxZ(), own.maxX(), plot.solid().maxZ());
    IntStream.range(0, firstCar)
        .filter(other -> walls(other).overlap(awning) > TOUCHING)
        .findFirst()
        .ifPresent(other -> add(CityFault.AWNING_BLOCKED, List.of(plot.index(), other)));
  }

  /** Gaps that look like a street, and are too tight for one. They are told of all at once. */
  private void doubtGaps() {
    double needed =
        content.all(MonsterSpec.KIND).values().stream()
            .mapToDouble(monster -> ContentCheck.roomToTurn(monster, content))
            .max()
            .orElse(0);
    SortedSet<Integer> beside = new TreeSet<>();
    for (Plot plot : layout.plots()) {
      for (Plot other : layout.plots().subList(0, plot.index())) {
        double gap = -plot.solid().overlap(other.solid());
        if (gap > ALLEY && gap < needed - TOUCHING && faceEachOther(plot.solid(), other.solid())) {
          beside.addAll(List.of(plot.index(), other.index()));
        }
      }
    }
    if (!beside.isEmpty()) {
      add(CityFault.NARROW_GAPS, List.copyOf(beside), beside.size(), Math.ceil(10 * needed) / 10);
    }
  }

  /** Whether a straight strip of open ground lies between two solids. */
  private boolean faceEachOther(Box one, Box other) {
    double fromX = Math.max(one.minX(), other.minX());
    double toX = Math.min(one.maxX(), other.maxX());
    double fromZ = Math.max(one.minZ(), other.minZ());
    double toZ = Math.min(one.maxZ(), other.maxZ());
    return (fromX < toX || fromZ < toZ) && layout.roomAt((fromX + toX) / 2, (fromZ + toZ) / 2) > 0;
  }

  private boolean outside(double x, double z) {
    return Math.max(Math.abs(x), Math.abs(z)) > layout.walkable() + TOUCHING;
  }

  private Box walls(int index) {
    return city.buildings().get(index).walls();
  }

  private CitySpec.Parked car(int thing) {
    return city.cars().get(thing - firstCar);
  }

  private void add(CityFault fault, List<Integer> things, Object... arguments) {
    found.add(new Found(fault, List.of(arguments), things));
  }
}
