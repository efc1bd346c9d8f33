package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.Dice;

/**
 * A city block as its number lays it out, with the numbers that it was laid out from.
 *
 * @param parking where each car starts; the first is the one near the monster
 */
public record Layout(
    long block,
    Tuning.CityPlan city,
    Tuning.BuildingPlan building,
    List<Plot> plots,
    List<Parking> parking) {

  /** Buildings along each side of the block. */
  public static final int ROWS = 4;

  /** How far from an avenue's centre line cars park. */
  private static final double KERB = 1.55;

  /** How far along the avenue from the start the first car is: where no building hides it. */
  private static final double FIRST_CAR = 3.3;

  private static final double CAR_GAP = 3;

  /** A parked car's place; a sponsored one is yellow. */
  public record Parking(double x, double z, double heading, boolean sponsored) {}

  public static Layout of(long block, Tuning tuning) {
    Dice dice = new Dice(block);
    return new Layout(
        block, tuning.city(), tuning.building(), plots(tuning, dice), parking(tuning, dice));
  }

  /** The centre line of one of the {@code ROWS + 1} avenues on either axis. */
  public static double avenue(int index, Tuning.CityPlan city) {
    return (index - ROWS / 2.0) * city.spacing();
  }

  /** How far from the centre a monster's footprint may go. */
  public double walkable() {
    return city.size() / 2 - city.verge();
  }

  private static double row(int index, Tuning.CityPlan city) {
    return avenue(index, city) + city.spacing() / 2;
  }

  private static List<Plot> plots(Tuning tuning, Dice dice) {
    // Every block has the same heights in another order, so scores on two blocks compare.
    Tuning.BuildingPlan plan = tuning.building();
    int choices = plan.maxFloors() - plan.minFloors() + 1;
    List<Integer> floors = new ArrayList<>();
    for (int index = 0; index < ROWS * ROWS; index++) {
      floors.add(plan.minFloors() + index * choices / (ROWS * ROWS));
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
    double x = row(index % ROWS, tuning.city());
    double z = row(index / ROWS, tuning.city());
    double width = dice.between(plan.minSide(), plan.maxSide());
    double depth = dice.between(plan.minSide(), plan.maxSide());
    Plot.Awning side = dice.chance(0.5) ? Plot.Awning.PLUS_X : Plot.Awning.PLUS_Z;
    Plot.Awning awning = dice.chance(plan.awningChance()) ? side : Plot.Awning.NONE;
    double halfX = width / 2 + plan.rim();
    double halfZ = depth / 2 + plan.rim();
    Box solid =
        new Box(
            x - halfX,
            z - halfZ,
            x + halfX + (awning == Plot.Awning.PLUS_X ? plan.awningDepth() : 0),
            z + halfZ + (awning == Plot.Awning.PLUS_Z ? plan.awningDepth() : 0));
    double height = floors * plan.floorHeight();
    int hitPoints = floors + plan.extraHitPoints();
    return new Plot(
        index, x, z, width, depth, floors, height, hitPoints, awning, solid, dice.nextLong());
  }

  private static List<Parking> parking(Tuning tuning, Dice dice) {
    Tuning.Start start = tuning.start();
    Parking first = new Parking(start.x() - KERB, start.z() + FIRST_CAR, 0, true);
    List<Parking> free = kerbs(tuning.city(), dice);
    free.removeIf(place -> Plane.length(place.x() - first.x(), place.z() - first.z()) < CAR_GAP);
    dice.shuffle(free);
    List<Parking> parking = new ArrayList<>(List.of(first));
    for (int car = 0; car < tuning.city().cars(); car++) {
      Parking place = free.get(car);
      boolean sponsored = car < tuning.city().sponsoredCars();
      parking.add(new Parking(place.x(), place.z(), place.heading(), sponsored));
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
        places.add(new Parking(along, across, side * Math.PI / 2, false));
        places.add(new Parking(across, along, side > 0 ? Math.PI : 0, false));
      }
    }
    return places;
  }
}
