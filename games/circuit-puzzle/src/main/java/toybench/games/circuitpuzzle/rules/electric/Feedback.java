package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** Finds the gates whose output can come back to their own input. */
final class Feedback {
  private Feedback() {}

  /** Of some gates, by index, those on a loop that only they make up. Any switch may be on. */
  static BitSet loopsAmong(Circuit circuit, BitSet gates) {
    Groups joined = new Groups(circuit.wiring().nets());
    for (Element element : circuit.elements()) {
      PartKind kind = element.part().kind();
      if (kind == PartKind.RESISTOR || kind == PartKind.SWITCH) {
        joined.join(element.net(0), element.lastNet());
      }
    }
    List<BitSet> sources = new ArrayList<>();
    for (Element gate : circuit.gateElements()) {
      BitSet feeding = new BitSet();
      for (Element other : circuit.gateElements()) {
        for (int pin = 0; pin < gate.last(); pin++) {
          if (joined.of(gate.net(pin)) == joined.of(other.lastNet())) {
            feeding.set(other.number());
          }
        }
      }
      feeding.and(gates);
      sources.add(feeding);
    }
    // Warshall's closure: whatever feeds a gate's source feeds the gate.
    for (int via = 0; via < sources.size(); via++) {
      for (BitSet feeding : sources) {
        if (feeding.get(via)) {
          feeding.or(sources.get(via));
        }
      }
    }
    BitSet loops = new BitSet();
    gates.stream().filter(gate -> sources.get(gate).get(gate)).forEach(loops::set);
    return loops;
  }
}
