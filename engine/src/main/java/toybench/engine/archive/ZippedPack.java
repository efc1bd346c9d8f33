package toybench.engine.archive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.archive.ZipRefusal.Reason;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.json.Problem;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;

/** A pack in a zip, read into memory and sorted by game. */
public final class ZippedPack {
  private final Path zip;
  private final Games games;
  private final Sorting sorted;

  ZippedPack(Path zip, Games games, List<ZipFiles.Entry> entries) {
    this.zip = zip;
    this.games = games;
    sorted = new Sorting(games.layout(), zip.toString(), entries);
  }

  /**
   * Reads a zip.
   *
   * @throws toybench.engine.BadInputException if it cannot be read, or is plainly no pack
   */
  public static ZippedPack read(Path zip, Games games) {
    ZippedPack pack = new ZippedPack(zip, games, ZipFiles.read(zip));
    if (pack.games().isEmpty() && pack.sorted.problems.isEmpty()) {
      throw new ZipRefusal(zip, Reason.NO_CONTENT);
    }
    return pack;
  }

  /** One game's part, to play as it is. It loads with the faults of the zip as a whole. */
  public Pack pack(Content builtIn) {
    return Pack.unzipped(zip, files(builtIn.spec().gameId()), sorted.problems, builtIn);
  }

  /** Everything that is wrong with it, for any game. */
  public List<Problem> problems() {
    List<Problem> problems = new ArrayList<>(sorted.problems);
    games().forEach(game -> problems.addAll(pack(game.content().builtIn()).load().problems()));
    return problems.stream().distinct().toList();
  }

  Path file() {
    return zip;
  }

  /** The games that it has files for. */
  List<Game<?>> games() {
    return games.all().stream().filter(game -> !files(game.id()).isEmpty()).toList();
  }

  SortedMap<String, byte[]> files(String gameId) {
    return Collections.unmodifiableSortedMap(sorted.games.getOrDefault(gameId, new TreeMap<>()));
  }

  /** The files that have no place in any game's folder, each with the cause. */
  List<Problem> unplaced() {
    return sorted.problems;
  }

  /** The files outside every game's folder that are nobody's, such as a README. */
  List<String> strays() {
    return sorted.strays;
  }
}
