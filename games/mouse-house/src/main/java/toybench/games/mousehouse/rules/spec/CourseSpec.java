package toybench.games.mousehouse.rules.spec;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.stream.IntStream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Lineup;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * A course's file. The origin is the middle of the floor.
 *
 * @param name by language code
 */
public record CourseSpec(SortedMap<String, String> name, Room room, List<Piece> pieces) {
  public static final ContentKind<CourseSpec> KIND =
      new ContentKind<>(
          "courses/", DocumentType.standalone("toybench/mouse-house/course", 1, CourseSpec.class));
  public static final int MOST_PIECES = 2000;

  /** The courses' ids: the game's own in order, and then any others. */
  public static List<String> ids(Content content) {
    return Lineup.order(content.get(Tuning.KIND).courses(), content.all(KIND).keySet());
  }

  public IntStream indicesOf(Kind kind) {
    return IntStream.range(0, pieces.size()).filter(index -> pieces.get(index).kind() == kind);
  }

  /** How floor and walls look. */
  public enum Decor {
    KITCHEN,
    LOUNGE,
    PLAYROOM;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Four walls that keep the mice in. It has no ceiling. */
  public record Room(
      Decor decor,
      @Range(min = 20, max = 400, unit = "mice", help = "Width") double width,
      @Range(min = 20, max = 400, unit = "mice", help = "Depth") double depth,
      @Range(min = 10, max = 300, unit = "mice", help = "Height of the walls") double height) {
    /** Whether a point is within the walls, at any height. */
    public boolean holds(Piece.Point point) {
      return Math.abs(point.x()) <= width / 2 && Math.abs(point.z()) <= depth / 2;
    }
  }
}
