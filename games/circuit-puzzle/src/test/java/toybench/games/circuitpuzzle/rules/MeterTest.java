package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BULB;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.GROUND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.RESISTOR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.SWITCH;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.games.circuitpuzzle.rules.electric.Meter;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Fault;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.FaultKind;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A stretch of wire has 0.1 Ω, the 5 V battery 0.5 Ω, a bulb 100 Ω and a ground sign 0.1 mΩ. */
class MeterTest {
  private static final double CONTACT = 1e-4;

  private final Bench bench = new Bench(30, 20);

  @Test
  void resistancesInSeriesAddUpAndShareOneCurrent() {
    series();
    Meter meter = meter();
    double amps = 5 / (0.5 + 220 + 330 + 1.1 + 100);

    assertClose(meter.ohms(at(2, 2), at(17, 2)).orElseThrow(), 220 + 330 + 1.1);
    assertClose(meter.volts(at(5, 2), at(7, 2)), amps * 220);
    assertClose(meter.volts(at(13, 2), at(11, 2)), -amps * 330);
    assertClose(meter.volts(at(2, 2), null), 5 - amps * 0.5);
    assertThat(meter.flows()).hasSize(11).allSatisfy(flow -> assertClose(flow.amps(), amps));
  }

  @Test
  void conductancesInParallelAddUp() {
    bench.add(BATTERY, 1, 2);
    bench.resistor(6, 2, 100, false);
    bench.resistor(6, 6, 300, false);
    bench.bulb(11, 2, "1");
    bench.wire(2, 2, 5, 2);
    bench.wire(7, 2, 10, 2);
    bench.wire(2, 2, 2, 6, 5, 6);
    bench.wire(7, 6, 10, 6, 10, 2);
    double both = 1 / (1 / 100.6 + 1 / 301.4);
    double drop = 5 * both / (0.5 + both + 100);

    assertClose(meter().ohms(at(2, 2), at(10, 2)).orElseThrow(), both);
    assertClose(amps(at(2, 2), at(3, 2)), drop / 100.6);
    assertClose(amps(at(2, 2), at(2, 3)), drop / 301.4);
  }

  @Test
  void aDividerGivesItsShareAndSagsUnderALoad() {
    bench.add(BATTERY, 1, 2);
    bench.resistor(5, 2, 200, false);
    bench.resistor(8, 5, 300, true);
    bench.add(GROUND, 8, 7);
    bench.wire(2, 2, 4, 2);
    bench.wire(6, 2, 8, 2, 8, 4);
    double upper = 0.5 + 200.4;
    double lower = 300.2 + CONTACT;
    assertClose(meter().volts(at(8, 2), null), 5 * lower / (upper + lower));

    bench.bulb(12, 2, "1");
    bench.wire(8, 2, 11, 2);
    double loaded = 1 / (1 / lower + 1 / 100.3);
    assertClose(meter().volts(at(8, 2), null), 5 * loaded / (upper + loaded));
  }

  /** The first is balanced with its wires counted: the arms are 100, 200, 300 and 600 Ω. */
  @ParameterizedTest
  @CsvSource({"98.6, 198.6, 298.6, 598.6", "100, 220, 470, 330", "1000, 10, 1, 1000000"})
  void aBridgeFollowsWheatstonesFormula(double first, double second, double third, double fourth) {
    bench.add(BATTERY, 3, 10);
    bench.add(GROUND, 26, 11);
    bench.resistor(8, 4, first, false);
    bench.resistor(8, 16, second, false);
    bench.resistor(20, 4, third, false);
    bench.resistor(20, 16, fourth, false);
    bench.resistor(14, 10, 49, true);
    for (int row : List.of(4, 16)) {
      bench.wire(4, 10, 4, row, 7, row);
      bench.wire(9, row, 19, row);
      bench.wire(21, row, 24, row, 24, 10);
    }
    bench.wire(14, 4, 14, 9);
    bench.wire(14, 11, 14, 16);
    bench.wire(24, 10, 26, 10);
    double a = first + 1.4;
    double b = second + 1.4;
    double c = third + 1.4;
    double d = fourth + 1.4;
    double e = 50;
    double sum = a * b * (c + d) + c * d * (a + b) + e * (a + c) * (b + d);
    double whole = sum / ((a + b) * (c + d) + e * (a + b + c + d));
    double across = 5 * whole / (0.5 + whole + 0.2 + CONTACT);

    assertClose(meter().ohms(at(4, 10), at(24, 10)).orElseThrow(), whole);
    assertClose(meter().volts(at(14, 4), at(14, 16)), across * e * (b * c - a * d) / sum);
    assertCurrentsCancel(bench, 0);
  }

