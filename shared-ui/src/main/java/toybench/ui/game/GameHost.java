package toybench.ui.game;

import java.net.URI;
import javafx.scene.Node;
import toybench.engine.sim.RunSetup;
import toybench.ui.input.Controls;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundId;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/** What the shell does for a game's view. */
public interface GameHost {
  /** The game's words, over the shared ones. */
  Words words();

  Mixer mixer();

  Comfort comfort();

  Controls controls();

  Notices notices();

  /** The seed, level and options of the run that is showing. */
  RunSetup setup();

  /** Changes the setup from the title screen. The options are remembered. */
  void choose(RunSetup setup);

  /** The best score on the scoreboard of this setup; 0 if there is none. */
  long best();

  /** Starts a run with the same setup. */
  void play();

  /** Goes to the game's title screen. */
  void home();

  /** Goes back to the launcher. */
  void leave();

  void openSettings();

  boolean hasLastRun();

  void watchLastRun();

  /** Plays the run that has just ended once more, as a replay. */
  void watchAgain();

  /** Loops a track, or the pack's own file for it. */
  void playMusic(SoundId track);

  /** Pauses the game, and opens a page in the system's browser. */
  void openWebPage(URI page);

  /** Gives the focus to a menu that has just appeared, unless a dialog or the tuner has it. */
  void offerFocus(Node menu);
}
