package toybench.engine.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.JsonSource;

/**
 * What keeps a document of tiles from being played, for the command line and the editor alike.
 *
 * @param key as a {@link Finding}'s
 * @param path to the value in the file
 * @param message for whoever edits that file
 * @param details what the editor's own words for it name
 * @param spot where it is, unless it is about the document as a whole
 */
public record TileFault(
    String key, String path, String message, List<Object> details, @Nullable Cell spot) {

  /**
   * The faults of a layer's size, its rows' lengths and their characters.
   *
   * @param layer its JSON key
   * @param symbols the characters that it may hold
   */
  public static List<TileFault> ofRows(
      String layer, List<String> rows, int longestSide, List<Character> symbols) {
    if (rows.isEmpty() || Math.max(rows.size(), rows.getFirst().length()) > longestSide) {
      return List.of(badSize(layer, longestSide));
    }
    List<TileFault> faults = new ArrayList<>();
    int width = rows.getFirst().length();
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      String path = JsonSource.item(layer, y);
      if (row.length() != width) {
        String message = "found %d columns; the first row has %d".formatted(row.length(), width);
        faults.add(new TileFault("uneven_row", path, message, List.of(), new Cell(0, y)));
      }
      int x =
          IntStream.range(0, row.length())
              .filter(column -> !symbols.contains(row.charAt(column)))
              .findFirst()
              .orElse(-1);
      if (x >= 0) {
        faults.add(unknownTile(path, row.charAt(x), new Cell(x, y), symbols));
      }
    }
    return faults;
  }

  public static TileFault badSize(String layer, int longestSide) {
    String message = "allowed: 1 to " + longestSide + " rows and columns";
    return new TileFault("bad_size", layer, message, List.of(longestSide), null);
  }

  public Finding toFinding() {
    return new Finding(true, key, details, spot);
  }

  private static TileFault unknownTile(String path, char symbol, Cell at, List<Character> symbols) {
    String allowed = String.join(" ", symbols.stream().map(String::valueOf).toList());
    String message = "found \"%c\" in column %d; allowed: %s".formatted(symbol, at.x(), allowed);
    return new TileFault("unknown_tile", path, message, List.of(String.valueOf(symbol)), at);
  }
}
