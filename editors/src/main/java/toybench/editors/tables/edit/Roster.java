package toybench.editors.tables.edit;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.document.Document;
import toybench.engine.json.Shape;
import toybench.engine.tables.TableFormat;
import toybench.ui.text.Words;

/**
 * All of one game's table rows, and the files that have been given to them. Immutable: an edit
 * gives another roster. {@link Rows} adds and renames rows, and {@link Blocks} copies and pastes.
 */
public final class Roster {
  /** The bundle that any words given to this package must have. */
  public static final String WORDS = "toybench.editors.tables.edit.words";

  private final Schema schema;
  private final SortedMap<String, Row> rows;
  private final SortedMap<String, Asset> files;
  private final SortedMap<String, String> unread;

  /**
   * All go by their names in the pack. A file that no row names is dropped.
   *
   * @param unread why the files of some rows could not be read
   */
  Roster(
      Schema schema, Map<String, Row> rows, Map<String, Asset> files, Map<String, String> unread) {
    this.unread = Collections.unmodifiableSortedMap(new TreeMap<>(unread));
    this.schema = schema;
    this.rows = Collections.unmodifiableSortedMap(new TreeMap<>(rows));
    SortedMap<String, Asset> named = new TreeMap<>(files);
    if (!named.isEmpty()) {
      named.keySet().retainAll(namedFiles());
    }
    this.files = Collections.unmodifiableSortedMap(named);
  }

  /** The rows that ship with a game. */
  public static Roster builtIn(TableFormat format, Content builtIn) {
    return builtIn(Schema.of(format, builtIn));
  }

  static Roster builtIn(Schema schema) {
    return new Roster(schema, schema.builtInRows(), Map.of(), Map.of());
  }

  public List<Table> tables() {
    return schema.tables();
  }

  public Optional<Table> table(ContentKind<?> kind) {
    return tables().stream().filter(table -> table.kind().equals(kind)).findFirst();
  }

  /** The ids of a table's rows: the built-in ones, and then the user's. */
  public List<String> ids(Table table) {
    return rows.keySet().stream()
        .filter(table.kind()::holds)
        .map(table.kind()::idOf)
        .sorted(Comparator.comparing((String id) -> !isBuiltIn(table, id)).thenComparing(id -> id))
        .toList();
  }

  public boolean has(Table table, String id) {
    return rows.containsKey(table.kind().file(id));
  }

  public boolean isBuiltIn(Table table, String id) {
    return builtInRow(table, id) != null;
  }

  /** A row as the game gets it: where a cell has refused a text, with the value before that. */
  public Document<?> document(Table table, String id) {
    return row(table, id).document();
  }

  /** What a row calls itself in the user's language, or else its id. */
  public String title(Table table, String id, Words words) {
    return words.titleOf(row(table, id).values().path("name")).orElse(id);
  }

  /** What a cell shows: its value, or the text that it has refused. */
  public String text(Place cell) {
    return row(cell.table(), cell.row()).text(cell.column());
  }

  /** A cell's last good value, which is a missing node if it is empty. */
  public JsonNode value(Place cell) {
    return row(cell.table(), cell.row()).values().at(cell.column().pointer());
  }

  /** Why a cell has refused what it shows; empty if it has not. */
  public Optional<String> refusal(Place cell, Words words) {
    return Optional.ofNullable(row(cell.table(), cell.row()).refused().get(cell.column().key()))
        .map(typed -> cell.column().refusal(typed, words));
  }

  /** What the cell shows in the game as it ships; empty in a row of the user's own. */
  public Optional<String> builtInText(Place cell) {
    return Optional.ofNullable(builtInRow(cell.table(), cell.row()))
        .map(row -> row.text(cell.column()));
  }

  /** Whether a cell of a built-in row shows anything but its built-in value. */
  public boolean isChanged(Place cell) {
    return builtInText(cell).filter(text -> !text.equals(text(cell))).isPresent();
  }

  /** Whether a row is the user's own, or differs from the built-in one. */
  public boolean isChanged(Table table, String id) {
    return !row(table, id).equals(builtInRow(table, id));
  }

  /**
   * The texts to offer for a column; nothing, if it holds a number, a flag or any text.
   *
   * @param content what this roster amounts to
   */
  public List<String> choices(Table table, Column column, Content content) {
    return column.shape() instanceof Shape.Choice(List<String> values)
        ? values
        : schema.format().choices(table.kind(), column.key(), content);
  }

  /** With a text typed into a cell. A cell that does not take it shows it, and is marked. */
  public Roster set(Place cell, String text) {
    return set(Map.of(cell, text));
  }

  /** With texts typed into many cells at once. An empty text empties its cell. */
  public Roster set(Map<Place, String> texts) {
    Map<String, Map<Column, String>> byFile = new HashMap<>();
    texts.forEach((cell, text) ->
        byFile
            .computeIfAbsent(cell.table().kind().file(cell.row()), _ -> new LinkedHashMap<>())
            .put(cell.column(), text));
    Map<String, Row> changed = new HashMap<>(rows);
    byFile.forEach((file, typed) -> {
      Table table = schema.tableOf(file).orElseThrow();
      changed.computeIfPresent(
          file, (_, row) -> row.typed(table, typed, schema.builtInRows().get(file)));
    });
    return withRows(changed);
  }

