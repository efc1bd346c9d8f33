package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A starting board and its stock, as nets and the parts between them. */
public final class Schematic {
  /**
   * A fixed gate, switch or resistor.
   *
   * @param inputs nets, like {@code output}
   * @param passes the settings in which its output can be on at all
   */
  record Device(Part part, Logic logic, List<Integer> inputs, int output, int passes) {}

  /** A bulb's net, and when it should be lit. */
  record Goal(int net, Want want) {}

  /** A slot of the stock that holds gates. */
  record GateSlot(int slot, Logic logic, int inputs, int count) {}

  private final Circuit circuit;
  private final List<LevelSpec.Stock> slots;
  private final List<Device> devices = new ArrayList<>();
  private final List<GateSlot> gateSlots = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();
  private final Map<Integer, Part> sources = new LinkedHashMap<>();
  private final Map<Integer, Device> drivers = new LinkedHashMap<>();
  private final int[] pinsOnNet;
  private final int everySetting;

  public Schematic(Circuit circuit, List<LevelSpec.Stock> slots) {
    this.circuit = circuit;
    this.slots = slots;
    everySetting = settingsWhere(_ -> true);
    List<Part> parts = circuit.board().parts();
    List<Integer> nets = parts.stream().flatMap(part -> netsOf(part.pins()).stream()).toList();
    pinsOnNet = new int[nets.stream().reduce(0, Math::max) + 1];
    nets.forEach(net -> pinsOnNet[net]++);
    parts.forEach(this::read);
    circuit.board().partsOf(PartKind.RESISTOR).forEach(this::readResistor);
    for (int slot = 0; slot < slots.size(); slot++) {
      Part part = slots.get(slot).part(new Spot(0, 0));
      if (part.kind().isGate()) {
        gateSlots.add(
            new GateSlot(
                slot, Logic.of(part.kind()), part.inputPins().size(), slots.get(slot).count()));
      }
    }
  }

  Circuit circuit() {
    return circuit;
  }

  List<LevelSpec.Stock> slots() {
    return slots;
  }

  List<Device> devices() {
    return devices;
  }

  List<GateSlot> gateSlots() {
    return gateSlots;
  }

  List<Goal> goals() {
    return goals;
  }

  /** The batteries and ground signs, by net. */
  Map<Integer, Part> sources() {
    return sources;
  }

  /** The mask of a signal that is always on. */
  int everySetting() {
    return everySetting;
  }

  /** One more than the highest net with a pin on it. */
  int nets() {
    return pinsOnNet.length;
  }

  @Nullable Device driverOf(int net) {
    return drivers.get(net);
  }

  /** Whether nothing on the board drives a net, so that a wire has to. */
  boolean open(int net) {
    return !drivers.containsKey(net) && !sources.containsKey(net);
  }

  /** Whether only one pin is on a net. */
  boolean lone(int net) {
    return pinsOnNet[net] == 1;
  }

  int netOf(Part oneLegged) {
    return circuit.wiring().netAt(oneLegged.pins().getFirst());
  }

  private void read(Part part) {
    List<Integer> nets = netsOf(part.pins());
    String goal = part.goal();
    switch (part.kind()) {
      case BATTERY, GROUND -> sources.putIfAbsent(nets.getFirst(), part);
      case SWITCH ->
          add(part, nets, settingsWhere(setting -> (setting & circuit.bitOf(part)) != 0));
      case AND, OR, NOT, XOR -> add(part, nets, everySetting);
      case BULB -> {
        if (goal != null) {
          int lit = settingsWhere(setting -> goal.startsWith("1", setting));
          goals.add(new Goal(nets.getFirst(), new Want(lit, everySetting)));
        }
      }
      case RESISTOR -> {}
    }
  }

  /** A resistor leads away from whichever end is driven. One to the ground is only a load. */
  private void readResistor(Part resistor) {
    List<Integer> ends = netsOf(resistor.pins());
    boolean load =
        ends.stream()
            .map(sources::get)
            .anyMatch(source -> source != null && source.kind() == PartKind.GROUND);
    if (!load && ends.stream().anyMatch(this::open)) {
      add(resistor, open(ends.getLast()) ? ends : ends.reversed(), everySetting);
    }
  }

  private void add(Part part, List<Integer> nets, int passes) {
    Device device =
        new Device(
            part, Logic.of(part.kind()), nets.subList(0, nets.size() - 1), nets.getLast(), passes);
    devices.add(device);
    drivers.putIfAbsent(device.output(), device);
  }

  private List<Integer> netsOf(List<Spot> pins) {
    return pins.stream().map(circuit.wiring()::netAt).toList();
  }

  private int settingsWhere(IntPredicate holds) {
    return IntStream.range(0, circuit.settings())
        .filter(holds)
        .reduce(0, (mask, setting) -> mask | 1 << setting);
  }
}
