package toybench.engine.content;

/**
 * A problem that only a game can see, such as two numbers that contradict each other.
 *
 * @param file within the game's content
 * @param fatal whether the game cannot run with it, as opposed to running with a stand-in
 */
public record Flaw(String file, String path, String message, boolean fatal) {
  public static Flaw fatal(String file, String path, String message) {
    return new Flaw(file, path, message, true);
  }

  public static Flaw tolerable(String file, String path, String message) {
    return new Flaw(file, path, message, false);
  }
}
