package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;
import toybench.games.circuitpuzzle.bot.logic.Schematic.GateSlot;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** Looks for the designs that give every bulb its goal, a little at a time, the plainer first. */
public final class Synthesis {
  private final Schematic schematic;

  /** They share the work evenly. */
  private final List<Enumeration> enumerations = new ArrayList<>();

  public Synthesis(Schematic schematic) {
    this.schematic = schematic;
    Sketch bare = Sketch.of(schematic);
    if (!schematic.goals().isEmpty() && !needsAnInverter(bare)) {
      withSwitchesPowered(bare)
          .ifPresent(powered -> enumerations.add(new Enumeration(schematic, powered)));
      enumerations.add(new Enumeration(schematic, bare));
    }
  }

  /** From now on, looks only for designs of at most so many gates. */
  public void limit(int mostGates) {
    enumerations.forEach(each -> each.limit(mostGates));
  }

  public boolean exhausted() {
    return enumerations.stream().allMatch(Enumeration::exhausted);
  }

  /** The work done, in ticks. */
  public long work() {
    return enumerations.stream().mapToLong(Enumeration::work).sum();
  }

  /** Works until it has another design, or for about so many ticks. It must not be exhausted. */
  public Optional<Design> search(long ticks) {
    Enumeration behind =
        enumerations.stream()
            .filter(each -> !each.exhausted())
            .min(Comparator.comparingLong(Enumeration::work))
            .orElseThrow();
    long until = behind.work() + ticks;
    Optional<Design> design = Optional.empty();
    while (design.isEmpty() && behind.work() < until && !behind.exhausted()) {
      design = behind.step();
    }
    return design;
  }

  /**
   * Most switches that lack a feed just want the battery, and assuming so spares a great deal of
   * search.
   */
  private Optional<Sketch> withSwitchesPowered(Sketch bare) {
    Optional<Signal> battery =
        bare.signals().stream()
            .filter(signal -> signal.truth() == schematic.everySetting())
            .findFirst();
    List<Integer> unfed =
        bare.waiting().stream()
            .filter(device -> device.part().kind() == PartKind.SWITCH)
            .map(device -> device.inputs().getFirst())
            .filter(schematic::open)
            .distinct()
            .toList();
    if (battery.isEmpty() || unfed.isEmpty()) {
      return Optional.empty();
    }
    Sketch powered = bare;
    for (int net : unfed) {
      powered = powered.feeding(net, battery.get());
    }
    return Optional.of(powered);
  }

  /**
   * ANDs and ORs never turn an output off as more inputs come on, however many of them there are.
   * Seeing that a goal asks for it saves trying them all.
   */
  private boolean needsAnInverter(Sketch bare) {
    if (Stream.concat(
            schematic.gateSlots().stream().map(GateSlot::logic),
            bare.waiting().stream().map(Device::logic))
        .anyMatch(logic -> logic == Logic.NOT || logic == Logic.XOR)) {
      return false;
    }
    List<Integer> given =
        Stream.concat(
                bare.signals().stream().map(Signal::truth),
                bare.waiting().stream().map(Device::passes))
            .toList();
    for (int setting = 0; setting < schematic.circuit().settings(); setting++) {
      int row = 1 << setting;
      int noLower =
          given.stream()
              .filter(truth -> (truth & row) != 0)
              .reduce(schematic.everySetting(), (one, other) -> one & other);
      if (schematic.goals().stream()
          .map(goal -> goal.want().truth())
          .anyMatch(truth -> (truth & row) != 0 && (truth & noLower) != noLower)) {
        return true;
      }
    }
    return false;
  }
}
