package toybench.ui.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;

/** Where an open game is, and the ways on from there. */
public interface GameFlow {
  /** The seed, level and options of the run that is showing. */
  RunSetup setup();

  /** Whether the game was opened at a certain level, so that it should not suggest another. */
  boolean levelGiven();

  /** The seed that the game was opened on, by a command or a challenge link, if it was. */
  default OptionalLong givenSeed() {
    return OptionalLong.empty();
  }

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

  /** As {@link #play}, but goes on from the view's {@link GameView#savedInputs}, if it has any. */
  default void resume() {
    play();
  }

  /**
   * The input of each tick so far, for a view that saves unfinished runs. It is empty for a run
   * that must leave no trace: one that is not ranked, or is only played for a picture.
   */
  default Optional<List<InputFrame>> inputsToSave() {
    return Optional.empty();
  }

  /** Goes to the game's title screen. */
  void home();

  /** Goes back to the launcher. */
  void leave();

  boolean hasLastRun();

  void watchLastRun();

  /** Plays the run that has just ended once more, as a replay. */
  void watchAgain();
}
