package toybench.engine.content;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import toybench.engine.document.Document;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;

/** Walks and changes the fields of a document by their dotted paths. */
final class Fields {
  private Fields() {}

  /** One value that is not itself an object with fixed keys. */
  record Leaf(String path, Shape shape, JsonNode value) {}

  static List<Leaf> leaves(Document<?> document) {
    List<Leaf> leaves = new ArrayList<>();
    collect("", document.type().shape(), Json.tree(document.value()), leaves);
    return leaves;
  }

  /** The leaves that name other files. */
  static List<Leaf> assetPaths(Document<?> document) {
    return leaves(document).stream()
        .filter(leaf -> leaf.shape() instanceof Shape.Words words && words.assetPath())
        .toList();
  }

  static <T extends Record> Document<T> withNumber(
      Document<T> document, String path, double value) {
    ObjectNode tree = Json.tree(document.value());
    JsonPointer pointer = JsonPointer.compile("/" + path.replace('.', '/'));
    tree.withObject(pointer.head()).put(pointer.last().getMatchingProperty(), value);
    return document.withValue(Json.bind(tree, document.type().recordType()));
  }

  private static void collect(String path, Shape shape, JsonNode value, List<Leaf> leaves) {
    if (shape instanceof Shape.Fields(List<Shape.Field> fields)) {
      for (Shape.Field field : fields) {
        collect(
            JsonSource.child(path, field.name()), field.shape(), value.path(field.name()), leaves);
      }
    } else if (!value.isMissingNode()) {
      leaves.add(new Leaf(path, shape, value));
    }
  }
}
