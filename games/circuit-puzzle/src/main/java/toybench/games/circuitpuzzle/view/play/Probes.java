package toybench.games.circuitpuzzle.view.play;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.electric.Meter;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** The multimeter's two probes, and what it reads between them. */
final class Probes {
  /** A probe. The black one is on the ground until it is placed. */
  enum Lead {
    RED,
    BLACK
  }

  private final Map<Lead, Spot> places = new EnumMap<>(Lead.class);
  private Lead chosen = Lead.RED;

  Optional<Spot> place(Lead lead) {
    return Optional.ofNullable(places.get(lead));
  }

  /** The one that the next press puts down. */
  Lead chosen() {
    return chosen;
  }

  void choose(Lead lead) {
    chosen = lead;
  }

  void put(Lead lead, Spot at) {
    places.put(lead, at);
  }

  void lift(Lead lead) {
    places.remove(lead);
  }

  /** The probe whose tip is under an aim. */
  Optional<Lead> under(Aim aim) {
    return Stream.of(Lead.values())
        .filter(lead -> place(lead).filter(tip -> aim.node().equals(tip)).isPresent())
        .findFirst();
  }

  /** The probe whose handle is under an aim. The cursor, which has no reach, takes none. */
  Optional<Lead> heldBy(Aim aim) {
    return Stream.of(Lead.values())
        .filter(lead ->
            place(lead)
                .map(tip -> along(lead, tip, 0.85))
                .filter(grip ->
                    Math.hypot(grip.x() - aim.point().x(), grip.y() - aim.point().y())
                        < Math.min(aim.reach(), 0.45))
                .isPresent())
        .findFirst();
  }

  /** A point on a probe, from 0 at its tip to 1 at its end. The two lean apart. */
  static Vec2 along(Lead lead, Spot tip, double share) {
    return new Vec2(tip.x() + (lead == Lead.RED ? 0.75 : -0.75) * share, tip.y() - 1.4 * share);
  }

  Reading read(Meter meter, boolean ohms) {
    Spot red = places.get(Lead.RED);
    Spot black = places.get(Lead.BLACK);
    if (ohms) {
      return Reading.ofOhms(red == null ? OptionalDouble.empty() : meter.ohms(red, black));
    }
    return Reading.ofVolts(red == null ? 0 : meter.volts(red, black));
  }
}
