package toybench.editors.importing.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/**
 * Parses JSON. A {@link JsonSource} keeps a node and a line for each value, which the millions of
 * numbers in a large map would overflow.
 */
final class JsonElements {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** LDtk's own bookkeeping, which is much of a project. */
  private static final Set<String> UNUSED = Set.of("d", "realEditorValues", "autoRuleGroups");

  private final Path file;
  private final JsonParser parser;
  private final Limits limits;

  private JsonElements(Path file, JsonParser parser, Limits limits) {
    this.file = file;
    this.parser = parser;
    this.limits = limits;
  }

  static Element parse(Path file, String text, Limits limits) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      return new JsonElements(file, parser, limits).root();
    } catch (IOException impossibleForText) {
      throw new UncheckedIOException(impossibleForText);
    }
  }

  private Element root() throws IOException {
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw refusal(MapFile.NOT_A_MAP);
      }
      return object("", 0);
    } catch (JsonProcessingException syntax) {
      String message = Objects.toString(syntax.getOriginalMessage());
      throw refusal(
          message.contains("end-of-input")
              ? "the file ends before its JSON does; it looks cut off"
              : "not valid JSON: " + message.split(" \\(for |: enable |\\[Source", 2)[0]);
    }
  }

  private Element object(String tag, int depth) throws IOException {
    limits
        .element(depth)
        .ifPresent(excess -> {
          throw refusal(excess);
        });
    int line = parser.currentTokenLocation().getLineNr();
    Map<String, String> values = new HashMap<>();
    List<Element> children = new ArrayList<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      JsonToken token = parser.nextToken();
      if (UNUSED.contains(key)) {
        parser.skipChildren();
      } else if (token == JsonToken.START_OBJECT) {
        children.add(object(key, depth + 1));
      } else if (token == JsonToken.START_ARRAY) {
        values.put(key, list(key, depth, children));
      } else if (token != JsonToken.VALUE_NULL) {
        values.put(key, parser.getText());
      }
    }
    return new Element(file, line, tag, Map.copyOf(values), List.copyOf(children), "");
  }

  /** Adds a list's objects to the children, and returns its plain values. */
  private String list(String key, int depth, List<Element> children) throws IOException {
    StringBuilder plain = new StringBuilder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (parser.currentToken() == JsonToken.START_OBJECT) {
        children.add(object(key, depth + 1));
      } else if (parser.currentToken() == JsonToken.START_ARRAY) {
        parser.skipChildren();
      } else {
        plain.append(plain.isEmpty() ? "" : ",").append(parser.getText());
      }
    }
    return plain.toString();
  }

  private InvalidDocumentException refusal(String message) {
    int line = Math.max(1, parser.currentLocation().getLineNr());
    return new InvalidDocumentException(new Problem(file.toString(), line, "", message));
  }
}
