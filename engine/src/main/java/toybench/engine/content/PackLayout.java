package toybench.engine.content;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import toybench.engine.document.DocumentType;

/**
 * Decides whose a folder or a document is. Games name their files and folders alike, so where a
 * folder's own name does not say, the formats of its documents do.
 *
 * @param saveFormats the formats of the files that the games keep for their user
 */
public record PackLayout(List<ContentSpec> games, Set<String> saveFormats) {
  /** By this a game's content is known even where the game is not. */
  private static final Pattern CONTENT_FORMAT = Pattern.compile("toybench/([^/]+)/[^/]+");

  /** Enough documents of one folder to tell whose it is. */
  private static final int MOST_ASKED = 50;

  /**
   * Finds a game's folder in a pack; neither needs to exist yet. People also point at the game's
   * folder itself, under any name, so that is taken too.
   */
  public Pack pack(Path root, Content builtIn) {
    ContentSpec game = builtIn.spec();
    Path nested = root.resolve(game.gameId());
    boolean isGameFolder = !Files.exists(nested) && belongsTo(root, game);
    return new Pack(new FolderFiles(isGameFolder ? root : nested, game.gameId()), builtIn);
  }

  /**
   * Each game's part of a folder that may be anything. Where a game keeps its user's files has the
   * game's name too, but is no pack.
   */
  public List<Pack> packs(Path folder) {
    return games.stream()
        .map(game -> pack(folder, game.builtIn()))
        .filter(pack -> formatsIn(pack.folder()).noneMatch(saveFormats::contains))
        .toList();
  }

  /** Whether a format is named like a game's content, though no game here may read it. */
  public static boolean isContentFormat(String format) {
    return CONTENT_FORMAT.matcher(format).matches();
  }

  /** The game whose folder has a name, in capitals or not. */
  public Optional<ContentSpec> gameNamed(String folder) {
    return games.stream().filter(game -> game.gameId().equalsIgnoreCase(folder)).findFirst();
  }

  /** The game whose content has documents of a format. */
  public Optional<ContentSpec> gameReading(String format) {
    return games.stream().filter(game -> game.kindWithFormat(format).isPresent()).findFirst();
  }

  private boolean belongsTo(Path folder, ContentSpec game) {
    Optional<ContentSpec> named =
        gameNamed(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
    if (named.isPresent()) {
      return named.get().gameId().equals(game.gameId());
    }
    if (game.kinds().stream().noneMatch(kind -> Files.exists(folder.resolve(kind.location())))) {
      return false;
    }
    // A stray file of another game is a fault in the folder, and does not make it that game's.
    List<String> votes = formatsOfContent(folder).flatMap(this::ownerOf).toList();
    int ours = Collections.frequency(votes, game.gameId());
    return votes.stream().distinct().allMatch(other -> Collections.frequency(votes, other) <= ours);
  }

  private Stream<String> ownerOf(String format) {
    Matcher parts = CONTENT_FORMAT.matcher(format);
    return gameReading(format)
        .map(ContentSpec::gameId)
        .or(() -> parts.matches() ? Optional.of(parts.group(1)) : Optional.empty())
        .stream();
  }

  private Stream<String> formatsOfContent(Path folder) {
    return games.stream()
        .flatMap(game -> game.kinds().stream())
        .map(ContentKind::location)
        .distinct()
        .map(folder::resolve)
        .flatMap(place ->
            Files.isDirectory(place) ? formatsIn(place) : Stream.of(DocumentType.formatAt(place)));
  }

  private static Stream<String> formatsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> documents =
          files
              .filter(file -> ContentKind.isDocument(file.toString()))
              .sorted()
              .limit(MOST_ASKED)
              .toList();
      return documents.stream().map(DocumentType::formatAt);
    } catch (IOException | UncheckedIOException missingOrUnreadable) {
      return Stream.empty();
    }
  }
}
