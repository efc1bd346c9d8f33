package toybench.games.circuitpuzzle.rules.electric;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Resistors between numbered nodes, solved by Kirchhoff's current law. It is built, reduced once,
 * and then only read, for any number of sets of currents.
 */
final class Network {
  static final int GROUND = 0;

  private static final int[] NO_NODES = {};
  private static final double[] NO_LINKS = {};

  private final int reference;
  private final int[][] neighbours;

  /** For each node, the conductance to each of its neighbours but the reference. */
  private final double[][] links;

  private final double[] toReference;

  /** Each node's whole conductance, when it was taken out. */
  private final double[] totals;

  /** The nodes but the reference, in the order that they were taken out. */
  private final int[] order;

  /** Voltages are counted from the reference. */
  Network(int nodes, int reference) {
    this.reference = reference;
    neighbours = new int[nodes][];
    links = new double[nodes][];
    Arrays.fill(neighbours, NO_NODES);
    Arrays.fill(links, NO_LINKS);
    toReference = new double[nodes];
    totals = new double[nodes];
    order = new int[nodes - 1];
  }

  void join(int one, int other, double ohms) {
    if (one == reference || other == reference) {
      toReference[one == reference ? other : one] += 1 / ohms;
    } else if (one != other) {
      link(one, other, 1 / ohms);
      link(other, one, 1 / ohms);
    }
  }

  /** Takes out the nodes with the fewest neighbours first, so wires cost next to nothing. */
  Network reduced() {
    BitSet gone = new BitSet();
    gone.set(reference);
    int count = 0;
    for (int most = 1; count < order.length; most++) {
      for (int node = 0; node < totals.length; node++) {
        if (!gone.get(node) && neighbours[node].length <= most) {
          eliminate(node);
          gone.set(node);
          order[count++] = node;
        }
      }
    }
    return this;
  }

  /**
   * Each node's voltage, or NaN where no path leads to the reference.
   *
   * @param amps the current that is forced into each node; it is used up
   */
  double[] volts(double[] amps) {
    for (int node : order) {
      for (int link = 0; link < links[node].length; link++) {
        amps[neighbours[node][link]] += amps[node] * links[node][link] / totals[node];
      }
    }
    double[] volts = new double[amps.length];
    for (int index = order.length - 1; index >= 0; index--) {
      int node = order[index];
      double sum = amps[node];
      for (int link = 0; link < links[node].length; link++) {
        sum += links[node][link] * volts[neighbours[node][link]];
      }
      volts[node] = totals[node] == 0 ? Double.NaN : sum / totals[node];
    }
    return volts;
  }

  /** The star-mesh transform. The node keeps its own links, to get its voltage from afterwards. */
  private void eliminate(int node) {
    int[] star = neighbours[node];
    double total = toReference[node];
    for (double conductance : links[node]) {
      total += conductance;
    }
    totals[node] = total;
    for (int one = 0; one < star.length; one++) {
      double share = links[node][one] / total;
      unlink(star[one], node);
      toReference[star[one]] += share * toReference[node];
      for (int other = 0; other < star.length; other++) {
        if (other != one) {
          link(star[one], star[other], share * links[node][other]);
        }
      }
    }
  }

  private void link(int from, int to, double conductance) {
    int index = indexOf(from, to);
    if (index == links[from].length) {
      resize(from, index + 1);
      neighbours[from][index] = to;
    }
    links[from][index] += conductance;
  }

  private void unlink(int from, int to) {
    int index = indexOf(from, to);
    int last = links[from].length - 1;
    neighbours[from][index] = neighbours[from][last];
    links[from][index] = links[from][last];
    resize(from, last);
  }

  /** Among a node's neighbours; their number, if it is none of them. */
  private int indexOf(int node, int neighbour) {
    int index = 0;
    while (index < neighbours[node].length && neighbours[node][index] != neighbour) {
      index++;
    }
    return index;
  }

  private void resize(int node, int size) {
    neighbours[node] = Arrays.copyOf(neighbours[node], size);
    links[node] = Arrays.copyOf(links[node], size);
  }
}
