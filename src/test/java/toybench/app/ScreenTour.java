package toybench.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.control.ButtonBase;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.GameSession;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.studio.Outside;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Offscreen;
import toybench.ui.image.Png;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Language;

/**
 * Walks a hidden shell through its screens, and finds text that is cut short, too small, off the
 * window or under other text. With {@code -Dtoybench.pictures=DIR} it also saves what it saw. Its
 * steps belong on the JavaFX thread, inside {@link #visit}.
 */
final class ScreenTour {
  private static final String PICTURES = System.getProperty("toybench.pictures");

  private final List<String> faults = new ArrayList<>();
  private final Shell shell;
  private final String prefix;
  private int ticksUntilLayout;
  private int ticksLeft;

  ScreenTour(Path home, String name, Language language, int width, int height) {
    this(home, name, language, width, height, Mixer.silent());
  }

  ScreenTour(Path home, String name, Language language, int width, int height, Mixer mixer) {
    prefix = name + "-" + language + "-" + width + "-";
    Toolkit.start();
    Shipped.keep();
    Outside outside = new Outside(mixer, null, (_, _) -> {}, true);
    shell =
        FxThread.call(() ->
            new Shell(
                new Home(home), Shell.installedGames(), outside, new Dimension2D(width, height)));
    FxThread.run(() -> {
      shell.studio().preferences().language().set(language);
      // A tour's long frames are no sign of a slow machine.
      shell.studio().preferences().graphics().set(Settings.Graphics.HIGH);
    });
  }

  Shell shell() {
    return shell;
  }

  GameSession<?> session() {
    return shell.session().orElseThrow();
  }

  /** Takes some steps, once any open game has loaded. */
  void visit(Runnable steps) {
    FxThread.waitWhile(() -> shell.session().filter(GameSession::loading).isPresent());
    FxThread.run(steps);
  }

  /** Closes the shell, and returns the faults found. */
  List<String> finish() {
    FxThread.run(shell::close);
    return faults;
  }

  void fire(String query) {
    Offscreen.layOut(shell.scene());
    ((ButtonBase) shell.scene().lookup(query)).fire();
  }

  void run(double seconds) {
    ticksUntilLayout = 0;
    ticksLeft = Ticks.of(seconds);
    Frames.split(Ticks.of(seconds), this::frame);
  }

  void look(String screen) {
    Offscreen.layOut(shell.scene());
    new TextFaults(shell.scene()).find().forEach(fault -> faults.add(screen + ": " + fault));
    if (PICTURES != null) {
      UserFiles.save(
          Path.of(PICTURES, prefix + screen + ".png"), Png.encode(shell.scene().snapshot(null)));
    }
  }

  private void frame(int ticks) {
    if (ticksUntilLayout <= 0) {
      Offscreen.layOut(shell.scene());
      // Only what comes just before a look must follow the layout closely.
      ticksUntilLayout = Math.max(Ticks.PER_SECOND, ticksLeft / 2);
    }
    ticksLeft -= ticks;
    ticksUntilLayout -= ticks;
    shell.frame(ticks * Ticks.SECONDS);
  }
}
