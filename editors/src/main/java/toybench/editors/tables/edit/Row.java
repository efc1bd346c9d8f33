package toybench.editors.tables.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;

/**
 * One row. Its document is always a valid one: a cell that has refused a text keeps its last value.
 *
 * @param values the document's JSON, which must not be changed
 * @param refused what was typed into cells that did not take it, by column key
 */
record Row(Document<?> document, ObjectNode values, Map<String, String> refused) {
  static Row of(Document<?> document) {
    return new Row(document, document.toJson(), Map.of());
  }

  String text(Column column) {
    return refused.getOrDefault(column.key(), column.textIn(values));
  }

  Row withRefused(Map<String, String> texts) {
    return new Row(document, values, Map.copyOf(texts));
  }

  /** With texts typed into some cells at once. {@code builtIn} is the row that it overlays. */
  Row typed(Table table, Map<Column, String> texts, @Nullable Row builtIn) {
    ObjectNode changed = values.deepCopy();
    Map<String, String> marks = new HashMap<>(refused);
    texts.forEach((column, text) -> {
      // What is shown may have come from a file, and be more than a cell would take.
      if (text.equals(column.textIn(values))) {
        marks.remove(column.key());
        return;
      }
      Optional<JsonNode> value = column.parse(text);
      if (value.isPresent()) {
        marks.remove(column.key());
        put(table, changed, column, value.get());
      } else {
        marks.put(column.key(), text);
      }
    });
    groupsOf(table)
        .forEach((group, columns) -> {
          if (columns.stream().anyMatch(texts::containsKey)
              && columns.stream().allMatch(column -> isEmpty(column, changed, marks))) {
            remove(changed, group);
            columns.forEach(column -> marks.remove(column.key()));
          }
        });
    return withValues(changed, builtIn).withRefused(marks);
  }

  /**
   * With other JSON, read as the game would read it from the row's file.
   *
   * @throws toybench.engine.json.InvalidDocumentException if that is not valid
   */
  Row withValues(ObjectNode changed, @Nullable Row builtIn) {
    Document<?> below = builtIn == null ? null : builtIn.document();
    Document<?> alone = document.type().read(JsonSource.of("the row", changed));
    JsonSource file = JsonSource.of("the row", alone.toJsonOver(below));
    return of(document.type().readOver(file, below)).withRefused(refused);
  }

  private static Map<String, List<Column>> groupsOf(Table table) {
    return table.columns().stream()
        .filter(column -> column.group() != null)
        .collect(Collectors.groupingBy(column -> Objects.requireNonNull(column.group())));
  }

  private static boolean isEmpty(Column column, ObjectNode values, Map<String, String> marks) {
    return marks.getOrDefault(column.key(), column.textIn(values)).isBlank();
  }

  private static void put(Table table, ObjectNode values, Column column, JsonNode value) {
    String group = column.group();
    if (value.isMissingNode()) {
      remove(values, column.key());
      return;
    }
    if (group != null && !values.at(Column.pointerTo(group)).isObject()) {
      table.columns().stream()
          .filter(other -> group.equals(other.group()))
          .forEach(other -> set(values, other, other.initial()));
    }
    set(values, column, value);
  }

  /** The objects round the column are made even if there is no value for it. */
  private static void set(ObjectNode values, Column column, JsonNode value) {
    ObjectNode parent = values.withObject(column.pointer().head());
    if (!value.isMissingNode()) {
      parent.set(column.pointer().last().getMatchingProperty(), value);
    }
  }

  private static void remove(ObjectNode values, String path) {
    if (values.at(Column.pointerTo(path).head()) instanceof ObjectNode parent) {
      parent.remove(path.substring(path.lastIndexOf('.') + 1));
    }
  }
}
