package toybench.engine.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import toybench.engine.BadInputException;

/** Builds a {@link JsonSource} from text, and words Jackson's syntax errors for designers. */
final class SourceParser {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_VALUES = 2_000_000;
  private static final int MAX_KEY_LENGTH = 200;

  /** Room for a pack's largest file in Base64. */
  private static final int MAX_TEXT_LENGTH = 45_000_000;

  private static final String CUT_OFF = "the file ends before its JSON does; it looks cut off";

  private static final JsonFactory STRICT_ON_COMMENTS =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(MAX_KEY_LENGTH)
                  .maxStringLength(MAX_TEXT_LENGTH)
                  .build())
          .build();
  private static final JsonFactory LENIENT =
      STRICT_ON_COMMENTS
          .rebuild()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
          .build();

  private final String file;
  private final byte[] bytes;
  private final Charset charset;
  private final Lines lines = new Lines();
  private int values;

  /** The keys and indices that lead to the value in hand. */
  private final List<Object> steps = new ArrayList<>();

  SourceParser(String file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
    charset = TextDecoding.charsetOf(bytes);
  }

  JsonSource parse() {
    try (JsonParser parser = LENIENT.createParser(TextDecoding.reader(bytes, charset))) {
      return parse(parser);
    } catch (IOException impossibleForText) {
      throw new UncheckedIOException(impossibleForText);
    } catch (OutOfMemoryError failure) {
      // Not an invalid document: the file may be sound, and must not be set aside as damaged.
      throw new BadInputException(file + ": there is too little memory to read this file", failure);
    }
  }

  private JsonSource parse(JsonParser parser) throws IOException {
    try {
      if (parser.nextToken() == null) {
        throw refusal(parser, "the file is empty");
      }
      int first = lineOf(parser);
      JsonNode root = value(parser, first, 0);
      if (parser.nextToken() != null) {
        throw refusal(parser, "there is more text after the end of the JSON");
      }
      return new JsonSource(file, root, lines.within(root, first), hasComments());
    } catch (StreamConstraintsException tooLong) {
      throw refusal(parser, "a text, a key or a number is far too long");
    } catch (JsonProcessingException syntax) {
      throw refusal(parser, explain(syntax, parser));
    }
  }

  private JsonNode value(JsonParser parser, int line, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw refusal(parser, "nested more than " + MAX_DEPTH + " levels deep");
    }
    if (++values > MAX_VALUES) {
      throw refusal(parser, "the file holds more than " + MAX_VALUES + " values");
    }
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser, line, depth);
      case START_ARRAY -> array(parser, line, depth);
      case VALUE_STRING -> nodes.textNode(parser.getText());
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.INT
              ? nodes.numberNode(parser.getIntValue())
              : nodes.numberNode(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
      default -> nodes.nullNode();
    };
  }

  private ObjectNode object(JsonParser parser, int line, int depth) throws IOException {
    ObjectNode object = JsonNodeFactory.instance.objectNode();
    List<Integer> members = new ArrayList<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      enter(depth, key);
      if (object.has(key)) {
        int first = object.propertyStream().map(Map.Entry::getKey).toList().indexOf(key);
        throw refusal(
            parser, "this key is given twice; the first is on line " + members.get(first));
      }
      members.add(lineOf(parser));
      parser.nextToken();
      object.set(key, value(parser, members.getLast(), depth + 1));
    }
    leave(depth);
    lines.note(object, line, members);
    return object;
  }

  private ArrayNode array(JsonParser parser, int line, int depth) throws IOException {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    List<Integer> members = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      enter(depth, array.size());
      members.add(lineOf(parser));
      array.add(value(parser, members.getLast(), depth + 1));
    }
    leave(depth);
    lines.note(array, line, members);
    return array;
  }

  private void enter(int depth, Object step) {
    leave(depth);
    steps.add(step);
  }

  private void leave(int depth) {
    while (steps.size() > depth) {
      steps.removeLast();
    }
  }

  private static int lineOf(JsonParser parser) {
    return parser.currentTokenLocation().getLineNr();
  }

  /** The text has parsed, so a parser that differs only in refusing comments fails only on one. */
  private boolean hasComments() throws IOException {
    try (JsonParser parser = STRICT_ON_COMMENTS.createParser(TextDecoding.reader(bytes, charset))) {
      parser.nextToken();
      parser.skipChildren();
      parser.nextToken();
      return false;
    } catch (JsonProcessingException comment) {
      return true;
    }
  }

  private String explain(JsonProcessingException syntax, JsonParser parser) {
    String message = Objects.toString(syntax.getOriginalMessage());
    String text = TextDecoding.decode(bytes);
    boolean insideValue = !parser.getParsingContext().inRoot();
    boolean atEnd = parser.currentLocation().getCharOffset() >= text.length();
    if (message.contains("end-of-input") || (insideValue && atEnd && !text.endsWith("}"))) {
      return CUT_OFF;
    }
    // The rest of Jackson's message is advice for programmers.
    String plain = message.split(" \\(for |: enable |\\[Source", 2)[0];
    return "not valid JSON: " + plain.replaceAll(" \\(code \\d+( / \\w+)?\\)", "");
  }

  private InvalidDocumentException refusal(JsonParser parser, String message) {
    int line = Math.max(1, parser.currentLocation().getLineNr());
    String path = "";
    for (Object step : steps) {
      path =
          step instanceof Integer index
              ? JsonSource.item(path, index)
              : JsonSource.child(path, step.toString());
    }
    return new InvalidDocumentException(new Problem(file, line, path, message));
  }
}
