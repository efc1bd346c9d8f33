package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.Bench.in;
import static toybench.games.circuitpuzzle.rules.Bench.out;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.AND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.XOR;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

class WiringTest {
  private static final int WIDTH = 22;
  private static final int HEIGHT = 16;

  private final Bench bench = new Bench(WIDTH, HEIGHT);

  @Test
  void wiresThatCrossDoNotJoinAndOnesThatMeetInATeeDo() {
    bench.add(BATTERY, 1, 5);
    bench.wire(2, 5, 12, 5);
    bench.wire(5, 1, 5, 9);
    bench.wire(8, 5, 8, 9);
    Snapshot now = bench.settled(0);

    assertThat(List.of(at(12, 5), at(8, 9))).allMatch(now::live);
    assertThat(List.of(at(5, 1), at(5, 9))).noneMatch(now::live);
    assertThat(now.live(at(5, 5), at(5, 6))).isFalse();
    assertThat(now.live(at(5, 5), at(6, 5))).isTrue();
  }

  @Test
  void aWireGoesRoundWallsAndPartsOrNotAtAll() {
    bench.walls.add(new Block(at(6, 0), 1, 12));
    Part gate = bench.add(AND, 10, 3);

    List<Spot> way =
        Router.route(new Layout(bench.board()), at(2, 3), at(16, 3), _ -> false).orElseThrow();
    assertThat(way)
        .startsWith(at(2, 3))
        .endsWith(at(16, 3))
        .contains(at(6, 12))
        .doesNotContainAnyElementsOf(gate.pins())
        .noneMatch(gate.body()::covers);

    bench.walls.add(new Block(at(6, 12), 1, 4));
    assertThat(Router.route(new Layout(bench.board()), at(2, 3), at(16, 3), _ -> false)).isEmpty();
  }

  @Property(tries = 25, seed = "3")
  void aDragJoinsWhatIsUnderItsEndsAndNothingElse(@ForAll long seed) {
    Random random = new Random(seed);
    Board board = cluttered(random);
    for (int drag = 0; drag < 15; drag++) {
      Wiring before = new Wiring(board, List.of());
      Spot from = somewhere(board, random);
      Spot to = somewhere(board, random);
      Optional<List<Spot>> way = Router.route(before.layout(), from, to, _ -> false);
      if (way.isPresent()) {
        Board drawn = board.plus(Wire.along(way.get(), true));
        Wiring after = new Wiring(drawn, List.of());
        List<Integer> expected = netsOfEverything(board, before);
        if (before.conducts(from) && before.conducts(to)) {
          Collections.replaceAll(expected, before.netAt(from), before.netAt(to));
        }
        assertThat(pattern(netsOfEverything(board, after))).isEqualTo(pattern(expected));
        assertThat(after.netAt(from)).isEqualTo(after.netAt(to));
        board = drawn;
      }
    }
    assertWellLaid(board);
  }

  @Property(tries = 40, seed = "4")
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void movingAPartKeepsTheNetlistOfTheWholeBoardAndOfItsFixedPart(@ForAll long seed) {
    Random random = new Random(seed);
    Board start = cluttered(random);
    Board board = start;
    for (int move = 0; move < 15; move++) {
      Part part = board.parts().get(random.nextInt(board.parts().size()));
      Spot to = part.at().moved(random.nextInt(-3, 4), random.nextInt(-3, 4));
      Optional<Board> moved = board.withMoved(part, to);
      Statistics.label("moved").collect(moved.isPresent());
      board = moved.orElse(board);
      assertThat(netlist(board)).isEqualTo(netlist(start));
      assertThat(netlist(fixedOf(board))).isEqualTo(netlist(fixedOf(start)));
    }
    Statistics.label("moved").coverage(moves -> moves.check(true).percentage(share -> share > 10));
    assertWellLaid(board);
  }

  @Test
  void aPartThatSatOnAPinDrawsAWireBehindIt() {
    bench.add(BATTERY, 1, 5);
    Part bulb = bench.bulb(3, 5, "1");

    assertThat(bench.board().withMoved(bulb, at(9, 5)).orElseThrow().wires())
        .singleElement()
        .matches(wire -> wire.fixed() && wire.length() == 6);
  }

