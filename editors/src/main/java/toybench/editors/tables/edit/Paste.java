package toybench.editors.tables.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import toybench.engine.BadInputException;
import toybench.engine.csv.Csv;
import toybench.engine.json.Decimals;

/** One paste: works out the cell that each text is for, as {@link Blocks#paste} describes. */
final class Paste {
  private static final int MOST_LINES = 1000;
  private static final int MOST_TITLE_LINES = 10;

  /** The lines above a header, and those from it on. */
  private record Headed(List<List<String>> title, List<List<String>> lines) {}

  private final Table table;
  private final Block shown;
  private final Block selection;
  private final Function<Column, String> label;
  private final Map<Place, String> texts = new LinkedHashMap<>();
  private final List<String> newRows = new ArrayList<>();

  /** The ids of the new rows, by the ids in the block, which need not be fit for files. */
  private final Map<String, String> givenIds = new HashMap<>();

  /** By their place in a line: where the block's columns go, and those that go nowhere. */
  private final Map<Integer, Column> targets = new LinkedHashMap<>();

  private final Map<Integer, String> leftOut = new LinkedHashMap<>();
  private int idAt = -1;
  private final Roster roster;

  /** The table's ids, old and new, in capitals or not. */
  private final Map<String, String> ids = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final List<String> originals;

  Paste(Roster roster, Block shown, Block selection, Function<Column, String> label) {
    this.roster = roster;
    this.shown = shown;
    this.selection = selection;
    this.label = label;
    table = shown.table();
    roster.ids(table).forEach(id -> ids.putIfAbsent(id, id));
    originals = selection.rows().isEmpty() ? roster.ids(table) : selection.rows();
  }

  Pasted of(String text) {
    Optional<Headed> headed = headed(text);
    headed.ifPresent(found -> leaveOutTitle(found.title()));
    return of(headed.map(Headed::lines).orElseGet(() -> Csv.readTabbed(text)));
  }

  /** Whether a text says for itself which columns it is for, if only by its first cell. */
  boolean hasHeader(String text) {
    String first = Csv.readTabbed(text).stream().flatMap(List::stream).findFirst().orElse("");
    return headed(text).isPresent() || isId(first) || columnOf(first).isPresent();
  }

