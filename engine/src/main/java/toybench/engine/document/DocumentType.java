package toybench.engine.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.json.Shape;
import toybench.engine.json.ShapeCheck;
import toybench.engine.json.Shapes;

/** A file format: its name, its current version, and the record that holds its values. */
public final class DocumentType<T extends Record> {
  static final String FORMAT = "format";
  static final String VERSION = "version";
  static final String NOTES = "notes";

  /** Text editors add this key to find the schema. */
  static final String SCHEMA = "$schema";

  /** No document is larger, of whatever format. */
  public static final int MAX_MEGABYTES = 64;

  private final String format;
  private final int version;
  private final Class<T> recordType;
  private final Shape.Fields shape;
  private final boolean takesDefaults;

  public DocumentType(String format, int version, Class<T> recordType) {
    this(format, version, recordType, true);
  }

  private DocumentType(String format, int version, Class<T> recordType, boolean takesDefaults) {
    this.takesDefaults = takesDefaults;
    this.format = format;
    this.version = version;
    this.recordType = recordType;
    this.shape = Shapes.of(recordType);
  }

  /**
   * A format whose files replace another's whole, such as a level's: what is left out is not there.
   */
  public static <T extends Record> DocumentType<T> standalone(
      String format, int version, Class<T> recordType) {
    return new DocumentType<>(format, version, recordType, false);
  }

  /** The format that a file says it has; empty if it says none. */
  public static String formatOf(JsonSource source) {
    return source.root().path(FORMAT).asText();
  }

  /** The format that a file says it has; empty if it is missing, or is not JSON. */
  public static String formatAt(Path file) {
    try {
      return formatOf(JsonSource.parse(file.toString(), UserFiles.read(file, MAX_MEGABYTES)));
    } catch (InvalidDocumentException missingOrNotJson) {
      return "";
    }
  }

  public String format() {
    return format;
  }

  public int version() {
    return version;
  }

  public Class<T> recordType() {
    return recordType;
  }

  public Shape.Fields shape() {
    return shape;
  }

  public Document<T> of(T value) {
    return new Document<>(this, value, null);
  }

  public Document<T> read(JsonSource source) {
    return read(source, null);
  }

  /**
   * Checks and binds a document.
   *
   * @param defaults supplies the keys that the file leaves out, which is how a file stays whole
   *     when a later release adds one
   * @throws InvalidDocumentException with every problem found
   */
  public Document<T> read(JsonSource source, @Nullable T defaults) {
    if (!(source.root() instanceof ObjectNode root)) {
      throw invalid(source, "", "an object in { }", source.root());
    }
    checkHeader(source, root);
    ObjectNode body = shallowCopy(root).remove(List.of(FORMAT, VERSION, NOTES, SCHEMA));
    if (defaults != null && takesDefaults) {
      fillGaps(body, Json.tree(defaults));
    }
    List<Problem> problems = ShapeCheck.problems(body, shape, source);
    if (!problems.isEmpty()) {
      throw new InvalidDocumentException(problems);
    }
    return new Document<>(this, Json.bind(body, recordType), root.get(NOTES));
  }

  /** Reads a file that overlays a document of this format, if there is one. */
  public Document<T> readOver(JsonSource source, @Nullable Document<?> below) {
    return read(source, below == null ? null : recordType.cast(below.value()));
  }

  /** Puts a null for each optional key that some JSON leaves out and would take from below. */
  void keepGaps(ObjectNode json, JsonNode below) {
    if (takesDefaults) {
      keepGaps(shape, json, below);
    }
  }

  private static void keepGaps(Shape.Fields fields, ObjectNode json, JsonNode below) {
    for (Shape.Field field : fields.fields()) {
      String key = field.name();
      if (!json.has(key) && below.has(key)) {
        json.putNull(key);
      } else if (field.shape() instanceof Shape.Fields inner
          && json.get(key) instanceof ObjectNode given) {
        keepGaps(inner, given, below.path(key));
      }
    }
  }

  private void checkHeader(JsonSource source, ObjectNode root) {
    if (!format.equals(root.path(FORMAT).textValue())) {
      throw invalid(source, FORMAT, "\"" + format + "\"", root.path(FORMAT));
    }
    JsonNode found = root.path(VERSION);
    if (found.isNumber() && found.doubleValue() > version) {
      String message = "version %s is from a newer Toybench; this one reads up to version %d";
      throw new NewerVersionException(source.problem(VERSION, message.formatted(found, version)));
    }
    if (!found.isNumber() || found.doubleValue() != version) {
      throw invalid(source, VERSION, String.valueOf(version), found);
    }
  }

  private static void fillGaps(ObjectNode body, JsonNode defaults) {
    for (Map.Entry<String, JsonNode> entry : defaults.properties()) {
      if (body.putIfAbsent(entry.getKey(), entry.getValue()) instanceof ObjectNode given) {
        ObjectNode filled = shallowCopy(given);
        fillGaps(filled, entry.getValue());
        body.set(entry.getKey(), filled);
      }
    }
  }

  /** The source's own tree must not change, and may be too large to hold twice. */
  private static ObjectNode shallowCopy(ObjectNode object) {
    return Json.object().setAll(object);
  }

  private static InvalidDocumentException invalid(
      JsonSource source, String path, String allowed, JsonNode found) {
    String what =
        found.isMissingNode() ? "this key is missing" : "found " + ShapeCheck.describe(found);
    return new InvalidDocumentException(source.problem(path, what + "; allowed: " + allowed));
  }
}
