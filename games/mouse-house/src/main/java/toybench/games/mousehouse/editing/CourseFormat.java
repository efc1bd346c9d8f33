package toybench.games.mousehouse.editing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ResourceFolder;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.Reach;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.scene.Stock;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.spec.ContentCheck;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Fault;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.rules.spec.Tuning;

/** Describes courses to the level editor. An item is a {@link Piece}, at the same index. */
public final class CourseFormat implements SceneFormat {
  private static final String PIECES = "pieces";
  private static final String TEMPLATE_FOLDER = "toybench/games/mousehouse/templates";
  private static final List<String> TEMPLATES = List.of("steps", "hazards", "empty");

  /** A search keeps only one place in each cell, so one this near to a cheese has got to it. */
  private static final double SEARCH_GRAIN = 2.5;

  @Override
  public ContentKind<CourseSpec> kind() {
    return CourseSpec.KIND;
  }

  @Override
  public String id() {
    return "course";
  }

  @Override
  public List<String> lists() {
    return List.of(PIECES);
  }

  @Override
  public List<Stock> palette(Content content) {
    return Stream.of(Kind.values())
        .map(kind ->
            new Stock(
                kind.toString(),
                kind.group().name().toLowerCase(Locale.ROOT),
                itemOf(Pieces.fresh(kind))))
        .toList();
  }

  @Override
  public String stockOf(Item item) {
    return pieceOf(item).kind().toString();
  }

  @Override
  public Set<Freedom> freedoms(Item item) {
    Kind kind = pieceOf(item).kind();
    Set<Freedom> freedoms = EnumSet.allOf(Freedom.class);
    if (!kind.resizable()) {
      freedoms.removeAll(List.of(Freedom.WIDEN, Freedom.HEIGHTEN, Freedom.DEEPEN));
    }
    if (kind == Kind.START || kind == Kind.GOLDEN_CHEESE) {
      freedoms.remove(Freedom.MULTIPLY);
    }
    return freedoms;
  }

  @Override
  public List<String> keys(Item item) {
    Kind kind = pieceOf(item).kind();
    if (kind == Kind.ROLLING_PIN) {
      return List.of("at", "turn", "size", "paint", "travel", "phase");
    }
    return kind.resizable() ? List.of("at", "turn", "size", "paint") : List.of("at", "turn");
  }

  @Override
  public ObjectNode spelledOut(Content content, Item item) {
    return Json.tree(Pieces.spelledOut(pieceOf(item)));
  }

  @Override
  public Placing placing(Content content, Item item) {
    return pieceOf(item).placing();
  }

  @Override
  public Item placed(Content content, Item item, Placing placing) {
    return itemOf(Pieces.placed(pieceOf(item), placing));
  }

  @Override
  public Placing bounds(Content content, SceneLevel level) {
    CourseSpec.Room room = Json.bind(level.settings().path("room"), CourseSpec.Room.class);
    return new Placing(Vec3.ZERO, 0, new Vec3(room.width(), room.height(), room.depth()));
  }

  @Override
  public double gridStep() {
    return 0.5;
  }

  @Override
  public SequencedMap<String, SceneLevel> templates(Content content) {
    Map<String, byte[]> files = ResourceFolder.read(TEMPLATE_FOLDER);
    SequencedMap<String, SceneLevel> templates = new LinkedHashMap<>();
    for (String id : TEMPLATES) {
      templates.put(
          id,
          SceneLevel.read(
              this, JsonSource.parse(id, Objects.requireNonNull(files.get(id + ".json"), id))));
    }
    return templates;
  }

  @Override
  public List<Caveat> review(Content content, SceneLevel level) {
    CourseSpec spec = specOf(level);
    List<Caveat> caveats = new ArrayList<>();
    for (Fault fault : ContentCheck.faults(spec)) {
      caveats.add(
          new Caveat(
              true, fault.rule().name().toLowerCase(Locale.ROOT), fault.details(), fault.pieces()));
    }
    if (spec.pieces().size() <= CourseSpec.MOST_PIECES) {
      caveats.addAll(new Doubts(courseOf(content, level)).all());
    }
    return caveats;
  }

  @Override
  public Reach reach(Content content, SceneLevel level, int item) {
    Course course = courseOf(content, level);
    Reach drawn = new Arcs(course).from(item);
    // The arcs go at full speed in set directions, so they overshoot or miss much that is in reach.
    SortedSet<Integer> pieces =
        content.derive(LastSurvey.class, LastSurvey::new).atlasOf(course).oneHopFrom(item);
    pieces.remove(Perch.FLOOR);
    pieces.addAll(drawn.items());
    return new Reach(drawn.arcs(), List.copyOf(pieces));
  }

  @Override
  public List<Integer> missed(Content content, SceneLevel level, List<Vec3> reached) {
    List<Piece> pieces = specOf(level).pieces();
    return IntStream.range(0, pieces.size())
        .filter(index -> {
          Piece piece = pieces.get(index);
          Vec3 at = piece.placing().at();
          // A search that found no way has not taken the golden cheese, however near it came.
          return piece.kind() == Kind.GOLDEN_CHEESE
              || (piece.kind() == Kind.CHEESE
                  && reached.stream().noneMatch(place -> place.minus(at).length() <= SEARCH_GRAIN));
        })
        .boxed()
        .toList();
  }

  @Override
  public Optional<SceneLevel> startingAt(Content content, SceneLevel level, Vec3 point) {
    Course course = courseOf(content, level);
    Furniture furniture = course.furniture();
    Vec3 free = furniture.roomAbove(point);
    Vec3 feet = new Vec3(free.x(), furniture.groundBelow(free.x(), free.y(), free.z()), free.z());
    if (course.trapAt(feet.x(), feet.y(), feet.z()) != null) {
      return Optional.empty();
    }
    Item start =
        itemOf(
            Pieces.placed(
                Pieces.fresh(Kind.START),
                new Placing(feet, course.start().turn(), Kind.START.usualSize())));
    Stream<Item> others = level.items().stream().filter(item -> pieceOf(item).kind() != Kind.START);
    return Optional.of(level.withItems(Stream.concat(Stream.of(start), others).toList()));
  }

  private static Course courseOf(Content content, SceneLevel level) {
    return Course.of(specOf(level), content.get(Tuning.KIND));
  }

  private static CourseSpec specOf(SceneLevel level) {
    return (CourseSpec) level.toDocument().value();
  }

  private static Piece pieceOf(Item item) {
    return Json.bind(item.values(), Piece.class);
  }

  private static Item itemOf(Piece piece) {
    return new Item(PIECES, Json.tree(piece));
  }
}