  /** Commas and semicolons part cells only under a header, since one cell's text may have them. */
  private Optional<Headed> headed(String text) {
    for (List<List<String>> lines :
        List.of(Csv.readTabbed(text), Csv.read(text), Csv.readWithSemicolons(text))) {
      for (int at = 0; at < Math.min(lines.size() - 1, MOST_TITLE_LINES); at++) {
        if (isSurelyHeader(lines.get(at), at == 0)) {
          return Optional.of(new Headed(lines.subList(0, at), lines.subList(at, lines.size())));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isSurelyHeader(List<String> line, boolean first) {
    return (first && line.size() > 1 && line.getFirst().equals(Blocks.ID))
        || (line.stream().anyMatch(Paste::isId)
            && line.stream().anyMatch(text -> columnOf(text).isPresent()));
  }

  /** It is in no column, so it is noted before the first. */
  private void leaveOutTitle(List<List<String>> lines) {
    lines.stream()
        .flatMap(List::stream)
        .filter(text -> !text.isBlank())
        .findFirst()
        .ifPresent(title -> leftOut.put(-1, title));
  }

  private Pasted of(List<List<String>> lines) {
    if (lines.size() > MOST_LINES) {
      throw new BadInputException(
          "found %d rows; allowed: %d in one paste".formatted(lines.size(), MOST_LINES));
    }
    if (lines.size() == 1 && lines.getFirst().size() == 1 && !selection.cells().isEmpty()) {
      selection.cells().forEach(cell -> texts.put(cell, lines.getFirst().getFirst()));
    } else if (lines.size() > 1 && isHeader(lines.getFirst(), lines.get(1))) {
      readHeader(lines.getFirst());
      place(lines.subList(1, lines.size()));
    } else {
      List<Column> onward = from(shown.columns(), selection.columns());
      IntStream.range(0, onward.size()).forEach(at -> targets.put(at, onward.get(at)));
      place(lines);
    }
    settleCommas();
    return new Pasted(
        withNewRows().set(References.resolved(roster, texts)),
        List.copyOf(texts.keySet()),
        List.copyOf(newRows),
        List.copyOf(leftOut.values()));
  }

  /** Alone, {@code 1,250} might be thousands, but not in a column that also has {@code 7,5}. */
  private void settleCommas() {
    Set<Column> decimal =
        texts.entrySet().stream()
            .filter(cell -> cell.getKey().column().range().isPresent())
            .filter(cell ->
                cell.getValue().contains(",") && Decimals.parse(cell.getValue()).isPresent())
            .map(cell -> cell.getKey().column())
            .collect(Collectors.toSet());
    texts.replaceAll((cell, text) ->
        decimal.contains(cell.column()) && Decimals.isAmbiguous(text)
            ? text.replace(',', '.')
            : text);
  }

  /** One cell of data may read like a heading by chance, but hardly half of a line. */
  private boolean isHeader(List<String> line, List<String> next) {
    List<String> filled = line.stream().filter(text -> !text.isBlank()).toList();
    long known =
        filled.stream()
            .filter(text -> isId(text) || columnOf(text).isPresent())
            .map(Column::plain)
            .distinct()
            .count();
    boolean idsBelow =
        isId(line.getFirst()) && Rows.find(roster, table, next.getFirst()).isPresent();
    return known > 1 || 2 * known > filled.size() || idsBelow;
  }

  private void readHeader(List<String> headings) {
    for (int at = 0; at < headings.size(); at++) {
      String heading = headings.get(at);
      Optional<Column> column = columnOf(heading);
      if (idAt < 0 && isId(heading)) {
        idAt = at;
      } else if (column.isPresent()) {
        targets.put(at, column.get());
      } else if (!heading.isBlank()) {
        leftOut.put(at, heading);
      }
    }
  }

  private static boolean isId(String heading) {
    return Column.plain(heading).equals(Blocks.ID);
  }

  /** Columns with one label, such as a name's languages, are taken in their order. */
  private Optional<Column> columnOf(String heading) {
    String wanted = Column.plain(heading);
    return free(Column::key, wanted)
        .or(() -> free(label, wanted))
        .or(() -> free(Column::field, wanted));
  }

  private Optional<Column> free(Function<Column, String> name, String wanted) {
    return table.columns().stream()
        .filter(column -> !targets.containsValue(column))
        .filter(column -> Column.plain(name.apply(column)).equals(wanted))
        .findFirst();
  }

  private void place(List<List<String>> lines) {
    List<String> onward = from(shown.rows(), selection.rows());
    for (int index = 0; index < lines.size(); index++) {
      List<String> line = lines.get(index);
      if (idAt < 0 && index < onward.size()) {
        fill(onward.get(index), line);
      } else if (!line.stream().allMatch(String::isBlank)) {
        fill(rowFor(idAt < 0 || idAt >= line.size() ? "" : line.get(idAt).strip()), line);
      }
    }
  }

  private void fill(String row, List<String> line) {
    for (int at = 0; at < line.size(); at++) {
      Column column = targets.get(at);
      if (column != null) {
        texts.put(new Place(table, row, column), line.get(at));
      } else if (at != idAt && !line.get(at).isBlank()) {
        leftOut.putIfAbsent(at, line.get(at));
      }
    }
  }

  private String rowFor(String given) {
    if (given.isEmpty()) {
      return add(Rows.freshId(original(), ids::containsKey));
    }
    return Optional.ofNullable(roster.has(table, given) ? given : ids.get(given))
        .orElseGet(() ->
            givenIds.computeIfAbsent(
                given, _ -> add(Rows.isId(given) ? given : Rows.freshId(given, ids::containsKey))));
  }

  private String add(String id) {
    ids.put(id, id);
    newRows.add(id);
    return id;
  }

  /** All at once, since each change to a roster copies it. */
  private Roster withNewRows() {
    Map<String, Row> rows = new HashMap<>(roster.rows());
    newRows.forEach(
        id -> rows.put(table.kind().file(id), Row.of(roster.document(table, original()))));
    return roster.withRows(rows);
  }

  /** The row that new ones take their other cells from. */
  private String original() {
    if (originals.isEmpty()) {
      throw new BadInputException(table.id() + " has no row that a new one could be a copy of");
    }
    return originals.getFirst();
  }

  /** All that is shown, from the first that is selected. */
  private static <T> List<T> from(List<T> all, List<T> selected) {
    return all.subList(
        selected.isEmpty() ? 0 : Math.max(0, all.indexOf(selected.getFirst())), all.size());
  }
}
