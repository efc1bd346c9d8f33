package toybench.games.circuitpuzzle.bot.logic;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** Chooses resistors for the bulbs that a strong battery would overload. */
final class Ballast {
  private static final int MOST_IN_SERIES = 3;

  /** Resistors from some slots, to go in the wire that feeds a net. */
  record Series(int net, List<Integer> slots) {}

  /** What reaches some bulbs by way of an open net, and the fixed resistance on the way. */
  private record Supply(int net, double volts, double ohms, int bulbs) {}

  private final Schematic schematic;
  private final Sketch sketch;
  private final Tuning.Electrics electrics;

  Ballast(Schematic schematic, Sketch sketch) {
    this.schematic = schematic;
    this.sketch = sketch;
    electrics = schematic.circuit().electrics();
  }

  /** None if the stock cannot protect them all. The simulator has the last word on that. */
  List<Series> needed() {
    Map<Integer, Supply> supplies = new LinkedHashMap<>();
    for (Part bulb : schematic.circuit().board().partsOf(PartKind.BULB)) {
      supplyOf(schematic.netOf(bulb), 0, 0)
          .filter(supply -> supply.net() != 0)
          .ifPresent(supply ->
              supplies.merge(
                  supply.net(),
                  supply,
                  (one, _) -> new Supply(one.net(), one.volts(), one.ohms(), one.bulbs() + 1)));
    }
    List<Supply> strong =
        supplies.values().stream()
            .filter(supply -> bulbVolts(supply, 0) > electrics.overloadVolts())
            .toList();
    return share(strong, List.of()).orElse(List.of());
  }

  /**
   * Follows a net back through switches and resistors to a battery.
   *
   * @param fed the first open net on the way so far; 0 for none
   */
  private Optional<Supply> supplyOf(int net, int fed, double ohms) {
    Part source = schematic.sources().get(net);
    if (source != null) {
      return Optional.of(new Supply(fed, source.voltage(), ohms, 1))
          .filter(_ -> source.kind() == PartKind.BATTERY);
    }
    if (!(sketch.on(net) instanceof Signal.Fixed feed)) {
      return Optional.empty();
    }
    Device driver = schematic.driverOf(net);
    if (driver == null) {
      return supplyOf(feed.net(), fed == 0 ? net : fed, ohms);
    }
    return switch (driver.part().kind()) {
      case SWITCH -> supplyOf(driver.inputs().getFirst(), fed, ohms);
      case RESISTOR -> supplyOf(driver.inputs().getFirst(), fed, ohms + driver.part().resistance());
      default -> Optional.empty();
    };
  }

  private Optional<List<Series>> share(List<Supply> supplies, List<Series> chosen) {
    if (chosen.size() == supplies.size()) {
      return Optional.of(chosen);
    }
    Supply supply = supplies.get(chosen.size());
    return IntStream.rangeClosed(1, MOST_IN_SERIES)
        .boxed()
        .flatMap(this::rowsOf)
        .filter(row -> suits(supply, row))
        .map(row ->
            Stream.concat(chosen.stream(), Stream.of(new Series(supply.net(), row))).toList())
        .filter(this::inStock)
        .flatMap(more -> share(supplies, more).stream())
        .findFirst();
  }

  /** Every choice of so many resistors' slots. */
  private Stream<List<Integer>> rowsOf(int length) {
    if (length == 0) {
      return Stream.of(List.of());
    }
    return rowsOf(length - 1)
        .flatMap(row ->
            IntStream.range(row.isEmpty() ? 0 : row.getLast(), schematic.slots().size())
                .filter(slot -> schematic.slots().get(slot).kind() == PartKind.RESISTOR)
                .mapToObj(slot -> Stream.concat(row.stream(), Stream.of(slot)).toList()));
  }

  private boolean inStock(List<Series> chosen) {
    List<Integer> taken = chosen.stream().flatMap(series -> series.slots().stream()).toList();
    return taken.stream()
        .allMatch(
            slot -> Collections.frequency(taken, slot) <= schematic.slots().get(slot).count());
  }

  private boolean suits(Supply supply, List<Integer> row) {
    double ohms =
        row.stream()
            .mapToDouble(slot -> schematic.slots().get(slot).part(new Spot(0, 0)).resistance())
            .sum();
    double volts = bulbVolts(supply, ohms);
    return volts >= electrics.onVolts() && volts <= electrics.overloadVolts();
  }

  private double bulbVolts(Supply supply, double moreOhms) {
    double load = electrics.bulbOhms() / supply.bulbs();
    return supply.volts() * load / (load + supply.ohms() + moreOhms + electrics.sourceOhms());
  }
}