  /** With cells as the game ships them. In the user's own rows they go back to their last value. */
  public Roster reset(Collection<Place> cells) {
    return set(
        cells.stream().distinct().collect(Collectors.toMap(Function.identity(), this::resetText)));
  }

  /** Without a row. A built-in one cannot go, and is reset instead. */
  public Roster delete(Table table, String id) {
    Map<String, Row> changed = new HashMap<>(rows);
    changed.compute(table.kind().file(id), (file, _) -> schema.builtInRows().get(file));
    return withRows(changed);
  }

  /**
   * With files, such as a model, given to a row.
   *
   * @param added by their paths in the game's folder
   * @param changes laid over the row's JSON key by key, where a null takes a key out
   * @throws BadInputException if a path leads out of the folder, or the row would not be valid
   */
  public Roster attach(Table table, String id, Map<String, Asset> added, JsonNode changes) {
    for (String name : added.keySet()) {
      if (!Pack.staysInside(name) || ContentKind.isDocument(name)) {
        throw new BadInputException("\"" + name + "\" is no place for a file of a row");
      }
    }
    Row before = row(table, id);
    ObjectNode values = before.values().deepCopy();
    layOver(values, changes);
    Map<String, String> refused = new HashMap<>(before.refused());
    refused.keySet().removeIf(key -> !changes.at(Column.pointerTo(key)).isMissingNode());
    Map<String, Row> changed = new HashMap<>(rows);
    changed.put(
        table.kind().file(id),
        before.withValues(values, builtInRow(table, id)).withRefused(refused));
    Map<String, Asset> all = new HashMap<>(files);
    all.putAll(added);
    return new Roster(schema, changed, all, unread);
  }

  /** With files given to a row, and the texts that name them set, by their columns' keys. */
  public Roster attach(
      Table table, String id, Map<String, Asset> added, Map<String, String> texts) {
    ObjectNode changes = JsonNodeFactory.instance.objectNode();
    texts.forEach((key, text) -> {
      JsonPointer at = Column.pointerTo(key);
      changes
          .withObject(at.head())
          .put(at.last().getMatchingProperty(), text.isEmpty() ? null : text);
    });
    return attach(table, id, added, changes);
  }

  /** Some content of the game, with these rows in place of its own. It may have fatal flaws. */
  public Content over(Content below) {
    Map<String, Document<?>> documents = new HashMap<>();
    rows.forEach((file, row) -> documents.put(file, row.document()));
    Content content = below.replacing(schema.format().kinds(), documents);
    for (Map.Entry<String, Asset> file : files.entrySet()) {
      content = content.withAsset(file.getKey(), file.getValue());
    }
    return content;
  }

  /**
   * The cells that have refused a text, and what the game finds wrong. Call it from any thread.
   *
   * @param content what this roster amounts to
   */
  public List<Trouble> troubles(Content content, Words words) {
    return new Review(this, words).troubles(content);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Roster roster
        && rows.equals(roster.rows)
        && files.equals(roster.files)
        && unread.equals(roster.unread);
  }

  @Override
  public int hashCode() {
    return rows.hashCode();
  }

  Schema schema() {
    return schema;
  }

  SortedMap<String, Row> rows() {
    return rows;
  }

  SortedMap<String, Asset> files() {
    return files;
  }

  SortedMap<String, String> unread() {
    return unread;
  }

  Roster withRows(Map<String, Row> changed) {
    return new Roster(schema, changed, files, unread);
  }

  Row row(Table table, String id) {
    return Objects.requireNonNull(rows.get(table.kind().file(id)), id);
  }

  Stream<Place> cells() {
    return tables().stream()
        .flatMap(table ->
            ids(table).stream()
                .flatMap(
                    id -> table.columns().stream().map(column -> new Place(table, id, column))));
  }

  /** The paths of the files that its rows name. */
  Set<String> namedFiles() {
    return cells()
        .filter(cell -> cell.column().namesFile())
        .map(cell -> value(cell).asText(""))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toSet());
  }

  private @Nullable Row builtInRow(Table table, String id) {
    return schema.builtInRows().get(table.kind().file(id));
  }

  private String resetText(Place cell) {
    return builtInText(cell)
        .orElseGet(() -> cell.column().textIn(row(cell.table(), cell.row()).values()));
  }

  private static void layOver(ObjectNode values, JsonNode changes) {
    changes.forEachEntry((key, value) -> {
      if (value.isObject() && values.get(key) instanceof ObjectNode inner) {
        layOver(inner, value);
      } else if (value.isNull()) {
        values.remove(key);
      } else {
        values.set(key, value.deepCopy());
      }
    });
  }
}
