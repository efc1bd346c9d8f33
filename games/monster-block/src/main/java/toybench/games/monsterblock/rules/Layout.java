package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Vec2;

/**
 * A city as a block number or a file lays it out, with the numbers that it was laid out from.
 *
 * @param start where the monster stands, as x and z
 * @param looks one for each plot
 * @param parking where each car starts; in a numbered block the first is the one near the monster
 */
public record Layout(
    long block,
    Tuning.CityPlan city,
    Tuning.BuildingPlan building,
    Vec2 start,
    List<Plot> plots,
    List<Look> looks,
    List<Parking> parking) {

  /** Lots along each side of the platform. A numbered block has a building on each. */
  public static final int ROWS = 4;

  public static final int LOTS = ROWS * ROWS;

  /** How far from an avenue's centre line cars park. */
  private static final double KERB = 1.55;

  /** How far along the avenue from the start the first car is: where no building hides it. */
  private static final double FIRST_CAR = 3.3;

  private static final double CAR_GAP = 3;

  /** A parked car's place and paint. */
  public record Parking(double x, double z, double heading, Livery livery) {
    public boolean sponsored() {
      return livery == Livery.TRIPO;
    }
  }

  public static Layout of(long block, Tuning tuning) {
    Dice dice = new Dice(block);
    List<Plot> plots = plots(tuning, dice);
    Vec2 start = new Vec2(tuning.start().x(), tuning.start().z());
    return new Layout(
        block,
        tuning.city(),
        tuning.building(),
        start,
        plots,
        Look.dealt(plots),
        parking(tuning, dice));
  }

  /** The centre line of one of the {@code ROWS + 1} avenues on either axis. */
  public static double avenue(int index, Tuning.CityPlan city) {
    return (index - ROWS / 2.0) * city.spacing();
  }

  /** How far from the centre a monster's footprint may go. */
  public double walkable() {
    return city.size() / 2 - city.verge();
  }

  /** The middles of the paved squares between the avenues, row by row from the back. */
  public List<Vec2> lots() {
    return IntStream.range(0, LOTS).mapToObj(index -> lot(index, city)).toList();
  }

  /** The distance from a point to the nearest building, fallen or not. */
  public double roomAt(double x, double z) {
    return plots.stream()
        .mapToDouble(plot -> plot.solid().distanceTo(x, z))
        .min()
        .orElse(Double.MAX_VALUE);
  }

  private static Vec2 lot(int index, Tuning.CityPlan city) {
    return new Vec2(row(index % ROWS, city), row(index / ROWS, city));
  }

  private static double row(int index, Tuning.CityPlan city) {
    return avenue(index, city) + city.spacing() / 2;
  }

  private static List<Plot> plots(Tuning tuning, Dice dice) {
    // Every block has the same heights in another order, so scores on two blocks compare.
    Tuning.BuildingPlan plan = tuning.building();
    int choices = plan.maxFloors() - plan.minFloors() + 1;
    List<Integer> floors = new ArrayList<>();
    for (int index = 0; index < LOTS; index++) {
      floors.add(plan.minFloors() + index * choices / LOTS);
    }
    dice.shuffle(floors);
    List<Plot> plots = new ArrayList<>();
    for (int index = 0; index < floors.size(); index++) {
      plots.add(plot(index, floors.get(index), tuning, dice));
    }
    return List.copyOf(plots);
  }

  private static Plot plot(int index, int floors, Tuning tuning, Dice dice) {
    Tuning.BuildingPlan plan = tuning.building();
    double width = dice.between(plan.minSide(), plan.maxSide());
    double depth = dice.between(plan.minSide(), plan.maxSide());
    Plot.Awning side = dice.chance(0.5) ? Plot.Awning.PLUS_X : Plot.Awning.PLUS_Z;
    Plot.Awning awning = dice.chance(plan.awningChance()) ? side : Plot.Awning.NONE;
    return Plot.of(
        index,
        lot(index, tuning.city()),
        new Vec2(width, depth),
        floors,
        awning,
        dice.nextLong(),
        plan);
  }

  private static List<Parking> parking(Tuning tuning, Dice dice) {
    Tuning.Start start = tuning.start();
    Parking first = new Parking(start.x() - KERB, start.z() + FIRST_CAR, 0, Livery.TRIPO);
    List<Parking> free = kerbs(tuning.city(), dice);
    free.removeIf(place -> Plane.length(place.x() - first.x(), place.z() - first.z()) < CAR_GAP);
    dice.shuffle(free);
    List<Parking> parking = new ArrayList<>(List.of(first));
    for (int car = 0; car < tuning.city().cars(); car++) {
      Parking place = free.get(car);
      Livery livery = car < tuning.city().sponsoredCars() ? Livery.TRIPO : Livery.plain(car + 1);
      parking.add(new Parking(place.x(), place.z(), place.heading(), livery));
    }
    return List.copyOf(parking);
  }

  /** One place on each stretch of street between two crossings. */
  private static List<Parking> kerbs(Tuning.CityPlan city, Dice dice) {
    List<Parking> places = new ArrayList<>();
    for (int avenue = 0; avenue <= ROWS; avenue++) {
      for (int row = 0; row < ROWS; row++) {
        double side = dice.chance(0.5) ? 1 : -1;
        double across = avenue(avenue, city) + side * KERB;
        double along = row(row, city) + dice.between(-1, 1);
        places.add(new Parking(along, across, side * Math.PI / 2, Livery.RED));
        places.add(new Parking(across, along, side > 0 ? Math.PI : 0, Livery.RED));
      }
    }
    return places;
  }
}
