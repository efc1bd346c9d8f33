package toybench.ui.game;

import java.util.OptionalLong;
import toybench.engine.sim.RunSetup;

/** Where an open game is, and the ways on from there. */
public interface GameFlow {
  /** The seed, level and options of the run that is showing. */
  RunSetup setup();

  /** Whether the game was opened at a certain level, so that it should not suggest another. */
  boolean levelGiven();

  /** Changes the setup from the title screen. The options are remembered. */
  void choose(RunSetup setup);

  /** Whether the run that is showing counts for best scores, so far. */
  RunKind kind();

  /** The best score on the scoreboard of this setup; 0 if there is none. */
  long best();

  /** The score of the challenge link that opened this seed, if one did. */
  OptionalLong scoreToBeat();

  /** Starts a run with the same setup. */
  void play();

  /** Goes to the game's title screen. */
  void home();

  /** Goes back to the launcher. */
  void leave();

  boolean hasLastRun();

  void watchLastRun();

  /** Plays the run that has just ended once more, as a replay. */
  void watchAgain();
}
