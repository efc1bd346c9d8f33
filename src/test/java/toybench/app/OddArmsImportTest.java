package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.ui.game.RunKind;

class OddArmsImportTest extends OddArmsWindowTest {
  /** A rigged model that is none of this game's. */
  private static final Path MONSTER =
      Path.of(
          System.getProperty("toybench.root"),
          "games/monster-block/src/main/resources/toybench/games/monsterblock/content/models/bongo-animated.glb");

  @Test
  void anImportReplacesOnlyTheLookSurvivesARestartAndCanBeUndone() throws IOException {
    fileToOpen = Files.copy(MONSTER, folder.resolve("my <hero> 1.glb"));
    openOddArms();
    int stock = trianglesOnStage();
    click("#import-glb");
    click("#import-turn");
    useImport();
    int imported = trianglesOnStage();
    assertThat(imported).isGreaterThan(stock);

    Files.delete(fileToOpen);
    assertThat(Cli.run(folder, "check", home().gameData("odd-arms")).exit()).isZero();
    restartApp();
    openOddArms();
    assertThat(trianglesOnStage()).isEqualTo(imported);
    assertThat(fight().hero().hp()).isEqualTo(100);
    assertThat(session().kind()).isEqualTo(RunKind.RANKED);

    click("#import-undo-hero-cat");
    await(
        "the original",
        () -> {
          shell.frame(0);
          return !shows("#import-undo-hero-cat");
        });
    assertThat(trianglesOnStage()).isEqualTo(stock);
  }

  @Test
  void aWeaponIsImportedFromThePauseDialogWithTheRunUnchanged() {
    fileToOpen = MONSTER;
    openOddArms();
    startFight();
    run(3);
    tap(KeyCode.ESCAPE);
    String hash = session().playback().run().hash();
    int stock = trianglesOnStage();
    click("#import-glb");
    await("the preview", () -> shows("#import-target-weapon-sardine"));
    click("#import-target-weapon-toaster");
    useImport();
    assertThat(shows("#pause-dialog #import-undo-weapon-toaster")).isTrue();
    assertThat(trianglesOnStage()).isNotEqualTo(stock);
    assertThat(session().playback().run().hash()).isEqualTo(hash);
  }

  @Test
  void eachBadFileIsRefusedWithItsCauseAndTheOldModelStays() throws IOException {
    byte[] whole = Files.readAllBytes(MONSTER);
    Map<String, byte[]> causes =
        Map.of(
            "empty", new byte[0],
            "cut off", Arrays.copyOf(whole, whole.length / 2),
            "FBX", Arrays.copyOf("Kaydara FBX Binary  \0".getBytes(StandardCharsets.US_ASCII), 200),
            "Export a smaller one", Arrays.copyOf(whole, 16 << 20));
    openOddArms();
    int stock = trianglesOnStage();
    for (Map.Entry<String, byte[]> bad : causes.entrySet()) {
      fileToOpen = Files.write(folder.resolve("toy.glb"), bad.getValue());
      click("#import-glb");
      await("the refusal", () -> shows("#import-refusal"));
      assertThat(text("#import-refusal")).contains("toy.glb", bad.getKey());
      tap(KeyCode.ESCAPE);
      assertThat(trianglesOnStage()).isEqualTo(stock);
    }
    assertThat(home().gameData("odd-arms")).doesNotExist();
  }

  private void useImport() {
    click("#import-use");
    await("the dialog to close", () -> !shows("#import-dialog"));
    run(0);
  }
}
