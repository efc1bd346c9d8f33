package toybench.launcher.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Flaw;
import toybench.engine.document.DocumentType;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.run.Replay;
import toybench.engine.sim.Game;

/**
 * A level that {@code --level} names by its file.
 *
 * @param id the file's name, less {@code .json}
 * @param name the name that it goes by in a pack
 * @param content the game's, with the level laid over it
 */
record LevelFile(Path path, String id, String name, Content content) {
  /** Whether a level is given as a file. An id wins over a file of the same name. */
  static boolean isMeant(String level, List<String> ids) {
    return !ids.contains(level)
        && (ContentKind.isDocument(level) || Files.isRegularFile(Path.of(level)));
  }

  /**
   * Reads a level into a game's content.
   *
   * @throws BadInputException if it is not a level that the game can play
   */
  static LevelFile read(Path file, Game<?> game, Content below) {
    JsonSource source = Replay.source(file);
    String format = DocumentType.formatOf(source);
    String id = ContentKind.idFor(String.valueOf(file.getFileName()));
    String name =
        game.content()
            .kindWithFormat(format)
            .filter(ContentKind::isFolder)
            .orElseThrow(() -> notALevel(source, game))
            .file(id);
    Content content = below.withDocument(name, source);
    Optional<Flaw> flaw = content.fatalFlaw();
    if (flaw.isPresent()) {
      throw new InvalidDocumentException(source.problem(flaw.get().path(), flaw.get().message()));
    }
    if (!game.levels(content).contains(id)) {
      throw notALevel(source, game);
    }
    return new LevelFile(file, id, name, content);
  }

  private static InvalidDocumentException notALevel(JsonSource source, Game<?> game) {
    return new InvalidDocumentException(
        source.problem("format", "this is not a level of " + game.id()));
  }
}
