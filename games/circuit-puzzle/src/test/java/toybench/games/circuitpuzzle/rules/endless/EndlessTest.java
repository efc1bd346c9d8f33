package toybench.games.circuitpuzzle.rules.endless;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

class EndlessTest {
  private static final Tuning TUNING = new CircuitPuzzle().content().builtIn().get(Tuning.KIND);

  @Test
  void aThousandSeedsGiveSoundBoardsThatTheirOwnSolutionsWin() {
    for (int seed = 0; seed < 1000; seed++) {
      // Late rounds take the longest to play, so only every fifth seed goes on to them.
      int round = 1 + (seed % 5 == 0 ? seed / 5 % 50 : seed % 19);
      LevelSpec level = Endless.level(seed, round);
      String which = "seed " + seed + ", round " + round;
      assertThat(LevelCheck.findings(level, TUNING)).as(which).isEmpty();

      Attempt attempt = new Attempt(level, TUNING);
      for (Move move : solution(level)) {
        assertThat(attempt.table().solved()).as(which).isFalse();
        attempt.step(move.toInput());
        assertThat(attempt.happenings())
            .as(which)
            .extracting(Happening::kind)
            .doesNotContain(Happening.Kind.REFUSED, Happening.Kind.WRONG_REPAIR);
      }
      for (int tick = 0; tick < Ticks.of(TUNING.play().holdSeconds()); tick++) {
        attempt.step(InputFrame.NONE);
      }
      assertThat(attempt.outcome()).as(which).isEqualTo(Outcome.WON);
      LevelSpec.Par par = Objects.requireNonNull(level.par());
      assertThat(attempt.board().partsPlaced()).as(which).isEqualTo(par.parts());
      assertThat(attempt.board().wireDrawn()).as(which).isLessThanOrEqualTo(par.wire());
    }
  }

  @Test
  void gateCountAndDepthGrowWithTheRound() {
    for (int seed = 0; seed < 3; seed++) {
      List<LevelSpec> run = rounds(seed, 42);
      assertThat(run.stream().map(level -> gates(level).size()).toList())
          .isSorted()
          .startsWith(1)
          .endsWith(18);
      assertThat(run.stream().map(EndlessTest::depth).toList())
          .isSorted()
          .startsWith(1)
          .endsWith(5);
    }
  }

  @Test
  void thePlayersShareAndTheBoardStayWithinReachInAnyRound() {
    for (int round : List.of(20, 100, 10_000, Integer.MAX_VALUE)) {
      LevelSpec level = Endless.level(Long.MIN_VALUE, round);
      assertThat(Board.drawn(level).partsPlaced()).isEqualTo(5);
      assertThat(level.width()).isLessThanOrEqualTo(41);
      assertThat(level.height()).isLessThanOrEqualTo(21);
    }
  }

  @Test
  void noRoundRepeatsTheLast() {
    for (int seed = 0; seed < 20; seed++) {
      List<List<String>> goals = rounds(seed, 10).stream().map(EndlessTest::goals).toList();
      for (int round = 1; round < goals.size(); round++) {
        assertThat(goals.get(round)).isNotEqualTo(goals.get(round - 1));
      }
    }
  }

  @Test
  void everyBulbDependsOnSeveralSwitchesAndNoTwoAreAlike() {
    for (int seed = 0; seed < 200; seed++) {
      List<String> goals = goals(Endless.level(seed, 1 + seed % 22));
      assertThat(goals).doesNotHaveDuplicates().allMatch(goal -> switchesThatMatter(goal) > 1);
    }
  }

  @Test
  void lateRoundsBringWallsAndEveryKindOfFault() {
    List<LevelSpec> levels =
        IntStream.range(0, 60).mapToObj(seed -> Endless.level(seed, 21)).toList();
    assertThat(levels).anyMatch(level -> level.walls() != null);
    assertThat(levels).anyMatch(level -> level.faults() == null);
    assertThat(levels.stream().flatMap(level -> LevelSpec.listed(level.faults()).stream()))
        .extracting(LevelSpec.Fault::kind)
        .contains(LevelSpec.FaultKind.values());
  }

  @Test
  void theSeedAndTheRoundDecideTheBoard() {
    assertThat(Endless.level(7, 12))
        .isEqualTo(Endless.level(7, 12))
        .isNotEqualTo(Endless.level(8, 12));
  }

  private static List<LevelSpec> rounds(long seed, int last) {
    return IntStream.rangeClosed(1, last).mapToObj(round -> Endless.level(seed, round)).toList();
  }

  /** The moves that build what the level holds as its designer's solution. */
  private static List<Move> solution(LevelSpec level) {
    List<Move> moves = new ArrayList<>();
    LevelSpec.listed(level.faults()).forEach(fault -> moves.add(Move.repair(fault.at())));
    List<LevelSpec.Stock> slots = level.slots();
    for (Part part : level.parts()) {
      IntStream.range(0, slots.size())
          .filter(slot -> !part.fixed() && slots.get(slot).holds(part))
          .forEach(slot -> moves.add(Move.place(slot, part.at())));
    }
    LevelSpec.listed(level.wires()).stream()
        .filter(wire -> !wire.fixed())
        .forEach(wire -> moves.add(Move.wire(wire.path().getFirst(), wire.path().getLast())));
    return moves;
  }

  private static List<Part> gates(LevelSpec level) {
    return level.parts().stream().filter(part -> part.kind().isGate()).toList();
  }

  private static List<String> goals(LevelSpec level) {
    return level.parts().stream().flatMap(part -> Stream.ofNullable(part.goal())).toList();
  }

  private static long switchesThatMatter(String goal) {
    return IntStream.iterate(1, bit -> bit < goal.length(), bit -> 2 * bit)
        .filter(bit ->
            IntStream.range(0, goal.length())
                .anyMatch(row -> goal.charAt(row) != goal.charAt(row ^ bit)))
        .count();
  }

  /** The most gates that a signal passes, as the wires really join them. */
  private static int depth(LevelSpec level) {
    Wiring wiring = new Wiring(Board.drawn(level), List.of());
    List<Part> gates = gates(level);
    return gates.stream().mapToInt(gate -> depth(gate, gates, wiring)).max().orElseThrow();
  }

  private static int depth(Part gate, List<Part> gates, Wiring wiring) {
    List<Integer> nets = gate.inputPins().stream().map(wiring::netAt).toList();
    return 1
        + gates.stream()
            .filter(source -> nets.contains(wiring.netAt(source.outputPin().orElseThrow())))
            .mapToInt(source -> depth(source, gates, wiring))
            .max()
            .orElse(0);
  }
}