  @Property(tries = 8, seed = "2")
  void theCurrentsIntoEveryNodeOfALogicBoardSumToZero(@ForAll long seed) {
    Random random = new Random(seed);

    assertCurrentsCancel(RandomCircuit.of(random, 3, 6).bench, random.nextInt(8));
  }

  @Test
  void aBreakReadsOpenAndHasTheWholeVoltageAcrossIt() {
    series();
    bench.faults.add(new Fault(FaultKind.BREAK, at(9, 2)));

    assertThat(meter().ohms(at(8, 2), at(10, 2))).isEmpty();
    assertClose(meter().ohms(at(2, 2), at(8, 2)).orElseThrow(), 220.4);
    assertClose(meter().volts(at(8, 2), at(10, 2)), 5);
  }

  @Test
  void theResistanceToTheGroundFallsTowardsAShort() {
    series();
    bench.faults.add(new Fault(FaultKind.SHORT, at(9, 2)));

    assertThat(meter().ohms(at(7, 2), null).orElseThrow()).isCloseTo(0.2, within(0.001));
    assertThat(meter().ohms(at(9, 2), null).orElseThrow()).isCloseTo(0, within(0.001));
  }

  @Test
  void aProbeOnNothingReadsOpenAndNoVolts() {
    series();

    assertThat(meter().ohms(at(2, 2), at(9, 9))).isEmpty();
    assertThat(meter().volts(at(-4, 99), at(2, 2))).isZero();
    assertThat(meter().ohms(at(3, 2), at(3, 2))).hasValue(0);
  }

  private void series() {
    bench.add(BATTERY, 1, 2);
    bench.resistor(6, 2, 220, false);
    bench.resistor(12, 2, 330, false);
    bench.bulb(18, 2, "1");
    bench.wire(2, 2, 5, 2);
    bench.wire(7, 2, 11, 2);
    bench.wire(13, 2, 17, 2);
  }

  private Meter meter() {
    return new Meter(bench.settled(0));
  }

  private double amps(Spot from, Spot to) {
    return meter().flows().stream()
        .filter(flow -> flow.from().equals(from) && flow.to().equals(to))
        .findFirst()
        .orElseThrow()
        .amps();
  }

  /** The wires' currents are the meter's. Each part's follow from its voltages by Ohm's law. */
  private static void assertCurrentsCancel(Bench bench, int setting) {
    Snapshot now = bench.settled(setting);
    Meter meter = new Meter(now);
    Map<Spot, Double> into = new HashMap<>();
    for (Meter.Flow flow : meter.flows()) {
      into.merge(flow.from(), -flow.amps(), Double::sum);
      into.merge(flow.to(), flow.amps(), Double::sum);
    }
    for (Part part : bench.parts) {
      Spot first = part.pins().getFirst();
      Spot last = part.pins().getLast();
      double volts = meter.volts(last, null);
      if (part.kind() == RESISTOR || (part.kind() == SWITCH && now.on(part))) {
        double amps =
            meter.volts(first, last) / (part.kind() == SWITCH ? CONTACT : part.resistance());
        into.merge(first, -amps, Double::sum);
        into.merge(last, amps, Double::sum);
      } else if (part.kind() == BATTERY || part.kind().isGate()) {
        into.merge(last, ((now.on(part) ? 5 : 0) - volts) / 0.5, Double::sum);
        part.inputPins()
            .forEach(pin -> into.merge(pin, -meter.volts(pin, null) / 100_000, Double::sum));
      } else {
        into.merge(last, -volts / (part.kind() == BULB ? 100 : CONTACT), Double::sum);
      }
    }
    assertThat(into.values()).isNotEmpty().allMatch(amps -> Math.abs(amps) < 1e-9);
  }

  private static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(1e-9 * Math.max(1, Math.abs(expected))));
  }
}
