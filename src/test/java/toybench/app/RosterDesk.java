package toybench.app;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleObjectProperty;
import toybench.editors.document.Draft;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.RosterGame;
import toybench.editors.tables.edit.Rosters;
import toybench.editors.tables.edit.Rows;
import toybench.editors.tables.edit.Table;
import toybench.engine.document.UserFiles;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** A game's tables in a pack, with no window. A cell is named as in {@code heroes/cat/hp}. */
record RosterDesk(RosterGame game, Draft<Roster> draft) {
  private static final List<GameFront<?>> FRONTS = Shell.installedGames();

  static Rosters rosters(Path pack) {
    return new Rosters(
        FRONTS,
        new Words(new SimpleObjectProperty<>(Language.ENGLISH)),
        pack,
        (_, _, _) -> {
          throw new AssertionError("no window is wanted");
        });
  }

  static RosterDesk of(String gameId, Path pack) {
    GameFront<?> front =
        FRONTS.stream().filter(each -> each.game().id().equals(gameId)).findFirst().orElseThrow();
    return of(rosters(pack).open(front));
  }

  static RosterDesk of(Rosters.Opened opened) {
    return new RosterDesk(opened.game(), opened.draft());
  }

  Roster roster() {
    return draft.state();
  }

  Table table(String id) {
    return roster().tables().stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  Block whole(String table) {
    return Block.whole(roster(), table(table));
  }

  Place cell(String name) {
    List<String> parts = List.of(name.split("/", -1));
    Table table = table(parts.get(0));
    return new Place(table, parts.get(1), table.column(parts.get(2)).orElseThrow());
  }

  String text(String cell) {
    return roster().text(cell(cell));
  }

  void edit(UnaryOperator<Roster> change) {
    draft.history().commit("property", change.apply(roster()));
  }

  void type(String cell, String text) {
    edit(roster -> roster.set(cell(cell), text));
  }

  void copy(String table, String from, String to) {
    Rows.Added added = Rows.copy(roster(), table(table), from, game.words());
    edit(_ -> Rows.rename(added.roster(), table(table), added.id(), to, game.words()));
  }

  void save() {
    draft.save(game.pack().folder());
  }

  /** A second editor on the same pack. */
  RosterDesk reopened() {
    return new RosterDesk(game, game.open());
  }

  Path file(String name) {
    return game.pack().path(name);
  }

  /** Writes a file of the pack, as another program would. */
  void write(String name, String text) {
    UserFiles.save(file(name), text.getBytes(StandardCharsets.UTF_8));
  }

  /** Each table's cells as the game would get them: a marked cell with its last good value. */
  List<String> values() {
    return roster().tables().stream()
        .flatMap(table ->
            roster().ids(table).stream().map(id -> id + roster().document(table, id).toJson()))
        .toList();
  }
}