  @Test
  void aPartIsNotMovedOntoAWireThatItWouldJoin() {
    Part bulb = bench.bulb(3, 5, "1");
    bench.wire(8, 0, 8, 9);

    assertThat(bench.board().withMoved(bulb, at(9, 5))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "2, 4", "3, 2", "3, 4", "4, 2", "4, 3"})
  void aGateKeepsAsManyOfItsWiresAsItHasInputsFor(int inputs, int changed) {
    Part[] switches = bench.switches(inputs).toArray(Part[]::new);
    Part gate = bench.gate(AND, inputs, 14, 7);
    Part bulb = bench.feed(bench.bulb(20, 7, "1"), bench.feed(gate, switches));
    Part after = new Part(AND, gate.at(), null, changed, null, null, null, null, null);

    Board board = bench.board().withChanged(gate, after).orElseThrow();

    Wiring wiring = new Wiring(board, List.of());
    List<Integer> sources = Stream.of(switches).map(part -> wiring.netAt(out(part))).toList();
    assertThat(after.inputPins().stream().map(wiring::netAt))
        .doesNotHaveDuplicates()
        .filteredOn(sources::contains)
        .hasSize(Math.min(inputs, changed));
    assertThat(wiring.netAt(out(after))).isEqualTo(wiring.netAt(in(bulb, 0)));
    assertWellLaid(board);
  }

  @Test
  void aChangeThatMovesNoPinLeavesTheWiresAlone() {
    Part gate = bench.add(AND, 10, 5);
    bench.wire(9, 4, 9, 0, 2, 0, 2, 4);

    assertThat(bench.board().withChanged(gate, Part.of(XOR, gate.at())).orElseThrow().wires())
        .isEqualTo(bench.wires);
  }

  /** Parts and wires anyhow, some fixed and some the player's, with tees, stubs and crossings. */
  private static Board cluttered(Random random) {
    Board board =
        new Board(WIDTH, HEIGHT, List.of(), List.of(), List.of(new Block(at(10, 6), 2, 3)));
    for (int turn = 0; turn < 34; turn++) {
      Layout layout = new Layout(board);
      if (turn < 10 || turn % 3 == 0) {
        PartKind kind = PartKind.values()[random.nextInt(PartKind.values().length)];
        Spot spot = somewhere(board, random).moved(1, 0);
        Part part =
            new Part(
                kind,
                spot,
                null,
                null,
                null,
                null,
                null,
                null,
                kind.isGate() && random.nextBoolean());
        board = layout.fits(part) ? board.plus(part) : board;
      } else {
        Optional<List<Spot>> way =
            Router.route(layout, somewhere(board, random), somewhere(board, random), _ -> false);
        board = way.isPresent() ? board.plus(Wire.along(way.get(), random.nextBoolean())) : board;
      }
    }
    return board;
  }

  /** A pin, a node of a wire, or any node. */
  private static Spot somewhere(Board board, Random random) {
    List<Spot> spots =
        random.nextInt(3) > 0
            ? board.parts().stream().flatMap(part -> part.pins().stream()).toList()
            : board.wires().stream().flatMap(wire -> wire.spots().stream()).toList();
    return spots.isEmpty() || random.nextInt(3) == 0
        ? at(random.nextInt(WIDTH), random.nextInt(HEIGHT))
        : spots.get(random.nextInt(spots.size()));
  }

  private static Board fixedOf(Board board) {
    return Board.atStart(benchOf(board).level());
  }

  private static List<Integer> netlist(Board board) {
    return pattern(netsOfEverything(board.withWires(List.of()), new Wiring(board, List.of())));
  }

  /** Of every pin, and every stretch of wire. */
  private static List<Integer> netsOfEverything(Board board, Wiring wiring) {
    List<Integer> nets = new ArrayList<>();
    board.parts().forEach(part -> part.pins().forEach(pin -> nets.add(wiring.netAt(pin))));
    for (Wire wire : board.wires()) {
      List<Spot> spots = wire.spots();
      for (int step = 1; step < spots.size(); step++) {
        nets.add(wiring.netAlong(spots.get(step - 1), spots.get(step)));
      }
    }
    return nets;
  }

  /** Which are the same, whatever their numbers. */
  private static List<Integer> pattern(List<Integer> nets) {
    return nets.stream().map(nets::indexOf).toList();
  }

  private static void assertWellLaid(Board board) {
    assertThat(new PlacementCheck(benchOf(board).level()).findings()).isEmpty();
  }

  private static Bench benchOf(Board board) {
    Bench bench = new Bench(WIDTH, HEIGHT);
    bench.parts.addAll(board.parts());
    bench.wires.addAll(board.wires());
    bench.walls.addAll(board.walls());
    return bench;
  }
}
