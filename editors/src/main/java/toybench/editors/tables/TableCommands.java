package toybench.editors.tables;

import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.Region;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Setting;
import toybench.editors.frame.UsualCommands;
import toybench.editors.tables.edit.Blocks;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The loadout editor's menus, after File. */
record TableCommands(
    Setting<Roster> setting, TableEdits edits, Exhibit exhibit, DoubleProperty zoom) {
  private static final double ZOOM_STEP = 0.25;
  private static final double MOST_ZOOM = 2;

  void addTo(Commands commands, Runnable play) {
    Workbook book = edits.book();
    commands.menu(
        "edit",
        UsualCommands.editing(
            setting.draft().history(),
            edits,
            () -> setting.host().notices().warn(setting.words().get("paste.noCells"))));
    commands.menu(
        "view",
        List.of(
            UsualCommands.zooming(
                step -> zoom.set(Math.clamp(zoom.get() + step * ZOOM_STEP, 1, MOST_ZOOM)),
                () -> zoom.set(1)),
            List.of(
                Command.of("nextTable", () -> book.turn(1), "Shortcut+Page Down"),
                Command.of("previousTable", () -> book.turn(-1), "Shortcut+Page Up"))));
    commands.menu(
        "table",
        List.of(
            List.of(Command.of("play", play, "F5")),
            List.of(
                Command.of("type", () -> book.page().grid().beginTyping(), "F2")
                    .enabledIf(edits::hasSelection),
                Command.of("reset", edits::reset, "Shortcut+R").enabledIf(edits::canReset),
                Command.of("deleteRow", edits::deleteRows, "Shortcut+Delete")
                    .enabledIf(edits::canDeleteRows),
                Command.of("model", exhibit::chooseModel, "Shortcut+G")
                    .enabledIf(() -> exhibit.takesModel() && !exhibit.isReading())),
            List.of(Command.of("export", this::export, "Shortcut+E"))));
  }

  /** The bar over the table. */
  Region tools(Commands commands) {
    return commands.toolStrip(
        setting.words().following(() -> setting.words().get("zoom", zoom.get()), zoom),
        Widgets.row(
            "table-actions",
            commands.button("duplicate", Icon.PLUS),
            commands.button("deleteRow", Icon.CLOSE),
            commands.button("reset", Icon.RESET),
            commands.button("export", Icon.EXTERNAL)));
  }

  /** Fills the menu that a right click on a cell opens. */
  void fill(ContextMenu menu, Commands commands) {
    for (String id : List.of("cut", "copy", "paste", "duplicate", "deleteRow", "reset")) {
      menu.getItems().add(commands.itemFor(id));
    }
  }

  private void export() {
    Table table = edits.book().page().table();
    EditorHost host = setting.host();
    host.chooseSaveFile(table.id() + ".csv")
        .ifPresent(file -> {
          try {
            UserFiles.save(
                file, Blocks.csv(setting.draft().state(), table).getBytes(StandardCharsets.UTF_8));
            host.notices().inform(setting.words().get("saved", file.getFileName()));
          } catch (BadInputException failure) {
            host.notices().warn(String.valueOf(failure.getMessage()));
          }
        });
  }
}
