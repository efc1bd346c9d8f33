package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Resistors and sources between numbered nodes, solved by Kirchhoff's current law. */
final class Network {
  static final int GROUND = 0;

  /** For each node, the conductance to each of its neighbours. */
  private final List<SortedMap<Integer, Double>> links = new ArrayList<>();

  private final double[] injected;

  Network(int nodes) {
    injected = new double[nodes];
    for (int node = 0; node < nodes; node++) {
      links.add(new TreeMap<>());
    }
  }

  void join(int one, int other, double ohms) {
    link(one, other, 1 / ohms);
  }

  /** A voltage from the ground, behind a resistance. */
  void source(int node, double volts, double ohms) {
    join(node, GROUND, ohms);
    drive(GROUND, node, volts / ohms);
  }

  /** Forces a current out of one node and into another. */
  void drive(int from, int to, double amps) {
    injected[from] -= amps;
    injected[to] += amps;
  }

  /**
   * Each node's voltage over one of them, or NaN where no path leads to that. It takes out the node
   * with the fewest neighbours first, so wires cost next to nothing. That uses the network up.
   */
  double[] solve(int reference) {
    Deque<Integer> removed = new ArrayDeque<>();
    BitSet gone = new BitSet();
    gone.set(reference);
    for (int most = 1; gone.cardinality() < injected.length; most++) {
      for (int node = 0; node < injected.length; node++) {
        if (!gone.get(node) && links.get(node).size() <= most) {
          eliminate(node);
          gone.set(node);
          removed.push(node);
        }
      }
    }
    double[] volts = new double[injected.length];
    for (int node : removed) {
      double amps = injected[node];
      for (Map.Entry<Integer, Double> link : links.get(node).entrySet()) {
        amps += link.getValue() * volts[link.getKey()];
      }
      volts[node] = links.get(node).isEmpty() ? Double.NaN : amps / total(node);
    }
    return volts;
  }

  /** The star-mesh transform. The node keeps its own links, to get its voltage from afterwards. */
  private void eliminate(int node) {
    SortedMap<Integer, Double> star = links.get(node);
    double total = total(node);
    star.forEach((one, conductance) -> {
      links.get(one).remove(node);
      injected[one] += injected[node] * conductance / total;
      star.headMap(one).forEach((other, itsOwn) -> link(one, other, conductance * itsOwn / total));
    });
  }

  private double total(int node) {
    double total = 0;
    for (double conductance : links.get(node).values()) {
      total += conductance;
    }
    return total;
  }

  private void link(int one, int other, double conductance) {
    if (one != other) {
      links.get(one).merge(other, conductance, Double::sum);
      links.get(other).merge(one, conductance, Double::sum);
    }
  }
}
