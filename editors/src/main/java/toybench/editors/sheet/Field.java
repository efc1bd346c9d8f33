package toybench.editors.sheet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Shape;
import toybench.ui.text.Language;

/**
 * One row of a property sheet.
 *
 * @param id unique in its sheet; the row's control is {@code property-ID}
 * @param value missing or null, if it is optional and left out
 * @param initial what a reset gives
 * @param set is given the new value, which is a missing node to leave it out
 */
public record Field(
    String id,
    String name,
    String help,
    Entry entry,
    JsonNode value,
    JsonNode initial,
    Consumer<JsonNode> set) {

  public Field withHelp(String changed) {
    return new Field(id, name, changed, entry, value, initial, set);
  }

  /** How a value is entered. */
  public sealed interface Entry {}

  /** A number in its range. An optional one may be emptied. */
  public record Amount(Shape.Numeric range, boolean optional) implements Entry {}

  /** A line of text, in a language if it has one. An optional one is left out when it is empty. */
  public record Line(boolean optional, @Nullable Language language) implements Entry {}

  /** One of a few texts. */
  public record OneOf(List<Option> options) implements Entry {}

  /** A choice, and what it is called. */
  public record Option(JsonNode value, String name) {}

  /** On or off. An optional one is left out when it is off. */
  public record Switch(boolean optional) implements Entry {}

  /** A colour such as {@code #ffcc66}. */
  public record Colour() implements Entry {}
}
