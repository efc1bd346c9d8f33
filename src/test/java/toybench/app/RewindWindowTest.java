package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.run.Rewind;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Journey;
import toybench.launcher.session.Opening;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;

/** The tuner's timeline and trail, with the real mouse and keys. */
class RewindWindowTest extends WindowTest {
  private static final String JUMP = "#slider-player-jumpSpeed";

  @Override
  Dimension2D size() {
    return new Dimension2D(1100, 700);
  }

  @Test
  void pausedBeforeAJumpTheTrailBendsAsTheJumpSliderMoves() {
    openLightkeeper();
    run(1);
    hold(0.5, KeyCode.RIGHT, KeyCode.SPACE);
    run(0.5);
    tap(KeyCode.F1);
    tap(KeyCode.F2);
    click("#tuner-search");
    write("player.jumpS");
    scrubTo(0.4);
    assertThat(rewind().position()).isLessThan(Ticks.PER_SECOND);
    Bounds before = boundsOf("#predicted-trail");
    assertThat(before.getHeight()).as("the jump's arc").isGreaterThan(50);

    List<Double> tops = new ArrayList<>(List.of(before.getMinY()));
    Slider slider = find(JUMP);
    Point2D thumb = middleOf(JUMP + " .thumb");
    moveTo(thumb, Motion.DIRECT).press(MouseButton.PRIMARY);
    for (int move = 1; move <= 3; move++) {
      double value = slider.getValue();
      moveTo(thumb.add(8 * move, 0), Motion.DIRECT);
      await("the slider to move", () -> slider.getValue() > value);
      settle();
      tops.add(boundsOf("#predicted-trail").getMinY());
    }
    delivered(1, () -> release(MouseButton.PRIMARY));
    assertThat(tops).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(boundsOf("#recorded-trail").getMinY())
        .as("the jump as it was")
        .isCloseTo(before.getMinY(), within(4.0));
    assertThat(text("#run-badge")).isEqualTo("Tuned, rewound");
  }

  @Test
  void aTesterScrubsBackFromTheResultAndTakesOverButWinsNothingTwice() throws IOException {
    TinyStory story = new TinyStory(home());
    story.walk("walk", "forest");
    click("#game-lightkeeper");
    awaitGame();
    click("#levels");
    click("#level-walk");
    awaitGame();
    run(2);
    hold(3, KeyCode.RIGHT);
    assertThat(shows("#result-screen")).isTrue();
    long best = session().best();
    int end = rewind().length();
    Files.delete(story.save());

    tap(KeyCode.F1);
    Bounds search = boundsOf("#tuner-search");
    assertThat(find("#tuner-follow").isDisabled()).isTrue();
    scrubTo(0.25);
    assertThat(boundsOf("#tuner-search")).as("the rows stay where they are").isEqualTo(search);
    assertThat(shows("#result-screen")).isFalse();
    assertThat(journey().tick()).isCloseTo(end / 4, within(10));
    assertThat(text("#run-badge")).isEqualTo("Rewound");
    int tick = journey().tick();
    tap(KeyCode.F3);
    settle();
    click("#tuner-step-back");
    settle();
    assertThat(journey().tick()).isEqualTo(tick + Ticks.PER_SECOND - 1);

    scrubTo(0.1);
    click("#tuner-take-over");
    hold(3, KeyCode.RIGHT);
    assertThat(shows("#result-screen")).isTrue();
    assertThat(rewind().length()).as("a quicker win").isLessThan(end - Ticks.PER_SECOND);
    assertThat(session().best()).isEqualTo(best);
    assertThat(story.save()).doesNotExist();
    assertThat(Cli.run(folder, "replay", home().lastRun("lightkeeper"), "--verify").exit())
        .isZero();
  }

  private void openLightkeeper() {
    Pack pack = Pack.in(home().pack(), new Lightkeeper().content().builtIn());
    LiveContent content = new LiveContent(pack, pack.builtIn(), Map.of());
    interact(() ->
        shell.open("lightkeeper", new Opening(content, null, null, Map.of(), true, null, null)));
    awaitGame();
  }

  private Rewind<?> rewind() {
    return session().playback().rewind();
  }

  private Journey journey() {
    return (Journey) session().playback().run().simulation();
  }

  /** Clicks some share of the way along the timeline. */
  private void scrubTo(double share) {
    Bounds track = boundsOf("#tuner-timeline .track");
    Point2D at = new Point2D(track.getMinX() + share * track.getWidth(), track.getCenterY());
    delivered(1, () -> clickOn(at, Motion.DIRECT));
    settle();
  }

  /** Gives frames to the replaying until it is done. */
  private void settle() {
    await(
        "the moment and its trail",
        () -> {
          shell.frame(Ticks.SECONDS);
          return rewind().progress().isEmpty();
        });
  }

  private Point2D middleOf(String query) {
    Bounds bounds = boundsOf(query);
    return new Point2D(bounds.getCenterX(), bounds.getCenterY());
  }

  private Bounds boundsOf(String query) {
    return FxThread.call(() -> {
      Offscreen.layOut(shell.scene());
      Node node = shell.scene().lookup(query);
      return node.localToScreen(node.getLayoutBounds());
    });
  }
}
