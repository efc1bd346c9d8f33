package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** Finds what is wrong with a circuit at one moment. */
final class HazardSearch {
  private final Snapshot now;
  private final Circuit circuit;
  private final Groups joined;

  /** The parts that hold their last pin at a voltage, which may be the ground's. */
  private final List<Element> drivers = new ArrayList<>();

  /** The nets that are held at the ground, by a part or by a hidden short. */
  private final List<Integer> grounded = new ArrayList<>();

  private final List<Hazard> hazards = new ArrayList<>();

  HazardSearch(Snapshot now) {
    this.now = now;
    circuit = now.circuit();
    joined = new Groups(circuit.wiring().nets());
  }

  List<Hazard> all() {
    circuit.elements().forEach(this::add);
    circuit.wiring().shorts().forEach(point -> grounded.add(circuit.wiring().netOf(point)));
    findClashes();
    List<Part> loop = now.oscillating();
    if (!loop.isEmpty()) {
      hazards.add(new Hazard(Hazard.Kind.OSCILLATION, loop, loop.getFirst().at()));
    }
    for (Element element : circuit.elements()) {
      Part part = element.part();
      if (part.kind() == PartKind.BULB
          && now.volts(element.net(0)) > circuit.electrics().overloadVolts()) {
        hazards.add(new Hazard(Hazard.Kind.OVERLOAD, List.of(part), part.at()));
      }
      // A resistor keeps two sources from clashing, but an input behind one is still driven.
      if (part.kind() == PartKind.RESISTOR) {
        joined.join(element.net(0), element.lastNet());
      }
    }
    findFloating();
    return List.copyOf(hazards);
  }

  private void add(Element element) {
    PartKind kind = element.part().kind();
    if (kind == PartKind.SWITCH && circuit.closed(element, now.setting())) {
      joined.join(element.net(0), element.lastNet());
    } else if (kind != PartKind.BULB && kind != PartKind.RESISTOR) {
      drivers.add(element);
      if (kind == PartKind.SWITCH || kind == PartKind.GROUND) {
        grounded.add(element.lastNet());
      }
    }
  }

  private void findClashes() {
    double[] highest = new double[circuit.wiring().nets()];
    for (Element driver : drivers) {
      highest[groupOf(driver)] = Math.max(highest[groupOf(driver)], volts(driver));
    }
    BitSet grounds = groundedGroups();
    BitSet clashing = new BitSet();
    for (Element driver : drivers) {
      int group = groupOf(driver);
      if ((grounds.get(group) ? 0 : volts(driver)) < highest[group]) {
        clashing.set(group);
      }
    }
    for (Element driver : drivers) {
      int group = groupOf(driver);
      if (clashing.get(group) && volts(driver) >= highest[group]) {
        clashing.clear(group);
        hazards.add(
            new Hazard(
                grounds.get(group) ? Hazard.Kind.SHORT : Hazard.Kind.FIGHT,
                drivers.stream().filter(each -> groupOf(each) == group).map(Element::part).toList(),
                driver.pin(driver.last())));
      }
    }
  }

  private void findFloating() {
    BitSet driven = groundedGroups();
    drivers.forEach(driver -> driven.set(groupOf(driver)));
    for (Element gate : circuit.gateElements()) {
      for (int pin = 0; pin < gate.last(); pin++) {
        if (!driven.get(joined.of(gate.net(pin))) && circuit.inUse(gate)) {
          hazards.add(new Hazard(Hazard.Kind.FLOATING, List.of(gate.part()), gate.pin(pin)));
        }
      }
    }
  }

  private BitSet groundedGroups() {
    BitSet groups = new BitSet();
    grounded.forEach(net -> groups.set(joined.of(net)));
    return groups;
  }

  private double volts(Element driver) {
    return circuit.sourceVolts(driver, now.outputs());
  }

  private int groupOf(Element driver) {
    return joined.of(driver.lastNet());
  }
}
