package toybench.games.circuitpuzzle.bot;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Meter;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/**
 * Finds hidden faults with the multimeter, and repairs only what it has pinned down. It tests each
 * wire for continuity, then each net for a short, and then the gates in a row that fails.
 */
final class Diagnosis {
  /** How far a reading may be from what it should be, as a share of that. */
  private static final double TOLERANCE = 0.02;

  /** A few readings, and the move that they call for. */
  @FunctionalInterface
  private interface Check {
    Optional<Move> make(Attempt attempt);
  }

  private final Deque<Check> checks = new ArrayDeque<>();
  private boolean worthAnotherRound = true;

  /** Whether a whole round of checks has found nothing. */
  boolean finished() {
    return checks.isEmpty() && !worthAnotherRound;
  }

  /** Makes the next check. */
  Optional<Move> next(Attempt attempt) {
    if (checks.isEmpty()) {
      beginRound(attempt);
    }
    Optional<Move> move = checks.remove().make(attempt);
    // One fault can hide another.
    worthAnotherRound |= move.filter(made -> made.kind() == Move.Kind.REPAIR).isPresent();
    return move;
  }

  private void beginRound(Attempt attempt) {
    worthAnotherRound = false;
    Circuit sound = new Circuit(attempt.board(), List.of(), attempt.tuning().electrics());
    Wiring wiring = sound.wiring();
    attempt.board().wires().stream()
        .filter(Wire::fixed)
        .forEach(wire -> checks.add(live -> findBreak(live, wiring.layout(), wire.spots())));
    checkForShorts(sound);
    checks.add(
        live -> live.table().firstFailure().flatMap(row -> setSwitches(live, row.setting())));
    checks.add(live -> findDeadGate(live, sound.gates()));
  }

  /**
   * An open switch grounds its output, so most nodes are read with the switches closed. But then a
   * short on one pin of a switch shows on both, so their inputs are read first, with them open.
   */
  private void checkForShorts(Circuit sound) {
    List<Spot> switchInputs =
        sound.switches().stream().map(part -> part.pins().getFirst()).toList();
    Meter whenOpen = new Meter(sound.cold(0));
    checks.add(live -> setSwitches(live, 0));
    switchInputs.forEach(pin -> checks.add(live -> repairIfGrounded(live, whenOpen, pin)));
    int allClosed = sound.settings() - 1;
    Meter whenClosed = new Meter(sound.cold(allClosed));
    checks.add(live -> setSwitches(live, allClosed));
    Stream.concat(
            sound.board().parts().stream().flatMap(part -> part.pins().stream()),
            sound.board().wires().stream().flatMap(wire -> wire.spots().stream()))
        .distinct()
        .filter(spot -> !switchInputs.contains(spot))
        .collect(Collectors.groupingBy(sound.wiring()::netAt, TreeMap::new, Collectors.toList()))
        .values()
        .forEach(net -> checks.add(live -> findShort(live, whenClosed, net)));
  }

  private static Optional<Move> setSwitches(Attempt attempt, int setting) {
    return Optional.of(Move.set(setting)).filter(_ -> attempt.settled().setting() != setting);
  }

  /** A whole wire never reads more than its length, so halving it closes in on a break. */
  private static Optional<Move> findBreak(Attempt attempt, Layout layout, List<Spot> wire) {
    Meter meter = new Meter(attempt.settled());
    double wireOhms = attempt.tuning().electrics().wireOhms();
    // A probe on a crossing might touch the other wire.
    List<Integer> probes =
        IntStream.range(0, wire.size())
            .filter(index -> !layout.crossing(wire.get(index)))
            .boxed()
            .toList();
    IntPredicate brokenBy =
        probe -> {
          int steps = probes.get(probe);
          return ohms(meter.ohms(wire.getFirst(), wire.get(steps)))
              > steps * wireOhms * (1 + TOLERANCE);
        };
    int whole = 0;
    int broken = probes.size() - 1;
    if (broken <= 0 || !brokenBy.test(broken)) {
      return Optional.empty();
    }
    while (broken - whole > 1) {
      int middle = (whole + broken) / 2;
      if (brokenBy.test(middle)) {
        broken = middle;
      } else {
        whole = middle;
      }
    }
    return Optional.of(Move.repair(wire.get(probes.get(broken) - 1)));
  }

  /** A net that is nearer the ground than it should be is gone over node by node. */
  private Optional<Move> findShort(Attempt attempt, Meter expected, List<Spot> net) {
    double reading = ohms(new Meter(attempt.settled()).ohms(net.getFirst(), null));
    if (reading < ohms(expected.ohms(net.getFirst(), null)) * (1 - TOLERANCE)) {
      double wireOhms = attempt.tuning().electrics().wireOhms();
      // The reading says about how far along the wire the short is.
      Comparator<Spot> likeliestLast =
          Comparator.comparingDouble(
              spot -> -Math.abs(spot.stepsTo(net.getFirst()) - reading / wireOhms));
      net.stream()
          .sorted(likeliestLast)
          .forEach(spot -> checks.push(live -> repairIfGrounded(live, expected, spot)));
    }
    return Optional.empty();
  }

  private static Optional<Move> repairIfGrounded(Attempt attempt, Meter expected, Spot spot) {
    double touching = attempt.tuning().electrics().wireOhms() / 4;
    boolean shorted =
        attempt.settled().circuit().wiring().conducts(spot)
            && ohms(new Meter(attempt.settled()).ohms(spot, null)) < touching
            && ohms(expected.ohms(spot, null)) >= touching;
    return Optional.of(Move.repair(spot)).filter(_ -> shorted);
  }

  /**
   * A dead gate reads nothing at its output, though its inputs ask for it and no short is on it.
   */
  private static Optional<Move> findDeadGate(Attempt attempt, List<Part> gates) {
    Meter meter = new Meter(attempt.settled());
    Tuning.Electrics electrics = attempt.tuning().electrics();
    for (Part gate : gates) {
      List<Spot> inputs = gate.inputPins();
      Spot output = gate.pins().getLast();
      int on =
          (int)
              inputs.stream().filter(pin -> meter.volts(pin, null) >= electrics.onVolts()).count();
      if (gate.fixed()
          && gate.kind().output(on, inputs.size())
          && meter.volts(output, null) < electrics.gateVolts() * TOLERANCE
          && ohms(meter.ohms(output, null)) > electrics.sourceOhms()) {
        return Optional.of(Move.repair(gate.at()));
      }
    }
    return Optional.empty();
  }

  private static double ohms(OptionalDouble reading) {
    return reading.orElse(Double.POSITIVE_INFINITY);
  }
}
