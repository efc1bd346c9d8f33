package toybench.editors.tables;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.editors.tables.edit.Trouble;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** A roster's tables, a tab each. One is open, and shows the roster as it now is. */
final class Workbook {
  private final ObservableValue<Roster> roster;
  private final List<Page> pages;
  private final List<Button> buttons = new ArrayList<>();
  private final FlowPane tabs = Widgets.styled(new FlowPane(), "table-tabs");
  private final StackPane sheet = new StackPane();
  private Page open;
  private List<Trouble> troubles = List.of();
  private boolean stale = true;

  Workbook(
      ObservableValue<Roster> roster,
      Captions captions,
      Page.Listener listener,
      ObservableValue<Number> zoom,
      ContextMenu menu) {
    this.roster = roster;
    pages =
        roster.getValue().tables().stream()
            .map(table -> new Page(table, captions, listener, zoom, menu))
            .toList();
    for (Page page : pages) {
      Table table = page.table();
      Button tab =
          Widgets.button(
              "tab-" + table.id(),
              captions.words().following(() -> captions.of(table)),
              () -> open(table));
      tab.setFocusTraversable(false);
      buttons.add(tab);
    }
    tabs.getChildren().addAll(buttons);
    sheet.setMinSize(0, 0);
    open = pages.getFirst();
    open(open.table());
    roster.subscribe(_ -> stale = true);
  }

  Region tabs() {
    return tabs;
  }

  Region sheet() {
    return sheet;
  }

  /** The open page, up to date. */
  Page page() {
    if (stale) {
      stale = false;
      open.show(roster.getValue(), troubles);
    }
    return open;
  }

  /** For when a cell may show a text that the roster has not taken as it is. */
  void redraw() {
    stale = true;
  }

  Page open(Table table) {
    open.grid().endTyping(true);
    open = pages.get(roster.getValue().tables().indexOf(table));
    stale = true;
    if (!sheet.getChildren().contains(open.grid().node())) {
      sheet.getChildren().setAll(open.grid().node());
    }
    for (int index = 0; index < pages.size(); index++) {
      Widgets.mark(buttons.get(index), "chosen", pages.get(index).equals(open));
    }
    open.grid().requestFocus();
    return page();
  }

  /** Opens the tab so many places on, going round. */
  void turn(int places) {
    open(pages.get(Math.floorMod(pages.indexOf(open) + places, pages.size())).table());
  }

  /** Marks the cells that have problems, and their tabs. */
  void mark(List<Trouble> found) {
    troubles = found;
    stale = true;
    for (int index = 0; index < pages.size(); index++) {
      Table table = pages.get(index).table();
      boolean troubled = found.stream().anyMatch(each -> table.equals(each.table()));
      buttons.get(index).setGraphic(troubled ? Icon.WARNING.node() : null);
    }
  }

  /** Goes to a row's cell, or to its id. */
  void goTo(Table table, @Nullable String row, @Nullable Column column) {
    Page page = open(table);
    if (row != null && column != null) {
      page.select(List.of(new Place(table, row, column)));
    } else if (row != null) {
      page.selectId(row);
    }
  }
}
