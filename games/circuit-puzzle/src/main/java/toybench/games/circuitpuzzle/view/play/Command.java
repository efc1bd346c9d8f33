package toybench.games.circuitpuzzle.view.play;

/** The buttons that work the cursor. They can be rebound, and settings store these names. */
public enum Command {
  ACT,
  ERASE,
  UNDO,
  REDO,
  PREVIOUS_TOOL,
  NEXT_TOOL
}
