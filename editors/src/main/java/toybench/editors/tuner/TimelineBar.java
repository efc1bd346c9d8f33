package toybench.editors.tuner;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.engine.run.Playback;
import toybench.engine.run.Rewind;
import toybench.engine.sim.Ticks;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The run's timeline to scrub along, and the two ways on from a moment that has a future. */
final class TimelineBar {
  private static final int TICKS_A_MINUTE = 60 * Ticks.PER_SECOND;

  private final Playback<?> playback;
  private final Runnable focusGame;
  private final TimelineTrack track;
  private final List<Button> backButtons;
  private final Label time = Widgets.label("strong");
  private final Label length = Widgets.label("soft", "timeline-length");
  private final ToggleButton follow;
  private final HBox waysOn;
  private final VBox node;

  TimelineBar(TunerTarget target, Words words) {
    playback = target.playback();
    focusGame = target.focusGame();
    track = new TimelineTrack(words.text("tuner.timeline"), playback::seek);
    Button second =
        Widgets.iconButton(
            "tuner-second-back",
            Icon.REWIND,
            words.text("tuner.secondBack"),
            () -> back(Ticks.PER_SECOND));
    Button tick =
        Widgets.iconButton(
            "tuner-step-back", Icon.STEP_BACK, words.text("tuner.stepBack"), () -> back(1));
    backButtons = List.of(second, tick);
    time.setId("tuner-time");
    follow = Widgets.toggle("tuner-follow", words.text("tuner.follow"));
    follow.setOnAction(_ -> toggleFollowing());
    Button takeOver =
        Widgets.button("tuner-take-over", words.text("tuner.takeOver"), this::takeOver);
    waysOn = Widgets.row("transport-row", Widgets.growing(follow), Widgets.growing(takeOver));
    node =
        Widgets.column(
            "timeline",
            Widgets.row(
                "transport-row",
                second,
                tick,
                Widgets.growing(track),
                Widgets.column("timeline-clock", time, length)),
            waysOn);
    frame();
  }

  Node node() {
    return node;
  }

  void frame() {
    Rewind<?> rewind = playback.rewind();
    track.show(rewind);
    backButtons.forEach(button -> button.setDisable(rewind.position() == 0));
    time.setText(clock(rewind.position(), playback.frozen()));
    OptionalDouble progress = rewind.progress();
    Widgets.mark(node, "working", progress.isPresent());
    length.setText(
        progress.isPresent()
            ? (int) (100 * progress.getAsDouble()) + "%"
            : "/ " + clock(rewind.length(), false));
    follow.setSelected(playback.following());
    // Hiding them would move the rows below from under the pointer when a recording runs out.
    waysOn.setDisable(!rewind.hasFuture());
  }

  /** F2 and F3 go back and on by a second, or with Shift by a tick. F4 pauses and takes over. */
  boolean press(KeyEvent key, boolean repeat) {
    if (key.isAltDown() || key.isShortcutDown()) {
      return false;
    }
    int ticks = key.isShiftDown() ? 1 : Ticks.PER_SECOND;
    switch (key.getCode()) {
      case F2 -> back(ticks);
      case F3 -> back(-ticks);
      case F4 -> {
        if (!repeat) {
          pauseOrTakeOver();
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void pauseOrTakeOver() {
    if (playback.frozen()) {
      takeOver();
    } else {
      playback.setFrozen(true);
    }
  }

  private void takeOver() {
    playback.takeOver();
    focusGame.run();
  }

  private void back(int ticks) {
    playback.seek(playback.rewind().position() - ticks);
  }

  private void toggleFollowing() {
    if (playback.following()) {
      playback.setFrozen(true);
    } else {
      playback.follow();
    }
  }

  /** Hundredths tell one tick from the next, but would only be a blur in play. */
  private static String clock(int ticks, boolean hundredths) {
    int rest = ticks % TICKS_A_MINUTE;
    return hundredths
        ? String.format(Locale.ROOT, "%d:%05.2f", ticks / TICKS_A_MINUTE, Ticks.toSeconds(rest))
        : String.format(Locale.ROOT, "%d:%02d", ticks / TICKS_A_MINUTE, rest / Ticks.PER_SECOND);
  }
}
