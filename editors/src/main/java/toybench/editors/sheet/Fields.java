package toybench.editors.sheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import toybench.engine.json.Json;
import toybench.engine.json.Shape;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** Makes the rows of a property sheet from the declared shape of some JSON. */
public final class Fields {
  private final Words words;
  private final String prefix;
  private final ObjectNode values;
  private final ObjectNode initial;
  private final Consumer<ObjectNode> set;

  /**
   * The words name each key as {@code PREFIX.KEY} and explain it as {@code PREFIX.KEY.tip}; they
   * name a choice as {@code choice.VALUE}, and the lack of one as {@code PREFIX.KEY.unset}. Where
   * they do not, the declaration speaks.
   *
   * @param set is given a changed copy of the values
   */
  public Fields(
      Words words, String prefix, ObjectNode values, ObjectNode initial, Consumer<ObjectNode> set) {
    this.words = words;
    this.prefix = prefix;
    this.values = values;
    this.initial = initial;
    this.set = set;
  }

  /**
   * The rows for one key: one for most, one a language for a text, and none for a list or an
   * object.
   *
   * @param choices the texts that the key may hold; none, if it may hold any
   */
  public List<Field> of(Shape.Field field, List<String> choices) {
    boolean optional = field.optional();
    return switch (field.shape()) {
      case Shape.Numeric range -> one(field, new Field.Amount(range, optional));
      case Shape.Flag _ -> one(field, new Field.Switch(optional));
      case Shape.Choice(List<String> named) -> one(field, oneOf(field, named));
      case Shape.Words _ when !choices.isEmpty() -> one(field, oneOf(field, choices));
      case Shape.Words _ when field.name().equals("colour") -> one(field, new Field.Colour());
      case Shape.Words _ -> one(field, new Field.Line(optional, null));
      case Shape.Entries(Shape.Words _) -> byLanguage(field);
      default -> List.of();
    };
  }

  /**
   * As {@link #of}, but an object gives a row for each of its keys, with the id {@code KEY-INNER}.
   */
  public List<Field> within(Shape.Field field) {
    String key = field.name();
    if (!(field.shape() instanceof Shape.Fields shape
        && values.path(key) instanceof ObjectNode inner)) {
      return of(field, List.of());
    }
    Fields nested =
        new Fields(
            words,
            prefix + "." + key,
            inner,
            initial.path(key) instanceof ObjectNode first ? first : inner,
            changed -> set.accept(with(values, key, changed)));
    return shape.fields().stream()
        .flatMap(each -> nested.within(each).stream())
        .map(row ->
            new Field(
                key + "-" + row.id(),
                row.name(),
                row.help(),
                row.entry(),
                row.value(),
                row.initial(),
                row.set()))
        .toList();
  }

  private List<Field> one(Shape.Field field, Field.Entry entry) {
    String key = field.name();
    return List.of(
        new Field(
            key,
            name(field),
            help(field),
            entry,
            values.path(key),
            initial.path(key),
            value -> set.accept(with(values, key, value))));
  }

  /** The user's own language comes first. */
  private List<Field> byLanguage(Shape.Field field) {
    return Stream.concat(Stream.of(words.language()), Stream.of(Language.values()))
        .distinct()
        .map(language -> inLanguage(field, language))
        .toList();
  }

  private Field inLanguage(Shape.Field field, Language language) {
    String key = field.name();
    String code = language.toString();
    ObjectNode texts = values.path(key) instanceof ObjectNode given ? given : Json.object();
    boolean own = language == words.language();
    return new Field(
        key + "-" + code,
        own ? name(field) : words.get("language." + code),
        own ? help(field) : words.get("sheet.translation"),
        new Field.Line(true, language),
        texts.path(code),
        initial.path(key).path(code),
        text -> set.accept(with(values, key, translated(texts, initial.path(key), code, text))));
  }

  /** A new text makes the stock translations of the old one wrong, so those are dropped. */
  private static ObjectNode translated(
      ObjectNode texts, JsonNode stock, String code, JsonNode text) {
    ObjectNode changed = Json.object();
    for (Map.Entry<String, JsonNode> old : texts.properties()) {
      if (!texts.equals(stock) || text.isMissingNode()) {
        changed.set(old.getKey(), old.getValue());
      }
    }
    return with(changed, code, text);
  }

  private Field.OneOf oneOf(Shape.Field field, List<String> named) {
    List<Field.Option> options = new ArrayList<>();
    if (field.optional()) {
      String unset =
          words.find(prefix + "." + field.name() + ".unset").orElse(words.get("sheet.none"));
      options.add(new Field.Option(MissingNode.getInstance(), unset));
    }
    for (String value : named) {
      options.add(
          new Field.Option(TextNode.valueOf(value), words.find("choice." + value).orElse(value)));
    }
    return new Field.OneOf(options);
  }

  private String name(Shape.Field field) {
    return words.find(prefix + "." + field.name()).orElse(field.name());
  }

  private String help(Shape.Field field) {
    return words
        .find(prefix + "." + field.name() + ".tip")
        .orElse(field.shape() instanceof Shape.Numeric range ? range.help() : "");
  }

  private static ObjectNode with(ObjectNode object, String key, JsonNode value) {
    ObjectNode changed = object.deepCopy();
    if (value.isMissingNode()) {
      changed.remove(key);
    } else {
      changed.set(key, value);
    }
    return changed;
  }
}
