package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.play.Command;
import toybench.launcher.store.Home;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Device;
import toybench.ui.text.Language;

/** What becomes of Circuit Puzzle's board in hand. */
class CircuitSavingTest {
  @TempDir private Path folder;
  private ScreenTour tour;

  @Test
  void aBotsRunAndATunedOneLeaveTheBoardInHandAlone() throws IOException {
    sitting("first-light", this::drawAStub);
    String saved = Files.readString(file("boards/first-light.json"));
    sitting(
        "first-light",
        () -> {
          tour.session().playback().setBot(BotSkill.EXPERT);
          tour.session().play();
          tour.run(5);
          assertThat(puzzle().outcome()).isEqualTo(Outcome.WON);
          tour.session().playback().setBot(null);
          tour.session().play();
          Run<?> run = tour.session().playback().run();
          run.retune(run.content().tuned(Map.of("score.wire", 1.0)));
          tour.shell().frame(0);
          drawAStub();
        });
    assertThat(file("boards/first-light.json")).hasContent(saved);
    assertThat(Files.readString(file("progress.json"))).doesNotContain("stars");
  }

  @Test
  void theEndlessGameGoesOnFromItsBoard() {
    sitting(Puzzle.ENDLESS, this::drawAStub);
    sitting(Puzzle.ENDLESS, () -> assertThat(puzzle().attempt().board().wireDrawn()).isPositive());
  }

  @Test
  void aChangedLevelStartsAfreshWithANotice() {
    writeLevel(8);
    sitting("mine", this::drawAStub);
    writeLevel(9);
    sitting(
        "mine",
        () -> {
          assertThat(notice()).contains("has changed");
          assertThat(puzzle().attempt().canUndo()).isFalse();
        });
  }

  @Test
  void aDamagedFileGivesWayToItsLastGoodCopyWithANotice() throws IOException {
    sitting("first-light", this::drawAStub);
    Files.writeString(file("boards/first-light.json"), "{\"format\": ");
    sitting(
        "first-light",
        () -> assertThat(puzzle().attempt().canUndo()).isTrue(),
        () -> assertThat(notice()).contains("set aside"));
  }

  /** Starts the app, resumes a level, takes some steps and quits. */
  private void sitting(String level, Runnable... steps) {
    tour = new ScreenTour(folder, "circuit", Language.ENGLISH, 640, 400);
    tour.visit(() -> {
      tour.fire("#game-circuit-puzzle");
      tour.session().choose(tour.session().setup().withLevel(level));
      tour.session().resume();
    });
    Stream.of(steps).forEach(tour::visit);
    tour.finish();
  }

  private void drawAStub() {
    for (Enum<?> action : List.of(Command.ACT, CommonAction.UP, Command.ACT)) {
      tour.session().press(Device.KEYBOARD, this, action);
      tour.session().controls().release(this);
      tour.shell().frame(3 * Ticks.SECONDS);
    }
    assertThat(puzzle().attempt().canUndo()).isTrue();
  }

  private void writeLevel(int bulbColumn) {
    String json =
        """
        {"format": "toybench/circuit-puzzle/level", "version": 1, "name": {"en": "Mine"},
         "stage": "middle", "width": 12, "height": 7,
         "parts": [{"kind": "battery", "at": {"x": 2, "y": 3}},
                   {"kind": "bulb", "at": {"x": %d, "y": 3}, "goal": "1"}]}
        """
            .formatted(bulbColumn);
    UserFiles.save(
        new Home(folder).pack().resolve("circuit-puzzle/levels/mine.json"),
        json.getBytes(StandardCharsets.UTF_8));
  }

  private String notice() {
    return ((Label) tour.shell().scene().lookup(".notice")).getText();
  }

  private Path file(String name) {
    return new Home(folder).gameData("circuit-puzzle").resolve(name);
  }

  private Puzzle puzzle() {
    return (Puzzle) tour.session().playback().run().simulation();
  }
}
