package toybench.launcher.window;

import java.awt.Desktop;
import java.util.function.Consumer;

/**
 * Receives the {@code toybench:} links that macOS sends to the installed app as events. Linux and
 * Windows pass a link as the first argument instead.
 */
public final class SystemLinks {
  private SystemLinks() {}

  /**
   * Hands each link to the receiver, on a thread that is not JavaFX's. Does nothing outside the
   * installed macOS app.
   *
   * <p>Call it before JavaFX starts: AWT keeps the link that launched the app only if it was first.
   */
  public static void listen(Consumer<String> receiver) {
    boolean installedOnMac =
        System.getProperty("os.name").startsWith("Mac")
            && System.getProperty("jpackage.app-path") != null;
    if (installedOnMac
        && Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.APP_OPEN_URI)) {
      Desktop.getDesktop().setOpenURIHandler(event -> receiver.accept(event.getURI().toString()));
    }
  }
}
