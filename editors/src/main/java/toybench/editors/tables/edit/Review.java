package toybench.editors.tables.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.ui.text.Words;

/** Finds a roster's problems, and the cell that each is in. */
record Review(Roster roster, Words words) {
  List<Trouble> troubles(Content content) {
    Stream<Trouble> refused =
        roster
            .cells()
            .flatMap(cell -> roster.refusal(cell, words).map(why -> at(cell, why, false)).stream());
    Stream<Trouble> unread = roster.unread().entrySet().stream().map(this::unread);
    return Stream.of(refused, unread, content.flaws().stream().flatMap(this::located))
        .flatMap(troubles -> troubles)
        .toList();
  }

  private Trouble unread(Map.Entry<String, String> why) {
    String file = why.getKey();
    Table table = roster.schema().tableOf(file).orElse(null);
    String id = table != null && roster.rows().containsKey(file) ? table.kind().idOf(file) : null;
    return new Trouble(table, id, null, words.get("row.unread", why.getValue()), false);
  }

  /** A flaw that is in no row, and does not stop the game, is for another editor to tell of. */
  private Stream<Trouble> located(Flaw flaw) {
    Optional<Table> owner = roster.schema().tableOf(flaw.file());
    if (owner.isPresent()) {
      Table table = owner.get();
      Column column =
          table.columns().stream()
              .filter(each -> (each.key() + ".").startsWith(flaw.path() + "."))
              .findFirst()
              .orElse(null);
      String id = table.kind().idOf(flaw.file());
      return Stream.of(new Trouble(table, id, column, flaw.message(), flaw.fatal()));
    }
    List<Trouble> naming =
        roster
            .cells()
            .filter(cell -> cell.column().namesFile() && roster.text(cell).equals(flaw.file()))
            .map(cell -> at(cell, flaw.message(), flaw.fatal()))
            .toList();
    if (!naming.isEmpty() || !flaw.fatal()) {
      return naming.stream();
    }
    Table whole =
        roster.tables().stream()
            .filter(table -> table.kind().location().equals(flaw.file()))
            .findFirst()
            .orElse(null);
    String message = whole == null ? flaw.file() + ": " + flaw.message() : flaw.message();
    return Stream.of(new Trouble(whole, null, null, message, true));
  }

  private static Trouble at(Place cell, String message, boolean fatal) {
    return new Trouble(cell.table(), cell.row(), cell.column(), message, fatal);
  }
}
