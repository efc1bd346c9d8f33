package toybench.ui.game;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.scene.Node;
import toybench.ui.hud.ActionState;
import toybench.ui.input.Controls;
import toybench.ui.input.Rumble;
import toybench.ui.sound.SoundHost;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/** What the shell does for a game's view. Its rumble is felt only by a player on a gamepad. */
public interface GameHost extends Rumble, SoundHost {
  /** The game's words, over the shared ones. */
  Words words();

  Comfort comfort();

  Controls controls();

  /** Where to say how one of the game's buttons stands. */
  ActionState action(Enum<?> button);

  /** Whether the stick and the buttons are on screen in play, in the bottom corners. */
  boolean touchControlsShown();

  Notices notices();

  GameFlow flow();

  Sharing sharing();

  /** Notes a usage event, named after the record and with its components as properties. */
  void note(Record event);

  void openSettings();

  /** Pauses the game, and opens a page in the system's browser. */
  void openWebPage(URI page);

  /** The shell's dialogs. A running game stands still while one is open. */
  Dialogs dialogs();

  /** Pauses a running game; does nothing otherwise. */
  void pause();

  /** Where the game may keep files of its own for its user. It may not exist yet. */
  Path dataFolder();

  /**
   * Asks the user for a file; empty if they cancel.
   *
   * @param extension without its dot
   */
  Optional<Path> chooseFileToOpen(String description, String extension);

  /**
   * Saves a file in the user's exports folder, under a name that is free, and says where.
   *
   * @param extension without its dot
   */
  default void export(String name, String extension, byte[] bytes) {}

  /** The app's language, for a game that has a switch of its own. */
  Property<Language> language();

  /** Whether the app is silent, for a game that has a switch of its own. */
  BooleanProperty muted();

  /** Gives the focus to a menu that has just appeared, unless a dialog or the tuner has it. */
  void offerFocus(Node menu);

  /** Fills the screen with the window, or stops doing so, for a game that has a button for it. */
  default void toggleFullScreen() {}
}
