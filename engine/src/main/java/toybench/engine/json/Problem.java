package toybench.engine.json;

/**
 * One thing wrong with a file.
 *
 * @param path where in the JSON, such as {@code round.seconds}; empty for the file as a whole
 */
public record Problem(String file, int line, String path, String message) {
  public static Problem inFile(String file, String message) {
    return new Problem(file, 1, "", message);
  }

  /** For a window: the file's name without its folders, and a place in it only if there is one. */
  public String plain() {
    String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    String place = (line > 1 ? ":" + line : "") + (path.isEmpty() ? "" : ": " + path);
    return name + place + ": " + message;
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + (path.isEmpty() ? "$" : path) + ": " + message;
  }
}
