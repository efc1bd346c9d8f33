package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import toybench.engine.run.Rewind;
import toybench.engine.sim.Games;
import toybench.engine.sim.Ticks;
import toybench.games.starcatch.rules.Sky;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.game.GameFront;

/**
 * Star Catch has only what {@code docs/adding-a-game.md} asks for, and the studio does the rest.
 */
class AddedGameTest extends EditorTest {
  private static final String ID = "star-catch";

  @Override
  List<GameFront<?>> games() {
    return installed(Shell::installedGames);
  }

  @Test
  void itGetsACardPauseReplaysTheTunerWithRewindAndTheLab() {
    assertThat(Games.installed().all())
        .as("the games of other tests")
        .noneMatch(game -> game.id().equals(ID));
    assertThat(text("#game-" + ID)).isEqualTo("Star Catch");
    click("#game-" + ID);
    awaitGame();
    click("#play");
    hold(0.25, KeyCode.RIGHT, KeyCode.SPACE);
    assertThat(sky().basket()).isCloseTo(Sky.WIDTH / 2 + 3, within(0.25));

    assertThat(text("#chip-hurry .chip-name")).isEqualTo("Hurry");

    itPauses();
    itsReplayVerifies();
    itIsTunedAndRewound();
    itsChangeIsStudiedInTheLab();
  }

  private void itPauses() {
    keys(KeyCode.ESCAPE);
    double height = sky().star().y();
    run(0.2);
    assertThat(sky().star().y()).isEqualTo(height);
    click("#resume");
    run(0.2);
    assertThat(sky().star().y()).isGreaterThan(height);
  }

  private void itsReplayVerifies() {
    run(12);
    assertThat(shows("#watch")).as("the result").isTrue();
    Cli replay =
        installed(() -> Cli.run(folder, "replay", home().lastRun(ID), "--verify", "--json"));
    assertThat(replay.line().path("verified").asBoolean()).isTrue();
    assertThat(replay.line().path("hash").asText()).isEqualTo(session().playback().run().hash());
  }

  private void itIsTunedAndRewound() {
    keys(KeyCode.F1);
    Rewind<?> rewind = session().playback().rewind();
    int end = rewind.length();
    stroke(MouseButton.PRIMARY, FxThread.call(() -> middleOf(find("#tuner-timeline .track"))));
    await(
        "the moment and its trail",
        () -> {
          shell.frame(Ticks.SECONDS);
          return rewind.progress().isEmpty();
        });
    assertThat(rewind.position()).isCloseTo(end / 2, within(20));
    assertThat(shows("#watch")).as("the result").isFalse();

    typeIn("#value-basket-speed", "1");
    keys(KeyCode.ENTER);
    await(
        "the slower basket",
        () -> {
          shell.frame(Ticks.SECONDS);
          return sky().tuning().basket().speed() == 1;
        });
    assertThat(text("#run-badge")).isEqualTo("Tuned, rewound");
  }

  private void itsChangeIsStudiedInTheLab() {
    click("#tuner-lab");
    click("#lab-run");
    await("the result", () -> shows("#lab-verdict"));
    assertThat(text("#lab-verdict")).contains("scores less");
  }

  private Sky sky() {
    return (Sky) session().playback().run().simulation();
  }

  /**
   * Does something with the example's service entries on the class path, as its jar would put them.
   */
  private static <T> T installed(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    URL[] entries = {AddedGameTest.class.getResource("/" + ID + "/")};
    try (URLClassLoader withExample =
        new URLClassLoader(entries, AddedGameTest.class.getClassLoader())) {
      thread.setContextClassLoader(withExample);
      return work.get();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
