package toybench.games.circuitpuzzle.rules.electric;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * A multimeter on a circuit at one moment. It counts every stretch of wire. A null probe is on the
 * ground.
 */
public final class Meter {
  /** The current in a stretch of wire, which is positive from its first node to its second. */
  public record Flow(Spot from, Spot to, double amps) {}

  private final Snapshot now;
  private final Wiring wiring;
  private final double[] volts;

  public Meter(Snapshot now) {
    this.now = now;
    wiring = now.circuit().wiring();
    double[] amps = now.circuit().currents(wiring.points(), point -> point, now.outputs());
    volts = network(Network.GROUND, true).volts(amps);
  }

  /** Of the red probe over the black. A probe on nothing, or on what nothing drives, reads 0. */
  public double volts(Spot red, @Nullable Spot black) {
    double reading = potential(red) - (black == null ? 0 : potential(black));
    return Double.isNaN(reading) ? 0 : reading;
  }

  /** With the power off and the switches as they are; empty for an open circuit, shown as OL. */
  public OptionalDouble ohms(Spot red, @Nullable Spot black) {
    if (!wiring.conducts(red) || (black != null && !wiring.conducts(black))) {
      return OptionalDouble.empty();
    }
    int from = black == null ? Network.GROUND : wiring.pointAt(black);
    double[] amps = new double[wiring.points()];
    amps[wiring.pointAt(red)] = 1;
    double reading = network(from, false).volts(amps)[wiring.pointAt(red)];
    return Double.isNaN(reading) ? OptionalDouble.empty() : OptionalDouble.of(reading);
  }

  /** For every unbroken stretch of wire. Electrons move against it. */
  public List<Flow> flows() {
    double ohms = now.circuit().electrics().wireOhms();
    return wiring.stretches().stream()
        .map(stretch -> {
          double drop = volts[stretch.fromPoint()] - volts[stretch.toPoint()];
          return new Flow(stretch.from(), stretch.to(), Double.isNaN(drop) ? 0 : drop / ohms);
        })
        .toList();
  }

  private double potential(Spot spot) {
    return wiring.conducts(spot) ? volts[wiring.pointAt(spot)] : Double.NaN;
  }

  private Network network(int reference, boolean powered) {
    Network network = new Network(wiring.points(), reference);
    double ohms = now.circuit().electrics().wireOhms();
    wiring
        .stretches()
        .forEach(stretch -> network.join(stretch.fromPoint(), stretch.toPoint(), ohms));
    now.circuit().stamp(network, point -> point, now.setting(), powered);
    return network.reduced();
  }
}
