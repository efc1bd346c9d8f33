package toybench.editors.tables.edit;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import toybench.editors.sheet.Numbers;
import toybench.engine.content.Pack;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/**
 * One value of every row of a table, as the row's record declares it.
 *
 * @param key its dotted path, such as {@code hp}, {@code look.height} or {@code name.ja}
 * @param shape a number, a text, a choice or a flag
 * @param optional whether it may be empty, whatever the other cells hold
 * @param language of a text that is given by language
 * @param group the path of the optional object that it is in, such as {@code shot}, which is left
 *     out when all of its cells are empty
 */
public record Column(
    String key,
    Shape shape,
    boolean optional,
    @Nullable Language language,
    @Nullable String group) {
  private static final Set<String> ON = Set.of("true", "yes", "on", "1", "wahr", "vrai", "是", "はい");
  private static final Set<String> OFF =
      Set.of("false", "no", "off", "0", "falsch", "faux", "否", "いいえ");

  /** The key less its language: {@code name}, for {@code name.ja}. */
  public String field() {
    return language == null ? key : key.substring(0, key.lastIndexOf('.'));
  }

  /** With its unit and help, if it holds numbers. */
  public Optional<Shape.Numeric> range() {
    return shape instanceof Shape.Numeric range ? Optional.of(range) : Optional.empty();
  }

  /** Whether it holds the path of another file, such as a model. */
  public boolean namesFile() {
    return shape instanceof Shape.Words words && words.assetPath();
  }

  /** Why a cell does not take a text, in the words of {@link Roster#WORDS}. */
  String refusal(String typed, Words words) {
    if (typed.isBlank()) {
      return words.get(group == null ? "cell.needed" : "cell.neededInGroup");
    }
    return switch (shape) {
      case Shape.Numeric range -> Numbers.refusal(typed, range, words);
      case Shape.Choice(List<String> values) ->
          words.get("cell.notOneOf", typed, String.join(", ", values));
      case Shape.Flag _ -> words.get("cell.notOneOf", typed, "true, false");
      default -> words.get("cell.outsideFolder", typed);
    };
  }

  /** The value that a text stands for, which is a missing node for none. Empty if it is refused. */
  Optional<JsonNode> parse(String typed) {
    if (typed.isBlank()) {
      return optional ? Optional.of(MissingNode.getInstance()) : Optional.empty();
    }
    String plain = plain(typed);
    return switch (shape) {
      case Shape.Numeric range ->
          Numbers.parse(withoutUnit(plain, range), range).map(range::toJson);
      case Shape.Choice(List<String> values) ->
          values.stream().filter(plain::equalsIgnoreCase).findFirst().map(TextNode::valueOf);
      case Shape.Flag _ when ON.contains(plain) -> Optional.of(BooleanNode.TRUE);
      case Shape.Flag _ when OFF.contains(plain) -> Optional.of(BooleanNode.FALSE);
      case Shape.Words _ when language != null -> Optional.of(TextNode.valueOf(typed));
      case Shape.Words _ when !namesFile() || Pack.staysInside(typed.strip()) ->
          Optional.of(TextNode.valueOf(typed.strip()));
      default -> Optional.empty();
    };
  }

  /** A spreadsheet copies a cell as it shows it, such as {@code 25%}. */
  private static String withoutUnit(String text, Shape.Numeric range) {
    String unit = plain(range.unit());
    return text.endsWith(unit) ? text.substring(0, text.length() - unit.length()) : text;
  }

  /** What it holds when its group has only just been begun; a missing node for nothing. */
  JsonNode initial() {
    if (optional) {
      return MissingNode.getInstance();
    }
    return switch (shape) {
      case Shape.Numeric range -> range.toJson(range.nearest(0));
      case Shape.Choice(List<String> values) -> TextNode.valueOf(values.getFirst());
      case Shape.Flag _ -> BooleanNode.FALSE;
      default -> TextNode.valueOf("");
    };
  }

  JsonPointer pointer() {
    return pointerTo(key);
  }

  String textIn(JsonNode values) {
    JsonNode value = values.at(pointer());
    return value.isNumber() ? Decimals.format(value.doubleValue()) : value.asText("");
  }

  static JsonPointer pointerTo(String path) {
    return JsonPointer.compile("/" + path.replace('.', '/'));
  }

  /** A text as it is compared: no capitals, no full-width letters and no spaces round it. */
  static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }
}
