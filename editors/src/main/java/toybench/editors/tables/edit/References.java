package toybench.editors.tables.edit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;

/** Cells that name a row of another table, as a loadout names its hero. People know it by name. */
public final class References {
  private References() {}

  /** What to call each of a column's choices: a row's name, and its id too if two share that. */
  public static List<String> namesOf(Roster roster, List<String> choices, Words words) {
    List<String> names =
        tableOf(roster, choices)
            .map(table -> choices.stream().map(id -> roster.title(table, id, words)).toList())
            .orElse(choices);
    return IntStream.range(0, names.size())
        .mapToObj(at ->
            Collections.frequency(names, names.get(at)) == 1
                ? names.get(at)
                : names.get(at) + " (" + choices.get(at) + ")")
        .toList();
  }

  /** The same texts, with a row's id in place of each that is the name of just one choice. */
  public static Map<Place, String> resolved(Roster roster, Map<Place, String> texts) {
    Map<Place, String> resolved = new LinkedHashMap<>(texts);
    List<Place> cells = texts.keySet().stream().filter(cell -> mayRefer(cell.column())).toList();
    if (!cells.isEmpty()) {
      Content content = roster.over(roster.schema().builtIn());
      Map<Column, List<String>> choices = new HashMap<>();
      for (Place cell : cells) {
        List<String> ids =
            choices.computeIfAbsent(
                cell.column(), column -> roster.choices(cell.table(), column, content));
        resolved.computeIfPresent(cell, (_, text) -> idOf(roster, ids, text));
      }
    }
    return resolved;
  }

  private static boolean mayRefer(Column column) {
    return column.shape() instanceof Shape.Words
        && column.language() == null
        && !column.namesFile();
  }

  private static String idOf(Roster roster, List<String> ids, String text) {
    if (text.isBlank() || ids.contains(text.strip())) {
      return text;
    }
    List<String> meant =
        tableOf(roster, ids).stream()
            .flatMap(table -> ids.stream().filter(id -> isCalled(roster, table, id, text)))
            .toList();
    return meant.size() == 1 ? meant.getFirst() : text;
  }

  private static boolean isCalled(Roster roster, Table table, String id, String text) {
    Stream<String> names =
        roster.row(table, id).values().path("name").valueStream().map(JsonNode::asText);
    return Stream.concat(Stream.of(id), names)
        .map(Column::plain)
        .anyMatch(Column.plain(text)::equals);
  }

  private static Optional<Table> tableOf(Roster roster, List<String> ids) {
    return roster.tables().stream()
        .filter(table -> !ids.isEmpty() && ids.stream().allMatch(id -> roster.has(table, id)))
        .findFirst();
  }
}
