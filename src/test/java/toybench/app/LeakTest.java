package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import toybench.engine.document.UserFiles;
import toybench.launcher.session.GameSession;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FirstFrame;
import toybench.ui.fx.FxThread;

/**
 * Leaving a game or an editor frees it. With {@code -Dtoybench.visits=30} it also prints the heap
 * and the threads after each round of visits, which should stay level.
 */
class LeakTest extends WindowTest {
  private static final int ROUNDS = Integer.getInteger("toybench.visits", 1);
  private static final int MOST_COLLECTIONS = 20;

  @Override
  Dimension2D size() {
    return new Dimension2D(820, 460);
  }

  @Override
  boolean keepsContent() {
    return false;
  }

  @Override
  boolean painted() {
    return true;
  }

  @Test
  void nothingThatWasLeftIsKept() {
    Map<String, Consumer<Shell>> places = Places.all(folder);
    for (int round = 1; round <= ROUNDS; round++) {
      Map<String, WeakReference<?>> left = new TreeMap<>();
      places.forEach((name, enter) -> left.put(name, visit(enter)));
      for (int tries = 0; tries < MOST_COLLECTIONS && !left.isEmpty(); tries++) {
        drawFrame();
        System.gc();
        left.values().removeIf(place -> place.refersTo(null));
      }
      assertThat(left.keySet()).as("still held after round %d", round).isEmpty();
      if (ROUNDS > 1) {
        System.out.printf(
            Locale.ROOT,
            "round %d: %.1f MB, %d threads%n",
            round,
            ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                / (double) UserFiles.MEGABYTE,
            ManagementFactory.getThreadMXBean().getThreadCount());
      }
    }
  }

  /** Gives the place's screen, which everything of it holds on to. */
  private WeakReference<?> visit(Consumer<Shell> enter) {
    FxThread.run(() -> enter.accept(shell));
    FxThread.waitWhile(() -> shell.session().filter(GameSession::loading).isPresent());
    FxThread.run(() -> {
      shell.session().ifPresent(GameSession::play);
      shell.frame(0.1);
    });
    drawFrame();
    return FxThread.call(() -> {
      Node screen =
          shell
              .session()
              .<Node>map(GameSession::node)
              .orElseGet(() -> shell.editor().orElseThrow().node());
      shell
          .session()
          .ifPresentOrElse(
              GameSession::leave,
              () -> Places.press(shell, shows("#lab") ? "#lab-leave" : "#close"));
      assertThat(screen.getScene()).isNull();
      return new WeakReference<>(screen);
    });
  }

  private void drawFrame() {
    CompletableFuture<Void> drawn = new CompletableFuture<>();
    FxThread.run(() -> {
      shell.frame(0.1);
      FirstFrame.then(() -> drawn.complete(null));
    });
    drawn.join();
  }
}
