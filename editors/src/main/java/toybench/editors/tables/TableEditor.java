package toybench.editors.tables;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Draft;
import toybench.editors.frame.Background;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.ProblemList;
import toybench.editors.frame.Reviewing;
import toybench.editors.frame.Setting;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.RosterGame;
import toybench.editors.tables.edit.Table;
import toybench.editors.tables.edit.Trouble;
import toybench.editors.tables.grid.CellGrid;
import toybench.engine.content.Content;
import toybench.engine.content.PackWatcher;
import toybench.ui.game.Showroom;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The loadout editor: a game's tables, beside its showroom and a form for the selected row. */
public final class TableEditor implements Editor {
  private static final long WAIT_FOR_MORE_EDITS_MILLIS = 30;
  private static final double ROOM_FOR_BARS = 440;

  private final RosterGame game;
  private final EditorHost host;
  private final Words words;
  private final Captions captions;
  private final Draft<Roster> draft;
  private final TableEdits edits;
  private final Workbook book;
  private final Exhibit exhibit;
  private final RowForm form;
  private final CellHint hint;
  private final Reviewing<Roster, Trouble> problems;
  private final EditorFrame<Roster> frame;
  private final PackWatcher watcher;
  private final Button giveModel;
  private final Background staging = new Background("stage");

  /** What the roster amounts to, and the last of that which the game could run. */
  private Content content;

  private Optional<Content> playable = Optional.empty();
  private boolean unplayable;
  private Optional<Selection> shown = Optional.empty();
  private boolean stale = true;

  /** {@code first} is the cell to begin at; null for any. */
  public TableEditor(Setting<Roster> setting, RosterGame game, @Nullable Place first) {
    this.game = game;
    host = setting.host();
    words = setting.words();
    draft = setting.draft();
    captions = new Captions(words);
    content = game.content(draft.state());
    DoubleProperty zoom = new SimpleDoubleProperty(1);
    ContextMenu cellMenu = new ContextMenu();
    edits = new TableEdits(setting, captions, zoom, cellMenu);
    book = edits.book();
    exhibit = new Exhibit(setting, showroom(), this::selection);
    hint = new CellHint(captions);
    problems = new Reviewing<>(setting, game::troubles, this::problemOf, this::mark);
    frame = new EditorFrame<>(setting, this::settle);

    Commands commands = frame.commands();
    TableCommands menus = new TableCommands(setting, edits, exhibit, zoom);
    menus.addTo(commands, () -> problems.ifPlayable(draft.state(), this::play));
    menus.fill(cellMenu, commands);
    giveModel = commands.button("model", Icon.IMPORT);
    form = new RowForm(captions, edits, giveModel, () -> grid().requestFocus());
    layOut(menus.tools(commands));
    exhibit.takeDropsOn(frame.node());
    watcher =
        game.watch(() -> {
          problems.again();
          restage();
        });
    draft.history().committed().subscribe(_ -> restage());
    if (first != null) {
      book.goTo(first.table(), first.row(), first.column());
    }
  }

  public Draft<Roster> draft() {
    return draft;
  }

  /** The open table's spreadsheet. */
  public CellGrid grid() {
    return book.page().grid();
  }

  /** The cell under the cursor; empty on a row's id, and in a table with no rows. */
  public Optional<Place> cursor() {
    return selection().flatMap(Selection::cell);
  }

  @Override
  public Region node() {
    return frame.node();
  }

  @Override
  public void shown() {
    grid().requestFocus();
  }

  @Override
  public void frame(double seconds) {
    edits.frame();
    frame.frame(seconds);
    Optional<Selection> now = selection();
    if (stale || !now.equals(shown)) {
      stale = false;
      shown = now;
      showSelection();
    }
    exhibit.frame(seconds);
  }

  @Override
  public void back() {
    form.dropTyping();
    if (grid().hasFocus()) {
      grid().cursor().ifPresent(grid()::select);
    }
    grid().endTyping(false);
    grid().requestFocus();
  }

  @Override
  public void beforeClosing(Runnable close) {
    frame.beforeClosing(close);
  }

  @Override
  public void close() {
    watcher.close();
    staging.close();
    problems.close();
    exhibit.close();
    frame.close();
  }

  private Showroom showroom() {
    return game.front()
        .showroom(host.words(), host.comfort())
        .orElseGet(() -> Showroom.without3d(host.words()));
  }

  private void layOut(Region tools) {
    VBox.setVgrow(book.sheet(), Priority.ALWAYS);
    VBox.setVgrow(form.node(), Priority.ALWAYS);
    Region list = Widgets.styled(new Scroller(problems.node()), "side-panel", "table-problems");
    // A low window keeps its height for the rows. The menus have every tool.
    frame
        .node()
        .heightProperty()
        .map(height -> height.doubleValue() >= ROOM_FOR_BARS)
        .subscribe(roomy -> {
          Widgets.show(tools, roomy);
          Widgets.show(list, roomy);
        });
    frame.node().getStylesheets().add(Theme.resource(TableEditor.class, "tables.css"));
    frame.fill(
        new Region(),
        Widgets.column("map-column", book.tabs(), tools, book.sheet(), list, hint.node()),
        Widgets.styled(Widgets.column("side-panel", exhibit.node(), form.node()), "row-panel"),
        List.of(frame.commands().button("play", Icon.PLAY, "primary")));
  }

  private Optional<Selection> selection() {
    return book.page().selection();
  }

  private void settle() {
    grid().endTyping(true);
    edits.frame();
    grid().requestFocus();
  }

  /** Checking content may read its models, so the showroom gets it from another thread. */
  private void restage() {
    Content staged = game.content(draft.state());
    content = staged;
    stale = true;
    staging.ask(
        WAIT_FOR_MORE_EDITS_MILLIS,
        ticket -> {
          boolean fatal = staged.fatalFlaw().isPresent();
          ticket.report(() -> {
            unplayable = fatal;
            playable = fatal ? playable : Optional.of(staged);
            stale = true;
          });
        });
  }

  private void showSelection() {
    Roster roster = draft.state();
    shown.ifPresentOrElse(at -> form.show(roster, at.table(), at.row(), content), form::clear);
    hint.show(book.page(), cell -> roster.choices(cell.table(), cell.column(), content));
    exhibit.show(playable, unplayable);
    Widgets.show(giveModel, exhibit.takesModel());
  }

  private void mark(List<Trouble> troubles) {
    book.mark(troubles);
    stale = true;
  }

  private void play() {
    Roster roster = draft.state();
    host.play(
        selection()
            .map(at -> game.trial(roster, at.table(), at.row()))
            .orElseGet(() -> game.trial(roster, book.page().table(), null)));
  }

  private ProblemList.Item problemOf(Trouble trouble) {
    Table table = trouble.table();
    if (table == null) {
      return new ProblemList.Item(trouble.fatal(), trouble.message(), () -> grid().requestFocus());
    }
    String where =
        Stream.of(
                Optional.of(captions.of(table)),
                Optional.ofNullable(trouble.row()),
                Optional.ofNullable(trouble.column()).map(captions::of))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" · "));
    return new ProblemList.Item(
        trouble.fatal(),
        words.get("problem.at", where, trouble.message()),
        () -> book.goTo(table, trouble.row(), trouble.column()));
  }
}
