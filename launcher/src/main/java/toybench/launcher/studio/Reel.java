package toybench.launcher.studio;

import javafx.scene.image.Image;

/** A replay playing in a window that nobody sees, to be filmed. Use it on the JavaFX thread. */
public interface Reel extends AutoCloseable {
  /** Whether the game is still preparing its picture. */
  boolean loading();

  /** Plays some ticks, and draws the window as it then is. */
  Image advance(int ticks);

  @Override
  void close();
}
