package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/**
 * A board with its faults, ready to be simulated. Here wires are ideal; the {@link Meter} counts
 * them. Immutable.
 */
public final class Circuit {
  /** Of a switch's contacts, a ground sign and a short. */
  static final double CONTACT_OHMS = 1e-4;

  /**
   * No loop of a real puzzle takes this many steps to repeat; one that does counts as oscillating.
   */
  private static final int MOST_STEPS = 400;

  private final Board board;
  private final Tuning.Electrics electrics;
  private final Wiring wiring;
  private final boolean faulty;
  private final List<Part> switches;
  private final List<Part> gates;
  private final List<Element> elements = new ArrayList<>();
  private final List<Element> gateElements = new ArrayList<>();
  private final BitSet dead = new BitSet();

  /** For each net, how many parts have a pin on it. */
  private final int[] partsOnNet;

  public Circuit(Board board, List<LevelSpec.Fault> faults, Tuning.Electrics electrics) {
    this.board = board;
    this.electrics = electrics;
    wiring = new Wiring(board, faults);
    faulty = !faults.isEmpty();
    switches = board.partsOf(PartKind.SWITCH);
    gates = board.parts().stream().filter(part -> part.kind().isGate()).toList();
    partsOnNet = new int[wiring.nets()];
    int switchCount = 0;
    for (Part part : board.parts()) {
      int number = part.kind() == PartKind.SWITCH ? switchCount++ : gateElements.size();
      Element element = new Element(part, number, wiring);
      elements.add(element);
      if (part.kind().isGate()) {
        gateElements.add(element);
        dead.set(number, faults.contains(new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, part.at())));
      }
      BitSet nets = new BitSet();
      for (int pin = 0; pin <= element.last(); pin++) {
        partsOnNet[element.net(pin)] += nets.get(element.net(pin)) ? 0 : 1;
        nets.set(element.net(pin));
      }
    }
  }

  public Board board() {
    return board;
  }

  public Wiring wiring() {
    return wiring;
  }

  public Tuning.Electrics electrics() {
    return electrics;
  }

  public List<Part> switches() {
    return switches;
  }

  public List<Part> gates() {
    return gates;
  }

  /** How many settings the switches have. */
  public int settings() {
    return 1 << switches.size();
  }

  /** The bit of a switch in a setting. */
  public int bitOf(Part theSwitch) {
    return bitOf(switches.indexOf(theSwitch));
  }

  /** The moment that power comes on, with every gate still off. */
  public Snapshot cold(int setting) {
    return at(setting, new BitSet());
  }

  /**
   * The moment after a change of switches or of the board: gates that were there are as they were,
   * also one that has moved.
   */
  public Snapshot after(Snapshot before, int setting) {
    List<Part> earlier = before.circuit().gates;
    if (earlier.size() == gates.size()) {
      return at(setting, before.outputs());
    }
    BitSet outputs = new BitSet();
    for (int gate = 0; gate < gates.size(); gate++) {
      int was = earlier.indexOf(gates.get(gate));
      outputs.set(gate, was >= 0 && before.outputs().get(was));
    }
    return at(setting, outputs);
  }

  /** One gate delay on: all gates read, and then all write. */
  public Snapshot step(Snapshot now) {
    return with(now, wanted(now));
  }

  /**
   * Runs until nothing changes. A latch whose gates race is settled by letting them switch one at a
   * time. What still never rests is reported as oscillating.
   */
  public Snapshot settle(Snapshot from) {
    Snapshot together = run(from, (_, wanted) -> wanted);
    if (together.oscillating().isEmpty()) {
      return together;
    }
    Snapshot singly = run(together, Circuit::firstChange);
    return singly.oscillating().isEmpty() ? singly : together;
  }

  /** A gate has the same resistance on as off, so only the switches change the network. */
  Snapshot with(Snapshot now, BitSet outputs) {
    return solve(now.network(), now.setting(), outputs);
  }

  /** Whether its state can depend on anything but the switches. */
  boolean hasLoop() {
    BitSet all = new BitSet();
    all.set(0, gates.size());
    return !Feedback.loopsAmong(this, all).isEmpty();
  }

  List<Element> elements() {
    return elements;
  }

  List<Element> gateElements() {
    return gateElements;
  }

  /** A spare gate whose output leads to no other part does no harm. */
  boolean inUse(Element gate) {
    return partsOnNet[gate.lastNet()] > 1;
  }

  boolean closed(Element theSwitch, int setting) {
    return (setting & bitOf(theSwitch.number())) != 0;
  }

  /**
   * Puts the parts' resistances into a network. With the power off, batteries and gates are open.
   *
   * @param node gives the network's node for a point of the wiring
   */
  void stamp(Network network, IntUnaryOperator node, int setting, boolean powered) {
    for (Element element : elements) {
      int first = node.applyAsInt(element.point(0));
      int last = node.applyAsInt(element.point(element.last()));
      switch (element.part().kind()) {
        case GROUND -> network.join(first, Network.GROUND, CONTACT_OHMS);
        case BULB -> network.join(first, Network.GROUND, electrics.bulbOhms());
        case RESISTOR -> network.join(first, last, element.part().resistance());
        case SWITCH ->
            network.join(last, closed(element, setting) ? first : Network.GROUND, CONTACT_OHMS);
        case BATTERY, AND, OR, NOT, XOR -> {
          if (powered) {
            for (int pin = 0; pin < element.last(); pin++) {
              int input = node.applyAsInt(element.point(pin));
              network.join(input, Network.GROUND, electrics.inputOhms());
            }
            network.join(last, Network.GROUND, electrics.sourceOhms());
          }
        }
      }
    }
    for (int point : wiring.shorts()) {
      network.join(node.applyAsInt(point), Network.GROUND, CONTACT_OHMS);
    }
  }

  /** What batteries and gates force into each node, as Norton's equivalents of their voltages. */
  double[] currents(int nodes, IntUnaryOperator node, BitSet outputs) {
    double[] amps = new double[nodes];
    for (Element element : elements) {
      amps[node.applyAsInt(element.point(element.last()))] +=
          sourceVolts(element, outputs) / electrics.sourceOhms();
    }
    return amps;
  }

  /** What a part puts on its last pin by its own power. */
  double sourceVolts(Element element, BitSet outputs) {
    Part part = element.part();
    if (part.kind() == PartKind.BATTERY) {
      return part.voltage();
    }
    return part.kind().isGate() && outputs.get(element.number()) ? electrics.gateVolts() : 0;
  }

  private int bitOf(int theSwitch) {
    return 1 << (switches.size() - 1 - theSwitch);
  }

  /** The gates' next outputs come from those that they have, and those that they want. */
  Circuit withoutFaults() {
    return faulty ? new Circuit(board, List.of(), electrics) : this;
  }

  private Snapshot run(Snapshot from, BinaryOperator<BitSet> next) {
    List<BitSet> seen = new ArrayList<>();
    Snapshot now = from;
    for (BitSet wanted = wanted(now); !wanted.equals(now.outputs()); wanted = wanted(now)) {
      int before = seen.size() == MOST_STEPS ? MOST_STEPS / 2 : seen.indexOf(now.outputs());
      if (before >= 0) {
        return now.withOscillating(culprits(seen.subList(before, seen.size())));
      }
      seen.add(now.outputs());
      now = with(now, next.apply(now.outputs(), wanted));
    }
    return now.withOscillating(List.of());
  }

  /**
   * Only the first gate that wants to switch does. Taking turns would not do: two changes could
   * then chase each other round a latch for ever.
   */
  private static BitSet firstChange(BitSet outputs, BitSet wanted) {
    BitSet changes = (BitSet) wanted.clone();
    changes.xor(outputs);
    BitSet next = (BitSet) outputs.clone();
    next.flip(changes.nextSetBit(0));
    return next;
  }

  /** The gates that keep a cycle of states going, without those that only follow them. */
  private List<Part> culprits(List<BitSet> cycle) {
    BitSet restless = new BitSet();
    for (BitSet state : cycle) {
      BitSet changes = (BitSet) state.clone();
      changes.xor(cycle.getFirst());
      restless.or(changes);
    }
    BitSet loops = Feedback.loopsAmong(this, restless);
    return (loops.isEmpty() ? restless : loops).stream().mapToObj(gates::get).toList();
  }

  private BitSet wanted(Snapshot now) {
    BitSet wanted = new BitSet();
    for (Element gate : gateElements) {
      int on = 0;
      for (int pin = 0; pin < gate.last(); pin++) {
        on += now.liveNet(gate.net(pin)) ? 1 : 0;
      }
      if (gate.part().kind().output(on, gate.last()) && !dead.get(gate.number())) {
        wanted.set(gate.number());
      }
    }
    return wanted;
  }

  private Snapshot at(int setting, BitSet outputs) {
    Network network = new Network(wiring.nets(), Network.GROUND);
    stamp(network, wiring::netOf, setting, true);
    return solve(network.reduced(), setting, outputs);
  }

  private Snapshot solve(Network network, int setting, BitSet outputs) {
    double[] volts = network.volts(currents(wiring.nets(), wiring::netOf, outputs));
    return new Snapshot(this, network, setting, outputs, volts, List.of());
  }
}
