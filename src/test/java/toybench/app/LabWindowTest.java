package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.engine.csv.Csv;
import toybench.engine.json.Decimals;

/** The Balance lab, under real keys and clicks. */
class LabWindowTest extends EditorTest {
  @Test
  void aTunersChangeIsComparedWatchedExportedAndKept() throws IOException {
    takeToLab("monster-block", "round.seconds", 10);
    typeIn("#lab-runs", "8");
    keys(KeyCode.ENTER);
    click("#lab-run");
    await("the result", () -> shows("#lab-verdict"));
    assertThat(text("#lab-verdict")).contains("shorter runs", "scores less");
    click("#lab-export");
    assertThat(Csv.read(Files.readString(folder.resolve("monster-block-compare.csv"))))
        .hasSize(1 + 2 * 8);

    interact(() -> this.<ButtonBase>find("#lab-run-b-1").fire());
    awaitGame();
    assertThat(session().playback().watching()).isTrue();
    assertThat(round().secondsLeft()).isBetween(9.9, 10.0);
    keys(KeyCode.ESCAPE);
    assertThat(shows("#lab-verdict")).isTrue();

    click("#lab-leave");
    click("#changes-keep");
    assertThat(home().pack().resolve("monster-block/game.json"))
        .content()
        .contains("\"seconds\": 10");
  }

  @Test
  void aLevelThatTheJumpNoLongerWinsIsNamed() {
    takeToLab("lightkeeper", "player.jumpSpeed", 10);
    click("#lab-tab-levels");
    interact(() -> this.<ComboBox<?>>find("#lab-scope").getSelectionModel().selectLast());
    interact(() -> this.<ComboBox<?>>find("#lab-effort").getSelectionModel().selectFirst());
    click("#lab-run");
    await("the result", () -> shows("#lab-verdict"));
    assertThat(text("#lab-verdict")).contains("Amberwood");
  }

  @Test
  void theWindowAnswersDuringAStudyAndCancelEndsItsThreads() {
    takeToLab("odd-arms", "enemies.max", 20);
    typeIn("#lab-runs", "2000");
    keys(KeyCode.ENTER);
    click("#lab-run");
    await("the bots to play", LabWindowTest::botsPlay);
    click("#lab-tab-sweep");
    assertThat(shows("#lab-number")).isTrue();
    assertThat(botsPlay()).isTrue();
    click("#lab-progress-cancel");
    assertThat(shows("#lab-progress")).isFalse();
    await("the bots to stop", () -> !botsPlay());
    assertThat(find("#lab-leave").isFocused()).isFalse();
    click("#lab-tab-compare");
    assertThat(shows("#lab-empty")).isTrue();
  }

  private void takeToLab(String game, String key, double value) {
    click("#game-" + game);
    awaitGame();
    keys(KeyCode.F1);
    interact(() -> this.<TextField>find("#tuner-search").setText(key));
    typeIn("#value-" + key.replace('.', '-'), Decimals.format(value));
    keys(KeyCode.ENTER);
    click("#tuner-lab");
    assertThat(shows("#lab-reset-" + key.replace('.', '-'))).isTrue();
  }

  private static boolean botsPlay() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().matches("balance-lab-\\d+"));
  }
}
