package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Finds what is wrong with a circuit at one moment. */
final class HazardSearch {
  /** Something that holds a pin at a voltage. With no part it is a hidden short. */
  private record Driver(@Nullable Part part, Spot pin, double volts, boolean ground) {}

  private final Snapshot now;
  private final Circuit circuit;
  private final Wiring wiring;
  private final Groups joined;
  private final List<Driver> drivers = new ArrayList<>();
  private final List<Hazard> hazards = new ArrayList<>();

  HazardSearch(Snapshot now) {
    this.now = now;
    circuit = now.circuit();
    wiring = circuit.wiring();
    joined = new Groups(wiring.nets());
  }

  List<Hazard> all() {
    circuit.board().parts().forEach(this::add);
    circuit.faultsOf(LevelSpec.FaultKind.SHORT).stream()
        .filter(wiring::conducts)
        .forEach(spot -> drivers.add(new Driver(null, spot, 0, true)));
    drivers.stream()
        .collect(
            Collectors.groupingBy(
                driver -> groupOf(driver.pin()), TreeMap::new, Collectors.toList()))
        .values()
        .forEach(this::findClash);
    if (!now.oscillating().isEmpty()) {
      hazards.add(
          new Hazard(
              Hazard.Kind.OSCILLATION, now.oscillating(), now.oscillating().getFirst().at()));
    }
    circuit.board().partsOf(PartKind.BULB).stream()
        .filter(bulb -> now.volts(bulb.pins().getFirst()) > circuit.electrics().overloadVolts())
        .forEach(bulb -> hazards.add(new Hazard(Hazard.Kind.OVERLOAD, List.of(bulb), bulb.at())));
    // A resistor keeps two sources from clashing, but an input behind one is still driven.
    circuit.board().partsOf(PartKind.RESISTOR).forEach(this::joinPins);
    circuit.gates().stream().filter(this::inUse).forEach(this::findFloating);
    return hazards;
  }

  private void add(Part part) {
    Spot pin = part.pins().getLast();
    switch (part.kind()) {
      case BATTERY -> drivers.add(new Driver(part, pin, part.voltage(), false));
      case GROUND -> drivers.add(new Driver(part, pin, 0, true));
      case SWITCH -> {
        if (now.on(part)) {
          joinPins(part);
        } else {
          drivers.add(new Driver(part, pin, 0, true));
        }
      }
      case AND, OR, NOT, XOR ->
          drivers.add(
              new Driver(part, pin, now.on(part) ? circuit.electrics().gateVolts() : 0, false));
      case BULB, RESISTOR -> {}
    }
  }

  private void findClash(List<Driver> together) {
    if (together.stream().mapToDouble(Driver::volts).distinct().count() > 1) {
      Driver highest = Collections.max(together, Comparator.comparingDouble(Driver::volts));
      hazards.add(
          new Hazard(
              together.stream().anyMatch(Driver::ground) ? Hazard.Kind.SHORT : Hazard.Kind.FIGHT,
              together.stream().flatMap(driver -> Stream.ofNullable(driver.part())).toList(),
              highest.pin()));
    }
  }

  /** A spare gate whose output leads to no other part does no harm. */
  private boolean inUse(Part gate) {
    int net = wiring.netAt(gate.pins().getLast());
    return circuit.board().parts().stream()
        .filter(other -> !other.equals(gate))
        .flatMap(other -> other.pins().stream())
        .anyMatch(pin -> wiring.netAt(pin) == net);
  }

  private void findFloating(Part gate) {
    gate.inputPins().stream()
        .filter(pin -> drivers.stream().noneMatch(driver -> groupOf(driver.pin()) == groupOf(pin)))
        .forEach(pin -> hazards.add(new Hazard(Hazard.Kind.FLOATING, List.of(gate), pin)));
  }

  private void joinPins(Part part) {
    joined.join(wiring.netAt(part.pins().getFirst()), wiring.netAt(part.pins().getLast()));
  }

  private int groupOf(Spot pin) {
    return joined.of(wiring.netAt(pin));
  }
}
