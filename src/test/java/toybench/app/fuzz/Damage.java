package toybench.app.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded ways to spoil a file, from a flipped bit to a well-formed file that makes no sense. */
final class Damage {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Pattern TOKEN = Pattern.compile("-?\\d+(\\.\\d+)?|(?<=[=:] ?\")[^\"]*");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-1",
          "1",
          "2",
          "3",
          "0.5",
          "-0.0",
          "1e-9",
          "255",
          "999",
          "65536",
          "1000000",
          "2147483647",
          "-2147483648",
          "4294967295",
          "9223372036854775807",
          "1e30",
          "1e999");
  private static final List<String> TEXTS =
      List.of(
          "",
          " ",
          "..",
          "../../../escaped",
          "a/b",
          "\0",
          "%s{0}$1\\",
          "猫😀",
          "NaN",
          "null",
          "x".repeat(70_000),
          "\ud800",
          "a\nb");

  private final Random random;
  private final List<String> texts;

  /** {@code outside} is the only absolute path that damage names, so that an escape is harmless. */
  Damage(long seed, Path outside) {
    texts = Stream.concat(TEXTS.stream(), Stream.of(outside.toString())).toList();
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  String oddText() {
    return oneOf(texts);
  }

  /** Mostly keeps the file well-formed, since the parser turns the rest away at once. */
  byte[] json(byte[] file) {
    if (below(8) == 0) {
      return bytes(file);
    }
    try {
      JsonNode root = MAPPER.readTree(file);
      for (int change = below(3) / 2; change >= 0; change--) {
        alter(root);
      }
      return MAPPER.writeValueAsBytes(root);
    } catch (IOException notJson) {
      return text(file);
    }
  }

  /** Swaps a number or a quoted value for an odd one, in XML or any other text. */
  byte[] text(byte[] file) {
    String text = new String(file, StandardCharsets.UTF_8);
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    if (tokens.isEmpty() || below(4) == 0) {
      return bytes(file);
    }
    MatchResult token = oneOf(tokens);
    String other =
        switch (below(4)) {
          case 0 -> oddText();
          case 1 -> oneOf(tokens).group();
          default -> oneOf(NUMBERS);
        };
    return (text.substring(0, token.start()) + other + text.substring(token.end()))
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Swaps some cells of a spreadsheet's text for odd ones, or for each other. */
  String cells(String sheet) {
    List<String> parts = new ArrayList<>(List.of(sheet.splitWithDelimiters("[\t,\n]", -1)));
    for (int change = below(6); change >= 0; change--) {
      String other = oneOf(oneOf(List.of(texts, NUMBERS, parts, List.of("\"", "\n", "\t", "=A1"))));
      parts.set(below(parts.size()), other);
    }
    return String.join("", parts);
  }

  byte[] bytes(byte[] file) {
    if (file.length == 0) {
      return file;
    }
    int from = below(file.length);
    int to = Math.min(file.length, from + 1 + below(64));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file, 0, from);
    switch (below(6)) {
      case 0 -> to = file.length;
      case 1 -> {
        out.write(noSlash(file[from] ^ (1 << below(8))));
        to = from + 1;
      }
      case 2 -> IntStream.range(from, to).forEach(_ -> out.write(noSlash(below(256))));
      case 3 -> IntStream.range(from, to).forEach(_ -> out.write(0xFF));
      case 4 -> {
        int length = to - from;
        IntStream.range(0, oneOf(List.of(2, 5000))).forEach(_ -> out.write(file, from, length));
      }
      default -> out.write(noSlash(below(256)));
    }
    out.write(file, to, file.length - to);
    return out.toByteArray();
  }

  /** A stray slash or quote could make a path absolute, and aim it at a folder that is not ours. */
  private static int noSlash(int value) {
    return "/\\\"'".indexOf(value) >= 0 ? '_' : value;
  }

  /** A place in a tree. */
  private record Slot(JsonNode value, Consumer<JsonNode> replace, Runnable remove) {}

  private void alter(JsonNode root) throws IOException {
    List<Slot> slots = new ArrayList<>();
    collect(root, slots);
    if (slots.isEmpty()) {
      return;
    }
    Slot slot = oneOf(slots);
    switch (below(8)) {
      case 0 -> slot.remove().run();
      case 1 -> rename(root);
      case 2 -> slot.replace().accept(oneOf(slots).value().deepCopy());
      default -> slot.replace().accept(varied(slot.value(), slots));
    }
  }

  /** Keys are data too, where they are ids or the names of files. */
  private void rename(JsonNode root) {
    List<ObjectNode> objects = new ArrayList<>();
    root.valueStream().filter(JsonNode::isObject).forEach(inner -> objects.add((ObjectNode) inner));
    root.valueStream()
        .flatMap(JsonNode::valueStream)
        .filter(JsonNode::isObject)
        .forEach(inner -> objects.add((ObjectNode) inner));
    objects.removeIf(JsonNode::isEmpty);
    if (!objects.isEmpty()) {
      ObjectNode object = oneOf(objects);
      String key = oneOf(object.propertyStream().map(Map.Entry::getKey).toList());
      JsonNode value = object.remove(key);
      object.set(
          below(2) == 0 ? oddText() : key.replaceFirst("[^/]*$", "") + oddText() + ".json", value);
    }
  }

  private JsonNode varied(JsonNode value, List<Slot> slots) throws IOException {
    if (value.isNumber()) {
      long nearby = (long) value.asDouble() * oneOf(List.of(-1, 1, 1, 2, 10)) + below(5) - 2;
      return MAPPER.readTree(below(2) == 0 ? oneOf(NUMBERS) : Long.toString(nearby));
    }
    if (value.isTextual()) {
      List<Slot> others = slots.stream().filter(slot -> slot.value().isTextual()).toList();
      byte[] own = value.asText().getBytes(StandardCharsets.UTF_8);
      // An odd path is not spoilt further, which could send it anywhere.
      return switch (below(texts.contains(value.asText()) ? 2 : 3)) {
        case 0 -> TextNode.valueOf(oddText());
        case 1 -> oneOf(others).value();
        default -> TextNode.valueOf(new String(text(own), StandardCharsets.UTF_8));
      };
    }
    if (value instanceof ArrayNode list && !list.isEmpty() && below(3) > 0) {
      JsonNode item = list.get(below(list.size()));
      int copies = item.toString().length() > 2000 ? 1 : oneOf(List.of(1, 30, 2000));
      return list.deepCopy().addAll(Collections.nCopies(copies, item));
    }
    if (value.isBoolean()) {
      return BooleanNode.valueOf(!value.asBoolean());
    }
    return MAPPER.readTree(value.isArray() ? "[]" : oneOf(List.of("{}", "null", "[]")));
  }

  /** A long list gives only a few of its items, or they would crowd out all else. */
  private void collect(JsonNode node, List<Slot> slots) {
    if (node instanceof ObjectNode object) {
      object.forEachEntry((key, value) -> {
        // A wrong header ends the reading at once, so it is spoilt less often.
        if (!List.of("format", "version").contains(key) || below(5) == 0) {
          slots.add(new Slot(value, other -> object.set(key, other), () -> object.remove(key)));
        }
        collect(value, slots);
      });
    } else if (node instanceof ArrayNode list) {
      for (int taken = 0; taken < Math.min(list.size(), 4); taken++) {
        int index = list.size() <= 4 ? taken : below(list.size());
        slots.add(
            new Slot(list.get(index), other -> list.set(index, other), () -> list.remove(index)));
        collect(list.get(index), slots);
      }
    }
  }
}
