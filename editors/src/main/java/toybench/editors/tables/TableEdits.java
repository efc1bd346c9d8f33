package toybench.editors.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import toybench.editors.document.History;
import toybench.editors.frame.Setting;
import toybench.editors.frame.TextEditing;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Blocks;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Pasted;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.References;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Rows;
import toybench.editors.tables.edit.Table;
import toybench.engine.BadInputException;
import toybench.engine.csv.Csv;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/** What the user's typing and commands do to the roster. Each is one undo step. */
final class TableEdits implements TextEditing, Page.Listener {
  private final History<Roster> history;
  private final Captions captions;
  private final Words words;
  private final Notices notices;
  private final Workbook book;

  /** A cell must have ended its typing before the rows may move under it. */
  private Runnable afterTyping = () -> {};

  TableEdits(
      Setting<Roster> setting, Captions captions, ObservableValue<Number> zoom, ContextMenu menu) {
    this.captions = captions;
    history = setting.draft().history();
    words = setting.words();
    notices = setting.host().notices();
    book = new Workbook(history.committed(), captions, this, zoom, menu);
  }

  Workbook book() {
    return book;
  }

  void frame() {
    Runnable due = afterTyping;
    afterTyping = () -> {};
    due.run();
    book.page().grid().frame();
  }

  @Override
  public void typed(Place cell, String text) {
    history.commit("typing", roster().set(References.resolved(roster(), Map.of(cell, text))));
    book.redraw();
  }

  @Override
  public void renamed(Table table, String from, String to) {
    book.redraw();
    if (!roster().has(table, from)) {
      return;
    }
    try {
      history.commit("rename", Rows.rename(roster(), table, from, to, words));
      afterTyping = () -> book.page().selectId(to);
    } catch (BadInputException refused) {
      notices.warn(String.valueOf(refused.getMessage()));
    }
  }

  @Override
  public boolean hasSelection() {
    return book.page().selection().isPresent();
  }

  @Override
  public void travel(Runnable step) {
    Roster before = roster();
    step.run();
    Roster now = roster();
    Stream.concat(Stream.of(book.page().table()), now.tables().stream())
        .filter(
            table -> !before.ids(table).equals(now.ids(table)) || !changes(before, table).isEmpty())
        .findFirst()
        .ifPresent(table -> book.open(table).select(changes(before, table)));
  }

  @Override
  public String copyText() {
    Selection selected = selected();
    Block block = selected.block();
    if (block.columns().isEmpty()) {
      return Csv.writeTabbed(block.rows().stream().map(List::of).toList());
    }
    return selected.withIds()
        ? Blocks.copyWithHeader(roster(), block)
        : Blocks.copy(roster(), block);
  }

  @Override
  public void pasteText(String text) {
    if (text.isEmpty()) {
      throw new BadInputException("the clipboard holds no text");
    }
    Page page = book.page();
    Optional<Selection> selected = page.selection();
    Block target = selected.map(Selection::block).orElse(page.whole());
    String block =
        selected.filter(Selection::withIds).isPresent() ? byId(text, page.whole()) : text;
    Pasted pasted;
    try {
      pasted = Blocks.paste(roster(), page.whole(), target, block, captions::of);
    } catch (BadInputException refused) {
      notices.warn(words.get("paste.refused", String.valueOf(refused.getMessage())));
      return;
    }
    history.commit("paste", pasted.roster());
    book.page().select(pasted.cells());
    long bad =
        pasted.cells().stream().filter(cell -> roster().refusal(cell, words).isPresent()).count();
    if (bad > 0) {
      notices.warn(words.get("paste.bad", bad));
    }
    if (!pasted.leftOut().isEmpty()) {
      notices.warn(words.get("paste.leftOut", String.join(", ", pasted.leftOut())));
    }
    if (!pasted.newRows().isEmpty()) {
      notices.inform(words.get("paste.added", pasted.newRows().size()));
    }
  }

  /** The cursor goes to the copy's first cell, which is its name if it has one. */
  @Override
  public void duplicate() {
    Block block = selected().block();
    Column first = book.page().whole().columns().getFirst();
    Roster roster = roster();
    List<Place> added = new ArrayList<>();
    for (String id : block.rows()) {
      Rows.Added copy = Rows.copy(roster, block.table(), id, words);
      roster = copy.roster();
      added.add(new Place(block.table(), copy.id(), first));
    }
    history.commit("duplicate", roster);
    book.page().select(added.subList(0, 1));
  }

  /** Empties the cells. With their ids, the rows themselves go. */
  @Override
  public void delete() {
    if (selected().withIds()) {
      deleteRows();
    } else {
      history.commit(
          "delete",
          roster()
              .set(
                  selected().block().cells().stream()
                      .collect(Collectors.toMap(cell -> cell, _ -> ""))));
    }
  }

  @Override
  public void selectAll() {
    book.page().selectAll();
  }

  /** Whether any selected row is the user's own. */
  boolean canDeleteRows() {
    return book.page()
        .selection()
        .filter(selected -> !ownRows(selected.block()).isEmpty())
        .isPresent();
  }

  void deleteRows() {
    Block block = selected().block();
    List<String> own = ownRows(block);
    Roster roster = roster();
    for (String id : own) {
      roster = roster.delete(block.table(), id);
    }
    history.commit("delete", roster);
    if (own.size() < block.rows().size()) {
      notices.warn(words.get("row.stays"));
    }
  }

  boolean canReset() {
    return hasSelection()
        && cellsToReset().stream()
            .anyMatch(
                cell -> roster().isChanged(cell) || roster().refusal(cell, words).isPresent());
  }

  void reset() {
    history.commit("reset", roster().reset(cellsToReset()));
  }

  private List<Place> cellsToReset() {
    Selection selected = selected();
    Table table = selected.table();
    return (selected.withIds()
            ? new Block(table, selected.block().rows(), table.columns())
            : selected.block())
        .cells();
  }

  private List<String> ownRows(Block block) {
    return block.rows().stream().filter(id -> !roster().isBuiltIn(block.table(), id)).toList();
  }

  /** What is pasted on the ids begins with ids, unless it has a header row that says otherwise. */
  private String byId(String text, Block shown) {
    if (Blocks.hasHeader(roster(), shown, text, captions::of)) {
      return text;
    }
    Stream<String> keys =
        Stream.concat(Stream.of(Blocks.ID), shown.columns().stream().map(Column::key));
    return keys.collect(Collectors.joining("\t", "", "\n")) + text;
  }

  /** The cells of a table that are not as they were. A new row counts by its first. */
  private List<Place> changes(Roster before, Table table) {
    Roster now = roster();
    Column first = captions.inOrder(table).getFirst();
    return Block.whole(now, table).cells().stream()
        .filter(cell ->
            before.has(table, cell.row())
                ? !before.text(cell).equals(now.text(cell))
                : cell.column().equals(first))
        .toList();
  }

  private Selection selected() {
    return book.page().selection().orElseThrow();
  }

  private Roster roster() {
    return history.committed().getValue();
  }
}
