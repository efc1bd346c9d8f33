package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Vec2;

/**
 * A city's file. The origin is the middle of the platform.
 *
 * @param name by language code
 * @param block the number that it was made from, which still seeds its trees and small details
 */
public record CitySpec(
    SortedMap<String, String> name,
    @Range(
            min = -RunSetup.MAX_SEED,
            max = RunSetup.MAX_SEED,
            help = "The block that it came from; sets its trees and small details",
            nextRun = true)
        long block,
    Start start,
    List<House> buildings,
    List<Parked> cars) {

  public static final ContentKind<CitySpec> KIND =
      new ContentKind<>(
          "cities/", DocumentType.standalone("toybench/monster-block/city", 1, CitySpec.class));

  /** The level that the seed lays out. Every other level is a city. */
  public static final String NUMBERED_BLOCK = "block";

  public static final int MOST_BUILDINGS = 64;
  public static final int MOST_CARS = 64;

  /** Half the widest platform. */
  static final int FAR = 50;

  /** Where the monster stands at first, facing the front. */
  public record Start(
      @Range(min = -FAR, max = FAR, unit = "m", help = "Start, left to right", nextRun = true)
          double x,
      @Range(min = -FAR, max = FAR, unit = "m", help = "Start, back to front", nextRun = true)
          double z) {}

  /** A building, by the middle of its walls. A workshop takes the place of a front awning. */
  public record House(
      @Range(min = -FAR, max = FAR, unit = "m", help = "Left to right") double x,
      @Range(min = -FAR, max = FAR, unit = "m", help = "Back to front") double z,
      @Range(min = 3, max = 10, unit = "m", help = "Width of the walls") double width,
      @Range(min = 3, max = 10, unit = "m", help = "Depth of the walls") double depth,
      @Range(min = 1, max = 12, help = "Floors; each takes one more blow") int floors,
      Plot.Awning awning,
      Look.Colour colour,
      Look.@Nullable Sign sign,
      @Nullable Boolean workshop,
      @Range(min = 1, max = Layout.LOTS, help = "Which set of windows, doors and roof things")
          int details) {

    public House at(double otherX, double otherZ) {
      return new House(
          otherX, otherZ, width, depth, floors, awning, colour, sign, workshop, details);
    }

    public Look look() {
      return new Look(colour, sign, Boolean.TRUE.equals(workshop));
    }

    /** The ground under its walls, without rim or awning. */
    public Box walls() {
      return new Box(x - width / 2, z - depth / 2, x + width / 2, z + depth / 2);
    }

    /** As it stands in a city that came from some block, whose plots lend their details. */
    public Plot plot(int index, Layout source) {
      Plot.Awning hung =
          look().workshop() && awning == Plot.Awning.PLUS_Z ? Plot.Awning.NONE : awning;
      long style = source.plots().get(details - 1).style();
      return Plot.of(
          index, new Vec2(x, z), new Vec2(width, depth), floors, hung, style, source.building());
    }
  }

  /** A car. */
  public record Parked(
      @Range(min = -FAR, max = FAR, unit = "m", help = "Left to right") double x,
      @Range(min = -FAR, max = FAR, unit = "m", help = "Back to front") double z,
      @Range(min = -180, max = 180, unit = "degrees", help = "0 faces the front, and 90 the right")
          double heading,
      Livery livery) {}

  /** A numbered block as a city, to the nearest centimetre. */
  public static CitySpec of(SortedMap<String, String> name, Layout block) {
    List<House> houses = new ArrayList<>();
    for (Plot plot : block.plots()) {
      Look look = block.looks().get(plot.index());
      houses.add(
          new House(
              rounded(plot.x()),
              rounded(plot.z()),
              rounded(plot.width()),
              rounded(plot.depth()),
              plot.floors(),
              plot.awning(),
              look.colour(),
              look.sign(),
              look.workshop() ? true : null,
              plot.index() + 1));
    }
    List<Parked> parked =
        block.parking().stream()
            .map(car ->
                new Parked(
                    rounded(car.x()),
                    rounded(car.z()),
                    rounded(Math.toDegrees(car.heading())),
                    car.livery()))
            .toList();
    Start start = new Start(rounded(block.start().x()), rounded(block.start().y()));
    return new CitySpec(name, block.block(), start, List.copyOf(houses), parked);
  }

  /** To two decimals, and never -0. */
  public static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }

  public Layout layout(Tuning tuning) {
    Layout source = Layout.of(block, tuning);
    return new Layout(
        block,
        tuning.city(),
        tuning.building(),
        new Vec2(start.x(), start.z()),
        IntStream.range(0, buildings.size())
            .mapToObj(index -> buildings.get(index).plot(index, source))
            .toList(),
        buildings.stream().map(House::look).toList(),
        cars.stream()
            .map(car ->
                new Layout.Parking(car.x(), car.z(), Math.toRadians(car.heading()), car.livery()))
            .toList());
  }
}
