package toybench.launcher.store;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** The folder of the user's data, and where each thing is in it. */
public record Home(Path folder) {
  /** {@code TOYBENCH_HOME} if it is set, and otherwise the platform's usual folder. */
  public static Home locate() {
    String chosen = System.getenv("TOYBENCH_HOME");
    boolean isSet = chosen != null && !chosen.isBlank();
    return new Home(Path.of(isSet ? chosen : ProjectDirectories.from("", "", "Toybench").dataDir));
  }

  public Path settings() {
    return folder.resolve("settings.json");
  }

  public Path bests() {
    return folder.resolve("bests.json");
  }

  /** The user's own pack, which is in force when no other is named. */
  public Path pack() {
    return folder.resolve("pack");
  }

  public Path presets(String gameId) {
    return folder.resolve("presets").resolve(gameId + ".json");
  }

  /** The files that a game keeps for itself. */
  public Path gameData(String gameId) {
    return folder.resolve("games").resolve(gameId);
  }

  public Path lastRun(String gameId) {
    return folder.resolve("replays").resolve(gameId + "-last.json");
  }

  /**
   * The run in which a game last threw; apart from the last run, so the next does not replace it.
   */
  public Path failedRun(String gameId) {
    return folder.resolve("replays").resolve(gameId + "-failed.json");
  }

  /** Where scorecards and videos are saved. */
  public Path exports() {
    return folder.resolve("exports");
  }

  /** Copies of the editors' unsaved work. */
  public Path recovery() {
    return folder.resolve("recovery");
  }

  public Path recentFiles() {
    return folder.resolve("recent.json");
  }

  public Path usageLog() {
    return folder.resolve("usage.jsonl");
  }

  public Path errorLog() {
    return folder.resolve("last-error.txt");
  }
}
