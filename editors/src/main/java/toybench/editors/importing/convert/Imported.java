package toybench.editors.importing.convert;

import java.util.List;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Remark;
import toybench.engine.content.Content;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;

/**
 * A level made from a map, and the account of how.
 *
 * @param mapped what became what, in the order of the map's layers
 * @param faults the fatal findings that remain
 */
public record Imported(
    TileLevel level, List<Mapped> mapped, List<Remark> remarks, List<Finding> faults) {
  /**
   * Some tiles or objects that became a swatch.
   *
   * @param subject what the map calls them
   */
  public record Mapped(String subject, Swatch swatch, int count) {}

  /**
   * Converts a map.
   *
   * @throws BadInputException if its objects ask for too much work
   */
  public static Imported from(ForeignMap map, Mapping mapping, TileFormat format, Content content) {
    return new Conversion(map, mapping, format, content).run();
  }
}
