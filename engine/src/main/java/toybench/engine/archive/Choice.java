package toybench.engine.archive;

/**
 * What becomes of a file from a zip where the user, or the game itself, has another of its name.
 */
public enum Choice {
  /** The zip's file is added under a new name. */
  KEEP_BOTH,
  /** The zip's file is not added. */
  KEEP_MINE,
  /** The zip's file takes the place. A file of the user's is kept as a backup. */
  REPLACE
}
