package toybench.games.circuitpuzzle.rules.endless;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Makes the boards of the endless game. The goals are read off a circuit that is really built, and
 * the level keeps that circuit as its designer's solution, so every round can be solved.
 */
public final class Endless {
  private static final double PAR_WIRE_SLACK = 1.1;
  private static final int PAR_SECONDS_A_MOVE = 4;
  private static final int PAR_SECONDS_A_FAULT = 60;

  /** For each of the player's gates and each switch: the table to be read grows with both. */
  private static final int PAR_SECONDS_OF_THOUGHT = 6;

  private Endless() {}

  /** The board of a round, counting from 1. */
  public static LevelSpec level(long seed, int round) {
    long run = new Dice(seed).nextLong();
    Dice dice = new Dice(run + round);
    Difficulty difficulty = Difficulty.of(round);
    // One row of the first goal alternates, so no round repeats the last, without making that too.
    String secondRow = (run + round) % 2 == 0 ? "0" : "1";
    while (true) {
      Optional<Board> built =
          Logic.invent(difficulty, dice)
              .map(logic -> new Floorplan(difficulty, logic))
              .filter(plan -> plan.firstGoal().startsWith(secondRow, 1))
              .flatMap(plan -> Harness.wired(plan.board(dice), plan.links()));
      if (built.isPresent()) {
        Board board = built.get();
        boolean faulty = dice.chance(difficulty.faultChance());
        return level(round, board, faulty ? List.of(fault(board, dice)) : List.of());
      }
    }
  }

  private static LevelSpec level(int round, Board board, List<LevelSpec.Fault> faults) {
    return new LevelSpec(
        words("Round " + round, "ラウンド" + round, "第 " + round + " 轮"),
        hint(board, faults),
        LevelSpec.Stage.MIDDLE,
        board.width(),
        board.height(),
        null,
        par(board, faults.size()),
        board.parts(),
        board.wires(),
        board.walls().isEmpty() ? null : board.walls(),
        null,
        faults.isEmpty() ? null : faults,
        null);
  }

  /** In a fixed gate, or on a wire into it. Every gate matters, so the fault does too. */
  private static LevelSpec.Fault fault(Board board, Dice dice) {
    Part gate = pick(fixedGates(board), dice);
    Spot pin = pick(gate.inputPins(), dice);
    Layout layout = new Layout(board);
    List<Spot> plainWire =
        board.wires().stream()
            .filter(wire -> wire.path().getLast().equals(pin))
            .flatMap(wire -> wire.spots().stream())
            .filter(spot -> layout.arms(spot) == 2 && !layout.pin(spot))
            .toList();
    LevelSpec.FaultKind kind = pick(List.of(LevelSpec.FaultKind.values()), dice);
    return kind == LevelSpec.FaultKind.DEAD || plainWire.isEmpty()
        ? new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, gate.at())
        : new LevelSpec.Fault(kind, pick(plainWire, dice));
  }

  private static <T> T pick(List<T> choices, Dice dice) {
    return choices.get(dice.below(choices.size()));
  }

  private static List<Part> fixedGates(Board board) {
    return board.parts().stream().filter(part -> part.fixed() && part.kind().isGate()).toList();
  }

  private static LevelSpec.Par par(Board board, int faults) {
    int gates = board.partsPlaced();
    int moves = gates + (int) board.wires().stream().filter(wire -> !wire.fixed()).count();
    int thought = PAR_SECONDS_OF_THOUGHT * gates * board.partsOf(PartKind.SWITCH).size();
    return new LevelSpec.Par(
        gates,
        (int) Math.ceil(PAR_WIRE_SLACK * board.wireDrawn()),
        PAR_SECONDS_A_MOVE * moves + thought + PAR_SECONDS_A_FAULT * faults);
  }

  private static SortedMap<String, String> hint(Board board, List<LevelSpec.Fault> faults) {
    if (!faults.isEmpty()) {
      return words(
          "What is already built hides a fault. Find it with the meter, and then finish the circuit.",
          "組んである部分に、故障が一つある。テスターで見つけてから、回路を完成させよう。",
          "已搭好的部分藏着一处故障。先用万用表找到它，再完成电路。");
    }
    return fixedGates(board).isEmpty()
        ? words(
            "Make the bulbs match the table, with the gates in your stock.",
            "手持ちのゲートで、電球を表のとおりにつけよう。",
            "用库存里的门，让灯泡按表格亮灭。")
        : words(
            "The circuit is begun. Build on its gates’ outputs, and on the switches.",
            "回路は途中までできている。ゲートの出力とスイッチを使って、続きを組もう。",
            "电路已经搭了一部分。利用各个门的输出和开关，把它完成。");
  }

  private static SortedMap<String, String> words(String english, String japanese, String chinese) {
    return new TreeMap<>(Map.of("en", english, "ja", japanese, "zh", chinese));
  }
}
