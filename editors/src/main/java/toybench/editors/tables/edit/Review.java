package toybench.editors.tables.edit;

import java.util.List;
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
    return Stream.concat(refused, content.flaws().stream().flatMap(this::located)).toList();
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
