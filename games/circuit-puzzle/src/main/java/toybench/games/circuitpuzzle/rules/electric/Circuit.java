package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/**
 * A board with its faults, ready to be simulated. Here wires are ideal; the {@link Meter} counts
 * them.
 */
public final class Circuit {
  /** Of a switch's contacts, a ground sign and a short. */
  static final double CONTACT_OHMS = 1e-4;

  /**
   * No loop of a real puzzle takes this many steps to repeat; one that does counts as oscillating.
   */
  private static final int MOST_STEPS = 400;

  private final Board board;
  private final List<LevelSpec.Fault> faults;
  private final Tuning.Electrics electrics;
  private final Wiring wiring;
  private final List<Part> switches;
  private final List<Part> gates;

  public Circuit(Board board, List<LevelSpec.Fault> faults, Tuning.Electrics electrics) {
    this.board = board;
    this.faults = List.copyOf(faults);
    this.electrics = electrics;
    wiring = new Wiring(board, faults);
    switches = board.partsOf(PartKind.SWITCH);
    gates = board.parts().stream().filter(part -> part.kind().isGate()).toList();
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
    return 1 << (switches.size() - 1 - switches.indexOf(theSwitch));
  }

  /** The moment that power comes on, with every gate still off. */
  public Snapshot cold(int setting) {
    return at(setting, new BitSet());
  }

  /**
   * The moment after a change of switches or of the board: gates that were there are as they were.
   */
  public Snapshot after(Snapshot before, int setting) {
    BitSet outputs = new BitSet();
    for (int gate = 0; gate < gates.size(); gate++) {
      Part part = gates.get(gate);
      outputs.set(gate, before.circuit().gates.contains(part) && before.on(part));
    }
    return at(setting, outputs);
  }

  /** One gate delay on: all gates read, and then all write. */
  public Snapshot step(Snapshot now) {
    return at(now.setting(), wanted(now));
  }

  /**
   * Runs until nothing changes. A latch whose two gates race is settled by letting them switch one
   * at a time. What still never rests is reported as oscillating.
   */
  public Snapshot settle(Snapshot from) {
    Snapshot together = run(from, this::step);
    return together.oscillating().isEmpty() ? together : run(together, this::stepInTurn);
  }

  boolean closed(Part theSwitch, int setting) {
    return (setting & bitOf(theSwitch)) != 0;
  }

  List<Spot> faultsOf(LevelSpec.FaultKind kind) {
    return faults.stream().filter(fault -> fault.kind() == kind).map(LevelSpec.Fault::at).toList();
  }

  /**
   * Puts the parts into a network.
   *
   * @param outputs the gates that are on; null for the power off, when sources and gates are open
   */
  void stamp(Network network, ToIntFunction<Spot> node, int setting, @Nullable BitSet outputs) {
    int gate = 0;
    for (Part part : board.parts()) {
      List<Spot> pins = part.pins();
      int first = node.applyAsInt(pins.getFirst());
      int last = node.applyAsInt(pins.getLast());
      switch (part.kind()) {
        case GROUND -> network.join(first, Network.GROUND, CONTACT_OHMS);
        case BULB -> network.join(first, Network.GROUND, electrics.bulbOhms());
        case RESISTOR -> network.join(first, last, part.resistance());
        case SWITCH ->
            network.join(last, closed(part, setting) ? first : Network.GROUND, CONTACT_OHMS);
        case BATTERY -> {
          if (outputs != null) {
            network.source(first, part.voltage(), electrics.sourceOhms());
          }
        }
        case AND, OR, NOT, XOR -> {
          if (outputs != null) {
            part.inputPins()
                .forEach(pin ->
                    network.join(node.applyAsInt(pin), Network.GROUND, electrics.inputOhms()));
            network.source(
                last, outputs.get(gate++) ? electrics.gateVolts() : 0, electrics.sourceOhms());
          }
        }
      }
    }
    faultsOf(LevelSpec.FaultKind.SHORT).stream()
        .filter(wiring::conducts)
        .forEach(spot -> network.join(node.applyAsInt(spot), Network.GROUND, CONTACT_OHMS));
  }

  private Snapshot run(Snapshot from, UnaryOperator<Snapshot> next) {
    List<BitSet> seen = new ArrayList<>();
    Snapshot now = from;
    while (!wanted(now).equals(now.outputs())) {
      int before = seen.indexOf(now.outputs());
      if (before >= 0 || seen.size() == MOST_STEPS) {
        return now.withOscillating(restless(seen.subList(Math.max(0, before), seen.size())));
      }
      seen.add(now.outputs());
      now = next.apply(now);
    }
    return now.withOscillating(List.of());
  }

  private Snapshot stepInTurn(Snapshot from) {
    Snapshot now = from;
    for (int gate = 0; gate < gates.size(); gate++) {
      if (wants(gates.get(gate), now) != now.outputs().get(gate)) {
        BitSet flipped = (BitSet) now.outputs().clone();
        flipped.flip(gate);
        now = at(now.setting(), flipped);
      }
    }
    return now;
  }

  /** The gates that change somewhere in a cycle of states. */
  private List<Part> restless(List<BitSet> cycle) {
    return IntStream.range(0, gates.size())
        .filter(
            gate -> cycle.stream().anyMatch(state -> state.get(gate) != cycle.getFirst().get(gate)))
        .mapToObj(gates::get)
        .toList();
  }

  private BitSet wanted(Snapshot now) {
    BitSet wanted = new BitSet();
    for (int gate = 0; gate < gates.size(); gate++) {
      wanted.set(gate, wants(gates.get(gate), now));
    }
    return wanted;
  }

  private boolean wants(Part gate, Snapshot now) {
    return !faults.contains(new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, gate.at()))
        && gate.kind().output(Integer.bitCount(now.rowOf(gate)), gate.inputPins().size());
  }

  private Snapshot at(int setting, BitSet outputs) {
    Network network = new Network(wiring.nets());
    stamp(network, wiring::netAt, setting, outputs);
    return new Snapshot(this, setting, outputs, network.solve(Network.GROUND), List.of());
  }
}
