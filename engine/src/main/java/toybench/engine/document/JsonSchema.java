package toybench.engine.document;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import toybench.engine.json.Json;
import toybench.engine.json.Shape;

/** Writes a format's JSON Schema, for text editors to complete and check files with. */
public final class JsonSchema {
  private JsonSchema() {}

  public static ObjectNode of(DocumentType<?> type) {
    ObjectNode schema = Json.object();
    schema.put(DocumentType.SCHEMA, "https://json-schema.org/draft/2020-12/schema");
    schema.put("title", type.format());
    schema.setAll(of(type.shape()));
    // Any other key may be left out of a file that overlays a built-in one.
    schema.putArray("required").add(DocumentType.FORMAT).add(DocumentType.VERSION);
    ObjectNode properties = schema.withObjectProperty("properties");
    properties.putObject(DocumentType.FORMAT).put("const", type.format());
    properties.putObject(DocumentType.VERSION).put("const", type.version());
    properties.putObject(DocumentType.NOTES).put("description", "The author's own notes.");
    properties.putObject(DocumentType.SCHEMA).put("type", "string");
    return schema;
  }

  private static ObjectNode of(Shape shape) {
    ObjectNode schema = Json.object();
    switch (shape) {
      case Shape.Fields(List<Shape.Field> fields) -> {
        schema.put("type", "object").put("additionalProperties", false);
        ObjectNode properties = schema.putObject("properties");
        fields.forEach(field -> properties.set(field.name(), of(field.shape())));
      }
      case Shape.Numeric number -> {
        String unit = number.unit().isEmpty() ? "" : " (" + number.unit() + ")";
        schema.put("type", number.whole() ? "integer" : "number");
        schema.put("minimum", number.min()).put("maximum", number.max());
        schema.put("description", number.help() + unit);
      }
      case Shape.Words _ -> schema.put("type", "string");
      case Shape.Flag _ -> schema.put("type", "boolean");
      case Shape.Choice(List<String> values) -> values.forEach(schema.putArray("enum")::add);
      case Shape.Items(Shape item) -> schema.put("type", "array").set("items", of(item));
      case Shape.Entries(Shape value) ->
          schema.put("type", "object").set("additionalProperties", of(value));
      case Shape.Anything _ -> {}
    }
    return schema;
  }
}
