package toybench.editors.tables.edit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Pack;
import toybench.engine.document.DocumentType;
import toybench.engine.json.JsonSource;

/**
 * A whole roster as one document, which is how a recovery copy holds it. Each map goes by the names
 * of files within the game's folder.
 *
 * @param game its id
 * @param rows those that differ from the built-in ones, as their files would hold them
 * @param refused the texts in marked cells, by column
 * @param files the attached ones, in Base64
 * @param unread why some files of the pack could not be read
 */
public record RosterCopy(
    String game,
    SortedMap<String, JsonNode> rows,
    SortedMap<String, SortedMap<String, String>> refused,
    SortedMap<String, String> files,
    SortedMap<String, String> unread) {

  public static final DocumentType<RosterCopy> TYPE =
      new DocumentType<>("toybench/tables", 1, RosterCopy.class);

  static RosterCopy of(Roster roster) {
    Schema schema = roster.schema();
    SortedMap<String, JsonNode> rows = new TreeMap<>();
    SortedMap<String, SortedMap<String, String>> refused = new TreeMap<>();
    roster
        .rows()
        .forEach((file, row) -> {
          if (!row.equals(schema.builtInRows().get(file))) {
            rows.put(file, row.document().toJsonOver(schema.builtIn().documents().get(file)));
          }
          if (!row.refused().isEmpty()) {
            refused.put(file, new TreeMap<>(row.refused()));
          }
        });
    SortedMap<String, String> files = new TreeMap<>();
    roster
        .files()
        .forEach((name, file) -> files.put(name, Base64.getEncoder().encodeToString(file.bytes())));
    return new RosterCopy(schema.builtIn().spec().gameId(), rows, refused, files, roster.unread());
  }

  /**
   * The roster that it is a copy of.
   *
   * @throws BadInputException if that is no roster of the schema's game
   */
  Roster toRoster(Schema schema) {
    Map<String, Row> all = new HashMap<>(schema.builtInRows());
    rows.forEach((file, json) -> {
      Row row = schema.read(inside(file), JsonSource.of(file, json));
      all.put(file, row.withRefused(refused.getOrDefault(file, new TreeMap<>())));
    });
    Map<String, Asset> attached = new HashMap<>();
    files.forEach((name, text) -> attached.put(inside(name), decode(name, text)));
    return new Roster(schema, all, attached, unread);
  }

  private static String inside(String name) {
    if (!Pack.staysInside(name)) {
      throw new BadInputException("\"" + name + "\" is not inside the game's folder");
    }
    return name;
  }

  private static Asset decode(String name, String text) {
    try {
      return new Asset(Base64.getDecoder().decode(text));
    } catch (IllegalArgumentException damaged) {
      throw new BadInputException("the copy of " + name + " is damaged", damaged);
    }
  }
}
