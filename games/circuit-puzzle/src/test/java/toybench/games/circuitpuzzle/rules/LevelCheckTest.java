package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.TUNING;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BULB;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.GROUND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.RESISTOR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.SWITCH;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.games.circuitpuzzle.rules.LevelCheck.Finding;
import toybench.games.circuitpuzzle.rules.LevelCheck.Kind;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Fault;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.FaultKind;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Mover;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Stock;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

class LevelCheckTest {
  @Test
  void aSoundLevelHasNoFindings() {
    Bench bench = sound();
    bench.wires.add(new Wire(List.of(at(8, 4), at(16, 4)), true));
    bench.wire(5, 1, 5, 8);
    bench.faults.add(new Fault(FaultKind.BREAK, at(3, 4)));

    assertThat(LevelCheck.findings(bench.level(), TUNING)).isEmpty();
  }

  static Stream<Arguments> fatalMistakes() {
    return Stream.of(
        mistake(Kind.OFF_BOARD, bench -> bench.add(NOT, 0, 9)),
        mistake(Kind.OFF_BOARD, bench -> bench.wire(3, 9, 64, 9)),
        mistake(Kind.OFF_BOARD, bench -> bench.walls.add(new Block(at(3, 11), 1, 2))),
        mistake(Kind.OFF_BOARD, bench -> bench.movers.add(new Mover(2, 1, List.of(at(19, 0)), 1))),
        mistake(Kind.PART_OVERLAPS, bench -> bench.add(BATTERY, 1, 4)),
        mistake(Kind.PART_OVERLAPS, bench -> bench.add(GROUND, 17, 6)),
        mistake(Kind.PART_OVERLAPS, bench -> bench.walls.add(new Block(at(16, 4), 1, 1))),
        mistake(Kind.WIRE_TOO_SHORT, bench -> bench.wire()),
        mistake(Kind.WIRE_TOO_SHORT, bench -> bench.wire(3, 9, 3, 9)),
        mistake(Kind.WIRE_SLANTS, bench -> bench.wire(3, 9, 5, 10)),
        mistake(Kind.WIRE_BLOCKED, bench -> bench.wire(17, 0, 17, 9)),
        mistake(Kind.WIRES_OVERLAP, bench -> bench.wire(9, 4, 7, 4)),
        mistake(Kind.WIRES_OVERLAP, bench -> bench.wire(3, 9, 6, 9, 4, 9)),
        mistake(
            Kind.TOO_MANY_SWITCHES,
            bench -> IntStream.range(0, 6).forEach(x -> bench.add(SWITCH, 1 + 3 * x, 9))),
        mistake(
            Kind.TOO_MANY_PARTS,
            bench -> bench.stock.addAll(Collections.nCopies(5, new Stock(OR, 2, null, 20)))),
        mistake(
            Kind.TOO_MANY_WIRES,
            bench -> bench.wires.addAll(Collections.nCopies(300, bench.wires.getFirst()))),
        mistake(
            Kind.TOO_MANY_WALLS,
            bench -> bench.walls.addAll(Collections.nCopies(201, new Block(at(0, 0), 1, 1)))),
        mistake(
            Kind.TOO_MANY_FAULTS,
            bench ->
                bench.faults.addAll(Collections.nCopies(9, new Fault(FaultKind.BREAK, at(3, 4))))),
        mistake(
            Kind.TOO_MANY_MOVERS,
            bench ->
                bench.movers.addAll(Collections.nCopies(9, new Mover(1, 1, List.of(at(0, 0)), 1)))),
        mistake(
            Kind.TOO_MANY_SLOTS,
            bench ->
                IntStream.range(1, 10)
                    .forEach(ohms -> bench.stock.add(new Stock(RESISTOR, null, 1.0 * ohms, 1)))),
        mistake(Kind.BAD_GOAL, bench -> bench.bulb(9, 9, "01")),
        mistake(Kind.BAD_GOAL, bench -> bench.bulb(9, 9, "x")),
        mistake(Kind.NO_GOAL, bench -> bench.parts.removeLast()),
        mistake(
            Kind.UNSUITED_KEY,
            bench -> bench.add(new Part(NOT, at(9, 9), null, null, null, null, null, "1", null))),
        mistake(Kind.UNSUITED_KEY, bench -> bench.stock.add(new Stock(NOT, 3, null, 1))),
        mistake(Kind.NOT_FOR_STOCK, bench -> bench.stock.add(new Stock(SWITCH, null, null, 1))),
        mistake(
            Kind.NOT_FOR_STOCK,
            bench -> bench.add(new Part(BULB, at(9, 9), null, null, null, null, null, null, true))),
        mistake(Kind.STRAY_FAULT, bench -> bench.faults.add(new Fault(FaultKind.SHORT, at(9, 9)))),
        mistake(Kind.STRAY_FAULT, bench -> bench.faults.add(new Fault(FaultKind.DEAD, at(17, 4)))),
        mistake(Kind.BAD_PATH, bench -> bench.movers.add(new Mover(1, 1, List.of(), 1))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("fatalMistakes")
  void whatWouldConfuseTheRulesIsFatal(Kind kind, LevelSpec level) {
    assertThat(LevelCheck.findings(level, TUNING))
        .singleElement()
        .extracting(Finding::kind, Finding::fatal)
        .containsExactly(kind, true);
  }

  static Stream<Arguments> doubts() {
    return Stream.of(
        mistake(Kind.SOLVED_AT_START, bench -> bench.wire(8, 4, 16, 4)),
        mistake(Kind.NO_BATTERY, bench -> bench.parts.removeFirst()),
        mistake(Kind.IDLE_FAULT, bench -> bench.faults.add(new Fault(FaultKind.BREAK, at(7, 4)))),
        mistake(
            Kind.SOLUTION_FAILS,
            bench -> bench.wires.add(new Wire(List.of(at(8, 4), at(12, 4)), true))),
        mistake(
            Kind.PIN_COVERED,
            bench -> bench.movers.add(new Mover(1, 3, List.of(at(16, 2), at(16, 4)), 1))),
        mistake(Kind.NO_NAME, bench -> bench.name = " "));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("doubts")
  void whatOnlySpoilsAPuzzleIsNot(Kind kind, LevelSpec level) {
    assertThat(LevelCheck.findings(level, TUNING))
        .singleElement()
        .extracting(Finding::kind, Finding::fatal)
        .containsExactly(kind, false);
  }

  @Property(tries = 400, seed = "7")
  void anyLevelIsEitherRefusedOrPlayable(@ForAll long seed) {
    Random random = new Random(seed);
    Bench bench = sound();
    Supplier<Spot> spot =
        () ->
            random.nextInt(12) == 0
                ? at(64, random.nextInt(65))
                : at(random.nextInt(20), 2 * random.nextInt(6));
    Supplier<List<Spot>> path = () -> Stream.generate(spot).limit(random.nextInt(4)).toList();
    for (int count = random.nextInt(5); count >= 0; count--) {
      PartKind kind = PartKind.values()[random.nextInt(PartKind.values().length)];
      switch (random.nextInt(9)) {
        case 0 -> bench.wires.add(new Wire(path.get(), random.nextBoolean()));
        case 1 -> bench.walls.add(new Block(spot.get(), 1 + random.nextInt(4), 1));
        case 2 -> bench.faults.add(new Fault(FaultKind.values()[random.nextInt(3)], spot.get()));
        case 3 -> bench.movers.add(new Mover(1, 2, path.get(), 20));
        case 4 -> bench.stock.add(new Stock(kind, null, null, 1));
        default -> bench.add(Part.of(kind, spot.get()));
      }
    }

    List<Finding> findings = LevelCheck.findings(bench.level(), TUNING);

    assertThat(findings).noneMatch(finding -> finding.message().isBlank());
    if (findings.stream().noneMatch(Finding::fatal)) {
      Attempt attempt = bench.attempt();
      attempt.step(Move.wire(at(8, 4), at(16, 4)).toInput());
      assertThat(attempt.happenings()).isNotEmpty();
    }
  }

  private static Arguments mistake(Kind kind, Consumer<Bench> change) {
    Bench bench = sound();
    change.accept(bench);
    return Arguments.of(kind, bench.level());
  }

  private static Bench sound() {
    Bench bench = new Bench(20, 12);
    bench.add(BATTERY, 1, 4);
    bench.bulb(17, 4, "1");
    bench.wire(2, 4, 8, 4);
    return bench;
  }
}
