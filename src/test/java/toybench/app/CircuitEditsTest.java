package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.circuit.CircuitGame;
import toybench.editors.circuit.Starts;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.LiveCircuit;
import toybench.editors.circuit.edit.Moves;
import toybench.editors.circuit.edit.Parts;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Refusal;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.document.Draft;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** What the circuit editor's tools do to a level and to its file. */
class CircuitEditsTest {
  private static final int EDITS = 300;

  /** The fatal problems that an edit may leave for the designer to mend. */
  private static final Set<LevelCheck.Kind> UNFINISHED =
      EnumSet.of(
          LevelCheck.Kind.NO_GOAL,
          LevelCheck.Kind.STRAY_FAULT,
          LevelCheck.Kind.TOO_MANY_FAULTS,
          LevelCheck.Kind.TOO_MANY_MOVERS,
          LevelCheck.Kind.TOO_MANY_SLOTS,
          LevelCheck.Kind.TOO_MANY_PARTS);

  @TempDir private static Path folder;
  private static CircuitGame game;

  @BeforeAll
  static void loadTheGame() {
    game = new CircuitGame(new Words(new SimpleObjectProperty<>(Language.ENGLISH)), folder);
  }

  @ParameterizedTest
  @CsvSource({"blank, 1", "logic, 2", "repair, 3", "full-adder, 4"})
  void randomEditsUndoRedoSaveAndKeepTheBoardSound(String start, long seed) {
    Draft<Plan> draft =
        Starts.TEMPLATES.contains(start)
            ? Draft.fromTemplate(game, Starts.template(start))
            : Draft.open(game, CircuitBench.LEVELS.resolve(start + ".json"));
    Runnable edit =
        new RandomCircuitEdits(
            new CircuitBench(draft.history()), game.tuning().electrics(), new Random(seed));

    int steps =
        new EditingLaws<>(game, folder.resolve("a.json"))
            .check(
                draft,
                EDITS,
                edit,
                plan ->
                    assertThat(game.review(plan))
                        .filteredOn(
                            finding -> finding.fatal() && !UNFINISHED.contains(finding.kind()))
                        .as(draft.history().nextUndo().orElseThrow())
                        .isEmpty());

    assertThat(steps).isGreaterThan(EDITS / 4);
  }

  @Test
  void everyShippedLevelIsSavedByteForByte() throws IOException {
    try (Stream<Path> files = Files.list(CircuitBench.LEVELS)) {
      assertThat(files)
          .hasSizeGreaterThan(20)
          .allSatisfy(file -> {
            Path copy = folder.resolve(file.getFileName());
            Draft.open(game, file).save(copy);
            assertThat(copy).hasSameBinaryContentAs(file);
          });
    }
  }

  @Test
  void theEditCommandNamesWhatIsWrongWithACircuit() throws IOException {
    String text = Files.readString(CircuitBench.LEVELS.resolve("first-light.json"));
    Path file = Files.writeString(folder.resolve("bad.json"), text.replace("battery", "dynamo"));

    Cli.run(folder, "edit", file).refused("parts[0].kind", "dynamo");
  }

  @Test
  void theTemplatesThatHaveBulbsHaveNoProblems() {
    assertThat(game.review(Starts.template("logic"))).isEmpty();
    assertThat(game.review(Starts.template("repair"))).isEmpty();
  }

  @Test
  void goalsKeepTheirMeaningAsSwitchesComeMoveAndGo() {
    CircuitBench hands = CircuitBench.of("logic");
    hands.bench.commit("goal", hands.plan().withGoal(hands.plan().bulbs().getFirst(), "0001"));

    hands.use(Tool.SWITCH, 9, 1);
    assertThat(hands.goals()).containsExactly("00000011", "00110011");
    hands.use(Tool.SELECT, 5, 3, 9, 11);
    assertThat(hands.plan().switches().getFirst().at()).isEqualTo(new Spot(9, 11));
    assertThat(hands.goals()).containsExactly("00000011", "00110011");
    hands.bench.delete();
    assertThat(hands.goals()).containsExactly("0011", "0011");
  }

  @Test
  void aCopiedCircuitGetsItsOwnLabelsAndGoals() {
    CircuitBench hands = CircuitBench.of("repair");
    hands.use(Tool.SELECT, 20.5, 12.5, 20.5, 25.5);
    hands.bench.select(hands.plan().things());
    hands.bench.duplicate();

    assertThat(Parts.names(hands.plan().switches())).containsExactly("A", "B", "C", "D");
    assertThat(hands.goals()).containsExactly("0000111111111111", "0111011101110111");
    hands.bench.duplicate();
    assertThat(hands.bench.refusal().getValue()).contains(Refusal.SWITCHES);
  }

  @Test
  void wiresAndFaultsFollowAGateThatMoves() {
    CircuitBench hands = CircuitBench.of("repair");
    List<Integer> nets = Moves.nets(hands.plan());
    hands.use(Tool.DEAD, 13, 5);
    hands.use(Tool.SELECT, 13, 4, 14, 9);

    assertThat(Moves.nets(hands.plan())).isEqualTo(nets);
    assertThat(hands.plan().things().faults())
        .hasSize(2)
        .contains(new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, new Spot(13, 10)));
    assertThat(game.review(hands.plan())).isEmpty();
  }

  @Test
  void givingTheGatesLeavesTheFeedFixed() {
    CircuitBench hands = CircuitBench.of("repair");
    hands.bench.give(Handover.gatesAndWires(hands.plan()), true);

    assertThat(Board.atStart(hands.plan().level()).wires())
        .isEqualTo(Starts.template("logic").things().wires());
    assertThat(hands.plan().level().slots())
        .containsExactly(new LevelSpec.Stock(PartKind.OR, 2, null, 1));
  }

  @Test
  void anObstaclesHandlesSetItsPathAndSize() {
    CircuitBench hands = CircuitBench.of("blank");
    hands.use(Tool.MOVER, 8, 2, 8, 8);
    hands.use(Tool.MOVER, 8, 5, 12, 5);
    hands.use(Tool.MOVER, 8.5, 2.5, 9.5, 4.5);

    assertThat(hands.plan().things().movers())
        .containsExactly(
            new LevelSpec.Mover(
                2, 3, List.of(new Spot(8, 2), new Spot(12, 5), new Spot(8, 8)), Hand.MOVER_SPEED));
  }

  @Test
  void aRingOfNotGatesOscillatesAndPausesAndSteps() {
    CircuitBench hands = CircuitBench.of("blank");
    Stream.of(5, 10, 15).forEach(x -> hands.use(Tool.NOT, x, 3));
    hands.use(Tool.WIRE, 7, 3, 9, 3);
    hands.use(Tool.WIRE, 12, 3, 14, 3);
    hands.use(Tool.WIRE, 17, 3, 4, 3);
    LiveCircuit live =
        new LiveCircuit(new Circuit(hands.plan().board(), List.of(), game.tuning().electrics()));
    IntStream.range(0, 24).forEach(_ -> live.step());
    live.advance(1);

    assertThat(live.hazards().getValue())
        .extracting(Hazard::kind)
        .containsExactly(Hazard.Kind.OSCILLATION);
    assertThat(live.samples()).hasSize(25);
    for (int step = 1; step < 25; step++) {
      assertThat(live.samples().get(step).get(1)).isNotEqualTo(live.samples().get(step - 1).get(0));
    }
    assertThat(live.samples().subList(18, 25)).extracting(List::getFirst).contains(true, false);
  }
}
