package toybench.engine.tiles;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import toybench.engine.document.Document;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;

/**
 * A level being edited: its layers, its entities, and the rest of its JSON. It always has its
 * format's shape, but need not be playable. Immutable.
 *
 * @param settings every other key of the document, which must not be written to
 * @param entities kind by kind, each kind in the order of the file
 */
public record TileLevel(
    TileFormat format,
    ObjectNode settings,
    int width,
    int height,
    List<Grid> layers,
    List<Entity> entities) {

  public TileLevel {
    layers = List.copyOf(layers);
    entities = List.copyOf(entities);
  }

  /**
   * Reads a level's file.
   *
   * @throws InvalidDocumentException if it does not have the format's shape
   */
  public static TileLevel read(TileFormat format, JsonSource source) {
    ObjectNode settings = format.kind().type().read(source).toJson();
    List<Grid> layers = new ArrayList<>();
    for (String key : format.layers()) {
      layers.add(new Grid(take(settings, key, false).stream().map(JsonNode::asText).toList()));
    }
    List<Entity> entities = new ArrayList<>();
    for (EntityKind kind : format.entityKinds()) {
      take(settings, kind.key(), kind.single())
          .forEach(values -> entities.add(new Entity(kind, (ObjectNode) values)));
    }
    List<String> rows = layers.getFirst().rows();
    int width = rows.stream().mapToInt(String::length).reduce(1, Math::max);
    int height = Math.max(1, rows.size());
    if (Math.max(width, height) > format.longestSide()) {
      String allowed = "allowed: 1 to " + format.longestSide() + " rows and columns";
      throw new InvalidDocumentException(source.problem(format.layers().getFirst(), allowed));
    }
    if ((long) width * height > format.mostTiles()) {
      String message =
          "%s by %s tiles is too large to edit; allowed: %s tiles in all"
              .formatted(width, height, format.mostTiles());
      throw new InvalidDocumentException(source.problem(format.layers().getFirst(), message));
    }
    layers.set(0, layers.getFirst().cut(new Area(0, 0, width, height)));
    return new TileLevel(format, settings, width, height, layers, entities);
  }

  /** Reads {@code templates/ID.json} from beside a format's class. */
  public static TileLevel template(TileFormat format, String id) {
    String file = "templates/" + id + ".json";
    try (InputStream bytes =
        Objects.requireNonNull(format.getClass().getResourceAsStream(file), file)) {
      return read(format, JsonSource.parse(file, bytes.readAllBytes()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public Document<?> toDocument() {
    ObjectNode json = settings.deepCopy();
    for (int layer = 0; layer < layers.size(); layer++) {
      List<String> rows = layers.get(layer).rows();
      if (!rows.isEmpty()) {
        rows.forEach(json.putArray(format.layers().get(layer))::add);
      }
    }
    for (Entity entity : entities) {
      if (entity.kind().single()) {
        json.set(entity.kind().key(), entity.values());
      } else {
        json.withArrayProperty(entity.kind().key()).add(entity.values());
      }
    }
    return format.kind().type().read(JsonSource.of("the level", json));
  }

  public Area bounds() {
    return new Area(0, 0, width, height);
  }

  public char at(int layer, Cell cell) {
    return layers.get(layer).at(cell);
  }

  /** With the symbol that a function gives in each of some cells. Those outside are passed over. */
  public TileLevel withTiles(int layer, Collection<Cell> cells, Function<Cell, Character> symbols) {
    List<Cell> inside = cells.stream().filter(bounds()::contains).toList();
    return withLayer(layer, layers.get(layer).with(inside, symbols, height));
  }

  /** With a tile in some cells. One that a level has only once moves to the last of them. */
  public TileLevel painted(Swatch.OfTile tile, List<Cell> cells) {
    List<Cell> inside = cells.stream().filter(bounds()::contains).toList();
    if (!tile.role().unique() || inside.isEmpty()) {
      return withTiles(tile.layer(), inside, _ -> tile.symbol());
    }
    return withTiles(
            tile.layer(), layers.get(tile.layer()).placesOf(tile.symbol()), _ -> Grid.EMPTY)
        .withTiles(tile.layer(), List.of(inside.getLast()), _ -> tile.symbol());
  }

  public TileLevel withLayer(int layer, Grid grid) {
    List<Grid> changed = new ArrayList<>(layers);
    changed.set(layer, grid);
    return new TileLevel(format, settings, width, height, changed, entities);
  }

  public TileLevel withSettings(ObjectNode changed) {
    return new TileLevel(format, changed, width, height, layers, entities);
  }

  public TileLevel withEntities(List<Entity> changed) {
    return new TileLevel(format, settings, width, height, layers, changed);
  }

  /**
   * With one more entity, or with it in place of the one that its kind allows. It goes among its
   * kind from left to right, not at the end, so that additions in two parts of a level merge.
   */
  public TileLevel plus(Entity added) {
    List<Entity> changed = new ArrayList<>(entities);
    changed.removeIf(other -> added.kind().single() && other.kind().equals(added.kind()));
    Comparator<Entity> order =
        Comparator.<Entity>comparingInt(entity -> format.entityKinds().indexOf(entity.kind()))
            .thenComparingInt(entity -> entity.place().x());
    int index = 0;
    while (index < changed.size() && order.compare(changed.get(index), added) <= 0) {
      index++;
    }
    changed.add(index, added.keptIn(bounds()));
    return withEntities(changed);
  }

  /** The level that an area of this one makes. Entities that stand outside it are left out. */
  public TileLevel reframed(Area area) {
    List<Grid> cut =
        layers.stream().map(grid -> grid.rows().isEmpty() ? grid : grid.cut(area)).toList();
    List<Entity> kept =
        entities.stream()
            .filter(entity -> area.contains(entity.place()))
            .map(entity -> entity.keptIn(area).moved(-area.x(), -area.y()))
            .toList();
    return new TileLevel(format, settings, area.width(), area.height(), cut, kept);
  }

  /** The shape of one entity of a kind. */
  public Shape.Fields shapeOf(EntityKind kind) {
    Shape shape = format.kind().type().shape().field(kind.key()).shape();
    return (Shape.Fields) (shape instanceof Shape.Items(Shape item) ? item : shape);
  }

  /** An empty list stays among the settings, so that it is written as it was read. */
  private static List<JsonNode> take(ObjectNode settings, String key, boolean single) {
    if (settings.path(key).isEmpty()) {
      return List.of();
    }
    JsonNode taken = settings.remove(key);
    return single ? List.of(taken) : taken.valueStream().toList();
  }
}
