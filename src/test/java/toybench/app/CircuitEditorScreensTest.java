package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.circuit.CircuitEditor;
import toybench.editors.circuit.CircuitGame;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Refusal;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.logic.Reading;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** The circuit editor's panels have whole, readable text. */
class CircuitEditorScreensTest {
  @TempDir private Path folder;
  private ScreenTour tour;
  private Shell shell;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,1280,720",
    "JAPANESE,1280,720",
    "CHINESE,1280,720",
    "ENGLISH,800,500",
    "JAPANESE,800,500",
    "CHINESE,800,500"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    tour = new ScreenTour(folder, "circuit-editor", language, width, height);
    shell = tour.shell();
    tour.visit(() -> {
      if (width < 1000) {
        tour.fire("#create-circuit");
        tour.look("new");
        tour.fire("#copy-half-adder");
      } else {
        shell.workshop().open(CircuitBench.LEVELS.resolve("half-adder.json"));
      }

      look("level");
      tour.fire("#prove");
    });
    FxThread.waitWhile(() -> !shell.scene().lookup("#par-suggestion").getParent().isVisible());
    tour.visit(this::visitProofAndProperties);
    FxThread.waitWhile(() -> shell.scene().lookup("#problem-0") == null);
    tour.visit(() -> look("problem"));

    assertThat(tour.finish()).isEmpty();
  }

  @Test
  void theSheetEditsTheLevelAndItsParts() {
    open(CircuitBench.LEVELS.resolve("half-adder.json"));
    tour.visit(() -> {
      enter("timeLimit", "45");
      enter("width", "5");
      enter("wire", "");
      assertThat(editor().bench().plan().level())
          .extracting(LevelSpec::timeLimit, LevelSpec::width, LevelSpec::par)
          .containsExactly(45.0, 22, null);
      editor().bench().select(Piece.of(editor().bench().plan().switches().getFirst()));
      enter("label", "Sum");
      assertThat(((TextField) shell.scene().lookup("#expression-1")).getText())
          .isEqualTo("Sum & B");
    });
    tour.finish();
  }

  @Test
  void aFileFullOfFlawsOpensWithItsProblemsListed() throws IOException {
    open(
        Files.writeString(
            folder.resolve("flawed.json"),
            """
            {"format": "toybench/circuit-puzzle/level", "version": 1, "name": {}, "stage": "middle",
             "width": 6, "height": 6,
             "parts": [{"kind": "and", "at": {"x": 0, "y": 0}}, {"kind": "and", "at": {"x": 0, "y": 0}},
                       {"kind": "switch", "at": {"x": 40, "y": 2}, "goal": "?"},
                       {"kind": "bulb", "at": {"x": 4, "y": 4}, "goal": "0x1"}],
             "wires": [{"path": []}, {"path": [{"x": 1, "y": 3}, {"x": 9, "y": 9}]}],
             "faults": [{"kind": "dead", "at": {"x": 3, "y": 3}}],
             "movers": [{"width": 2, "height": 2, "path": [], "speed": 1}]}
            """));
    FxThread.waitWhile(() -> shell.scene().lookup("#problem-0") == null);
    tour.visit(() -> {
      for (int problem = 0; shell.scene().lookup("#problem-" + problem) != null; problem++) {
        tour.fire("#problem-" + problem);
        tour.run(0.1);
      }
      editor().bench().select(editor().bench().plan().things());
      tour.run(0.1);
      tour.fire("#delete");
      assertThat(editor().bench().plan().things()).isEqualTo(Piece.NONE);
    });
    tour.finish();
  }

  @Test
  void everyFindingRefusalHazardAndMistakeHasItsWords() {
    Words words =
        new CircuitGame(new Words(new SimpleObjectProperty<>(Language.ENGLISH)), folder).words();
    Map.of(
            "finding.",
            LevelCheck.Kind.values(),
            "refusal.",
            Refusal.values(),
            "hazard.",
            Hazard.Kind.values(),
            "mistake.",
            Reading.Kind.values())
        .forEach((prefix, kinds) ->
            assertThat(kinds).allMatch(kind -> words.find(prefix + Words.keyOf(kind)).isPresent()));
  }

  private void visitProofAndProperties() {
    look("proof");
    tour.fire("#solution-keep");
    tour.fire("#proof-cancel");
    IntStream.of(0, 1, 2, 3, 0, 3, 1)
        .forEach(row -> {
          editor().view().live().set(row);
          IntStream.range(0, 4).forEach(_ -> editor().view().live().step());
        });
    tour.fire("#pause");
    look("timing");
    TextField expression = (TextField) shell.scene().lookup("#expression-0");
    expression.setText("A & Carry");
    expression.fireEvent(new ActionEvent());
    look("mistake");
    Bench bench = editor().bench();
    bench.select(Piece.of(bench.plan().things().partsOf(PartKind.XOR).getFirst()));
    look("gate");
    bench.delete();
    new CircuitBench(bench.history()).use(Tool.MOVER, 9, 1, 9, 7);
    bench.select(Piece.of(bench.plan().things().movers().getFirst()));
  }

  private void open(Path file) {
    tour = new ScreenTour(folder, "circuit-editor", Language.ENGLISH, 1280, 720);
    shell = tour.shell();
    tour.visit(() -> {
      shell.workshop().open(file);
      tour.run(0.1);
      assertThat(shell.scene().lookup("#problems")).isNotNull();
    });
  }

  private void enter(String property, String text) {
    tour.run(0.1);
    Offscreen.layOut(shell.scene());
    TextField field = (TextField) shell.scene().lookup("#property-" + property);
    field.setText(text);
    field.fireEvent(new ActionEvent());
    tour.run(0.1);
  }

  private void look(String screen) {
    tour.run(0.1);
    tour.look(screen);
  }

  private CircuitEditor editor() {
    return (CircuitEditor) shell.editor().orElseThrow();
  }
}
