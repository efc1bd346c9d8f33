package toybench.engine.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;

/**
 * A 3D level being edited. It always has its format's shape, but need not be playable. Immutable.
 *
 * @param settings every other key of the document, which must not be written to
 * @param items list by list, each in the order of the file
 */
public record SceneLevel(SceneFormat format, ObjectNode settings, List<Item> items) {
  public SceneLevel {
    items = List.copyOf(items);
  }

  /**
   * Reads a level's file.
   *
   * @throws InvalidDocumentException if it does not have the format's shape
   */
  public static SceneLevel read(SceneFormat format, JsonSource source) {
    return of(format, format.kind().type().read(source));
  }

  public static SceneLevel of(SceneFormat format, Document<?> document) {
    ObjectNode settings = document.toJson();
    List<Item> items = new ArrayList<>();
    for (String list : format.lists()) {
      JsonNode held = settings.path(list);
      if (held instanceof ObjectNode single) {
        items.add(new Item(list, single));
        settings.remove(list);
      } else if (held.isArray()) {
        held.forEach(values -> items.add(new Item(list, (ObjectNode) values)));
        settings.putArray(list);
      }
    }
    return new SceneLevel(format, settings, items);
  }

  public Document<?> toDocument() {
    ObjectNode json = settings.deepCopy();
    for (Item item : items) {
      if (format.kind().type().shape().field(item.list()).shape() instanceof Shape.Items) {
        json.withArrayProperty(item.list()).add(item.values());
      } else {
        json.set(item.list(), item.values());
      }
    }
    return format.kind().type().read(JsonSource.of("the level", json));
  }

  public SceneLevel withSettings(ObjectNode changed) {
    return new SceneLevel(format, changed, items);
  }

  public SceneLevel withItems(List<Item> changed) {
    return new SceneLevel(format, settings, changed);
  }

  /** The shape of an item's JSON. */
  public Shape.Fields shapeOf(Item item) {
    Shape shape = format.kind().type().shape().field(item.list()).shape();
    return (Shape.Fields) (shape instanceof Shape.Items(Shape each) ? each : shape);
  }
}
