package toybench.engine.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;

/**
 * A record with its format.
 *
 * @param notes the author's own object, which is kept as it is and never read
 */
public record Document<T extends Record>(DocumentType<T> type, T value, @Nullable JsonNode notes) {
  public Document<T> withValue(T changed) {
    return new Document<>(type, changed, notes);
  }

  public ObjectNode toJson() {
    ObjectNode json = Json.object();
    json.put(DocumentType.FORMAT, type.format());
    json.put(DocumentType.VERSION, type.version());
    if (notes != null) {
      json.set(DocumentType.NOTES, notes);
    }
    json.setAll(Json.tree(value));
    return json;
  }

  /** The JSON for a file that overlays another document: what is left out here stays out. */
  public ObjectNode toJsonOver(@Nullable Document<?> below) {
    ObjectNode json = toJson();
    if (below != null) {
      type.keepGaps(json, Json.tree(below.value()));
    }
    return json;
  }

  public byte[] toBytes() {
    return toBytesOver(null);
  }

  public byte[] toBytesOver(@Nullable Document<?> below) {
    return JsonText.pretty(toJsonOver(below)).getBytes(StandardCharsets.UTF_8);
  }
}
