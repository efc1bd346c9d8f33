package toybench.games.bisonlaunch.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileFault;

/** What must hold in the content, beyond each number's own range. */
public final class ContentCheck {
  /** The level that is strung from all the chunks, which no chunk may be named after. */
  public static final String ENDLESS = "endless";

  private static final String TILES = "tiles";
  private static final List<Character> SYMBOLS =
      Stream.of(Tile.values()).map(Tile::symbol).toList();

  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    content
        .all(ChunkSpec.KIND)
        .forEach((id, chunk) -> {
          String file = ChunkSpec.KIND.file(id);
          if (id.equals(ENDLESS)) {
            String message = "\"endless\" is the whole track; give this chunk another file name";
            flaws.add(Flaw.fatal(file, "", message));
          }
          // One slip in the rows can upset all that follows, so only the first is told of.
          Stream.concat(ofRows(chunk).stream().limit(1), ofTheRest(chunk))
              .forEach(fault -> flaws.add(Flaw.fatal(file, fault.path(), fault.message())));
        });
    return flaws;
  }

  /** All that keeps a chunk from being flown, whatever its file is called. */
  public static List<TileFault> faults(ChunkSpec chunk) {
    return Stream.concat(ofRows(chunk).stream(), ofTheRest(chunk)).toList();
  }

  private static List<TileFault> ofRows(ChunkSpec chunk) {
    return chunk.tiles().isEmpty() || chunk.columns() == 0
        ? List.of(TileFault.badSize(TILES, ChunkSpec.MOST_TILES))
        : TileFault.ofRows(TILES, chunk.tiles(), ChunkSpec.MOST_TILES, SYMBOLS);
  }

  private static Stream<TileFault> ofTheRest(ChunkSpec chunk) {
    return Stream.concat(manyStarts(chunk).stream(), emptyRange(chunk).stream());
  }

  private static Optional<TileFault> manyStarts(ChunkSpec chunk) {
    List<Cell> starts = new Grid(chunk.tiles()).placesOf(Tile.START.symbol());
    if (starts.size() <= 1) {
      return Optional.empty();
    }
    String message =
        "found %d of \"%c\"; a chunk has at most one".formatted(starts.size(), Tile.START.symbol());
    return Optional.of(
        new TileFault("many_starts", TILES, message, List.of(starts.size()), starts.get(1)));
  }

  private static Optional<TileFault> emptyRange(ChunkSpec chunk) {
    Double until = chunk.until();
    if (until == null || until > chunk.from()) {
      return Optional.empty();
    }
    String message = "must be more than \"from\", or the chunk never turns up";
    return Optional.of(
        new TileFault("empty_range", "until", message, List.of(chunk.from(), until), null));
  }
}
