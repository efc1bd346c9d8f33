package toybench.games.circuitpuzzle.rules.electric;

import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A part in a circuit, with what its pins are on looked up once. Its inputs come first. */
final class Element {
  private final Part part;
  private final int number;
  private final List<Spot> pins;
  private final int[] points;
  private final int[] nets;

  Element(Part part, int number, Wiring wiring) {
    this.part = part;
    this.number = number;
    pins = part.pins();
    points = new int[pins.size()];
    nets = new int[pins.size()];
    for (int pin = 0; pin < points.length; pin++) {
      points[pin] = wiring.pointAt(pins.get(pin));
      nets[pin] = wiring.netOf(points[pin]);
    }
  }

  Part part() {
    return part;
  }

  /** A gate's index among the gates, or a switch's among the switches. */
  int number() {
    return number;
  }

  /** The index of the last pin: a gate's output, and so the number of its inputs. */
  int last() {
    return points.length - 1;
  }

  Spot pin(int pin) {
    return pins.get(pin);
  }

  int point(int pin) {
    return points[pin];
  }

  int net(int pin) {
    return nets[pin];
  }

  int lastNet() {
    return nets[last()];
  }
}
