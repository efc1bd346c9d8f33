package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import toybench.editors.circuit.CircuitEditor;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.view.BenchView;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.ui.fx.FxThread;

/** The circuit editor in a real window, with the real mouse and keys. */
class CircuitEditorTest extends EditorTest {
  @Test
  void aHalfAdderIsMadeFromItsTruthTableProvedSavedAndPlayed() {
    begin("logic");
    List.of("#goal-0-1", "#goal-0-3").forEach(this::click);
    typeIn("#expression-1", "a and b");
    keys(KeyCode.ENTER);
    assertThat(editor().bench().plan().bulbs())
        .extracting(Part::goal)
        .containsExactly("0110", "0001");
    assertThat(typed("#expression-0")).isEqualTo("A ^ B");
    List.of("#stock-xor-more", "#stock-and-more").forEach(this::click);

    keys(KeyCode.F6);
    click("#par-set");
    assertThat(editor().bench().plan().level().par().parts()).isEqualTo(2);
    await("the proof of the changed level", () -> shows("#proof-watch"));
    click("#proof-watch");
    awaitGame();
    assertThat(session().playback().watching()).isTrue();
    keys(KeyCode.ESCAPE);

    shortcut(KeyCode.S);
    typeIn("#save-id", "adder");
    click("#save-in-pack");
    Plan saved = editor().bench().plan();
    click("#close");
    click("#game-circuit-puzzle");
    awaitGame();
    click("#levels");
    interact(() -> find("#level-adder").requestFocus());
    click("#level-adder");
    await("the board", () -> shows("#board") && !session().loading());
    assertThat(attempt().level()).isEqualTo(saved.level());
    interact(() -> session().playback().setBot(BotSkill.EXPERT));
    for (int second = 0; second < 20 && attempt().outcome() == Outcome.RUNNING; second++) {
      run(1);
    }
    assertThat(attempt().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void partsArePlacedWiredMovedCopiedAndRunUnsaved() {
    begin("blank");
    click("#switch");
    over(5, 5);
    keys(KeyCode.L);
    over(14, 5);
    over(2, 5, 4, 5);
    over(6, 5, 14, 5);
    keys(KeyCode.V);
    over(14, 5, 15, 7, 16, 9);
    over(5, 5);
    assertThat(
            editor().view().live().now().getValue().on(editor().bench().plan().bulbs().getFirst()))
        .isTrue();
    keys(KeyCode.ESCAPE);
    click("#takeGoals");
    assertThat(typed("#expression-0")).isEqualTo("A");

    typeIn("#expression-0", "a or q");
    keys(KeyCode.ENTER);
    assertThat(text("#goal-remark")).startsWith("Character 6");
    assertThat(this.<TextField>find("#expression-0").getSelectedText()).isEqualTo("q");
    keys(KeyCode.ESCAPE);

    Plan before = editor().bench().plan();
    over(18, 11, 14, 8);
    shortcut(KeyCode.X);
    assertThat(editor().bench().plan().bulbs()).isEmpty();
    shortcut(KeyCode.V);
    assertThat(editor().bench().plan().bulbs()).extracting(Part::goal).containsExactly("01");
    shortcut(KeyCode.Z);
    shortcut(KeyCode.Z);
    assertThat(editor().bench().plan()).isEqualTo(before);

    shortcut(KeyCode.E);
    assertThat(folder.resolve("circuit.svg")).content().contains("<title>My circuit</title>");
    keys(KeyCode.F5);
    awaitGame();
    assertThat(attempt().level()).isEqualTo(before.level());
    keys(KeyCode.ESCAPE);
    assertThat(shows("#bench")).isTrue();
  }

  @Test
  void afterACrashAnUntitledCircuitIsOffered() throws IOException {
    begin("blank");
    shortcut(KeyCode.N);
    click("#template-repair");
    keys(KeyCode.K);
    over(14, 9, 16, 10);
    Plan work = editor().bench().plan();
    assertThat(work.things().walls()).hasSize(1);

    crashAndRecover(work.document());

    assertThat(editor().bench().plan()).isEqualTo(work);
    assertThat(text("#save-state")).isEqualTo("Unsaved");
  }

  private void begin(String template) {
    click("#create-circuit");
    click("#template-" + template);
  }

  private CircuitEditor editor() {
    return (CircuitEditor) shell.editor().orElseThrow();
  }

  private Attempt attempt() {
    return ((Puzzle) session().playback().run().simulation()).attempt();
  }

  /** Presses at the first pair of numbers, and lets go at the last. */
  private void over(int... nodes) {
    BenchView view = editor().view();
    stroke(
        MouseButton.PRIMARY,
        IntStream.range(0, nodes.length / 2)
            .mapToObj(index ->
                FxThread.call(() ->
                    view.localToScreen(
                        view.toLocal(new Vec2(nodes[2 * index], nodes[2 * index + 1])))))
            .toArray(Point2D[]::new));
  }
}
