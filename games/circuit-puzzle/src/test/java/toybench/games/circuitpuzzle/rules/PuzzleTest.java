package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.at;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.json.JsonSource;
import toybench.engine.run.Run;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Part;

class PuzzleTest {
  private static final String BUSY =
      """
      {"format": "toybench/circuit-puzzle/level", "version": 1, "name": {"en": "Busy"},
       "stage": "challenge", "width": 16, "height": 12,
       "parts": [{"kind": "battery", "at": {"x": 0, "y": 1}},
                 {"kind": "switch", "at": {"x": 5, "y": 1}},
                 {"kind": "switch", "at": {"x": 2, "y": 6}},
                 {"kind": "bulb", "at": {"x": 14, "y": 4}, "goal": "0110"}],
       "wires": [{"path": [{"x": 1, "y": 1}, {"x": 4, "y": 1}]}],
       "stock": [{"kind": "not", "count": 3}, {"kind": "xor", "inputs": 3, "count": 2},
                 {"kind": "resistor", "count": 2}],
       "faults": [{"kind": "break", "at": {"x": 2, "y": 1}}],
       "movers": [{"width": 1, "height": 2, "speed": 6,
                   "path": [{"x": 8, "y": 0}, {"x": 12, "y": 9}]}]}
      """;
  private static final CircuitPuzzle GAME = new CircuitPuzzle();
  private static final Content CONTENT =
      with(GAME.content().builtIn(), "levels/busy.json", BUSY)
          .tuned(Map.of("play.spareRepairs", 20.0));
  private static final double[] WILD = {
    -1, -1e18, 1e300, Integer.MAX_VALUE, Integer.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY
  };

  @Property(tries = 25, seed = "5")
  void anyInputPlaysOnALegalBoardAndReplaysToTheSameHash(@ForAll long seed) {
    Run<Puzzle> run = start(seed % 5 == 0 ? Puzzle.ENDLESS : "busy");
    String untouched = run.hash();
    wander(run, new Random(seed), 250);

    Attempt attempt = run.simulation().attempt();
    Bench left = new Bench(attempt.board().width(), attempt.board().height());
    left.parts.addAll(attempt.board().parts());
    left.wires.addAll(attempt.board().wires());
    assertThat(LevelCheck.fatal(left.level())).isEmpty();
    assertThat(IntStream.range(0, attempt.slots().size()))
        .allMatch(slot -> attempt.left(slot) >= 0);
    assertThat(run.script().play().hash()).isEqualTo(run.hash()).isNotEqualTo(untouched);
  }

  @Property(tries = 10, seed = "6")
  void aCheapCopyPlaysOnAsTheOriginalDoesAndLeavesItAlone(@ForAll long seed) {
    Run<Puzzle> run = start("busy");
    wander(run, new Random(seed), 100);
    String before = run.hash();
    Run<Puzzle> copy = run.copy();
    assertThat(copy.simulation().attempt().happenings())
        .isEqualTo(run.simulation().attempt().happenings());

    wander(copy, new Random(seed + 1), 100);
    assertThat(run.hash()).isEqualTo(before);
    wander(run, new Random(seed + 1), 100);
    assertThat(copy.hash()).isEqualTo(run.hash());
    assertThat(copy.simulation().stats()).isEqualTo(run.simulation().stats());
  }

  @Test
  void newNumbersKeepTheBoardAndAChangedLevelBeginsAgain() {
    Run<Puzzle> run = start("busy");
    run.step(Move.wire(at(1, 1), at(1, 4)).toInput());
    assertThat(run.simulation().attempt().settled().live(at(1, 4))).isTrue();

    run.retune(CONTENT.tuned(Map.of("electrics.onVolts", 6.0)));
    assertThat(run.simulation().attempt().board().wireDrawn()).isEqualTo(3);
    assertThat(run.simulation().attempt().settled().live(at(1, 4))).isFalse();

    run.retune(CONTENT.tuned(Map.of("levels.busy.width", 20.0)));
    assertThat(run.simulation().attempt().board().wireDrawn()).isZero();
    assertThat(run.script().play().hash()).isEqualTo(run.hash());
  }

  @Test
  void aLevelScoresOnlyWhenItIsWon() {
    Content content = with(CONTENT, "levels/busy.json", BUSY.replace("0110", "0000"));
    Run<Puzzle> run = new Run<>(GAME, content, new RunSetup(1, "busy", new TreeMap<>()));
    assertThat(run.simulation().score()).isZero();

    run.playOut(_ -> InputFrame.NONE);
    assertThat(run.simulation().score()).isPositive().isEqualTo(run.simulation().attempt().worth());
  }

  @Test
  void onlyFatalFindingsAreFlawsOfTheContent() {
    assertThat(with(CONTENT, "levels/busy.json", BUSY.replace("0110", "0000")).flaws()).isEmpty();
    assertThat(with(CONTENT, "levels/busy.json", BUSY.replace("0110", "011")).flaws())
        .containsExactly(
            Flaw.fatal(
                "levels/busy.json",
                "parts[3].goal",
                "the goal has 3 characters; allowed: 4 of 0 and 1, one for each setting of the switches"));
  }

  @Test
  void aLevelNamedEndlessAndAnEmptyCourseAreFatal() {
    String game = "{\"format\": \"toybench/circuit-puzzle/game\", \"version\": 1, \"course\": []}";

    assertThat(with(with(CONTENT, "levels/endless.json", BUSY), "game.json", game).flaws())
        .allMatch(Flaw::fatal)
        .extracting(Flaw::file)
        .containsExactly("game.json", "levels/endless.json");
  }

  private static Content with(Content content, String file, String json) {
    return content.withDocument(
        file, JsonSource.parse(file, json.getBytes(StandardCharsets.UTF_8)));
  }

  private static Run<Puzzle> start(String level) {
    return new Run<>(GAME, CONTENT, new RunSetup(1, level, new TreeMap<>()));
  }

  private static void wander(Run<Puzzle> run, Random random, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      Board board = run.simulation().attempt().board();
      int buttons = random.nextInt(4) == 0 ? random.nextInt() : 1 << random.nextInt(10);
      run.step(new InputFrame(Vec2.ZERO, point(board, random), point(board, random), buttons));
    }
  }

  private static Vec2 point(Board board, Random random) {
    Part part = board.parts().get(random.nextInt(board.parts().size()));
    return switch (random.nextInt(7)) {
      case 0 -> new Vec2(WILD[random.nextInt(WILD.length)], WILD[random.nextInt(WILD.length)]);
      case 1 -> new Vec2(random.nextInt(4), 0);
      case 2 -> part.at().point();
      case 3, 4 -> part.pins().get(random.nextInt(part.pins().size())).point();
      default -> new Vec2(random.nextDouble(-1, 17), random.nextDouble(-1, 13));
    };
  }
}
