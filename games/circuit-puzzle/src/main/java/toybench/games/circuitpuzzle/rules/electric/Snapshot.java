package toybench.games.circuitpuzzle.rules.electric;

import java.util.BitSet;
import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A circuit at one moment. Immutable. */
public final class Snapshot {
  private final Circuit circuit;
  private final Network network;
  private final int setting;
  private final BitSet outputs;
  private final double[] volts;
  private final List<Part> oscillating;

  Snapshot(
      Circuit circuit,
      Network network,
      int setting,
      BitSet outputs,
      double[] volts,
      List<Part> oscillating) {
    this.circuit = circuit;
    this.network = network;
    this.setting = setting;
    this.outputs = outputs;
    this.volts = volts;
    this.oscillating = oscillating;
  }

  public Circuit circuit() {
    return circuit;
  }

  /** A bit for each switch; the first switch is the highest. */
  public int setting() {
    return setting;
  }

  /** Whether a switch, a gate's output, a bulb or a battery is on. */
  public boolean on(Part part) {
    if (part.kind().isGate()) {
      return outputs.get(circuit.gates().indexOf(part));
    }
    return part.kind() == PartKind.SWITCH
        ? (setting & circuit.bitOf(part)) != 0
        : live(part.pins().getFirst());
  }

  /** Whether a node has the voltage that turns an input on. */
  public boolean live(Spot spot) {
    return circuit.wiring().conducts(spot) && liveNet(circuit.wiring().netAt(spot));
  }

  /** Whether the wire from a node to its neighbour has. */
  public boolean live(Spot from, Spot to) {
    return liveNet(circuit.wiring().netAlong(from, to));
  }

  /** The row of a gate's own truth table that is live; its top input is the highest bit. */
  public int rowOf(Part gate) {
    int row = 0;
    for (Spot pin : gate.inputPins()) {
      row = 2 * row + (live(pin) ? 1 : 0);
    }
    return row;
  }

  /** Worked out on each call. */
  public List<Hazard> hazards() {
    return new HazardSearch(this).all();
  }

  /**
   * The hazards that the board would come to rest with if it had no hidden faults, which give none
   * away.
   */
  public List<Hazard> ownHazards() {
    Circuit sound = circuit.withoutFaults();
    return sound.settle(sound.after(this, setting)).hazards();
  }

  double volts(int net) {
    return volts[net];
  }

  /** Reduced, for this setting of the switches. */
  Network network() {
    return network;
  }

  /** By index among the circuit's gates. Do not change it. */
  BitSet outputs() {
    return outputs;
  }

  List<Part> oscillating() {
    return oscillating;
  }

  Snapshot withOscillating(List<Part> gates) {
    return new Snapshot(circuit, network, setting, outputs, volts, gates);
  }

  boolean liveNet(int net) {
    return volts[net] >= circuit.electrics().onVolts();
  }
}
