package toybench.editors.frame;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Draft;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The window round a document: the bar with its menus, a panel on each side, and saving. */
public final class EditorFrame<D> implements AutoCloseable {
  public static final String WORDS = "toybench.editors.frame.words";

  private static final double DISK_CHECK_SECONDS = 0.5;

  private final EditorHost host;
  private final Openings openings;
  private final Words words;
  private final Subject<D> subject;
  private final Draft<D> draft;
  private final Saving<D> saving;
  private final Commands commands;
  private final Runnable settle;
  private final VBox root = Widgets.column("editor");
  private @Nullable SidePanels panels;
  private double sinceDiskCheck;

  /** {@code settle} must end any gesture, and give the focus to the work area. */
  public EditorFrame(Setting<D> setting, Runnable settle) {
    host = setting.host();
    openings = setting.openings();
    words = setting.words();
    subject = setting.subject();
    draft = setting.draft();
    this.settle =
        () -> {
          // A panel may have the window to itself, and a hidden work area cannot take the focus.
          root.requestFocus();
          settle.run();
        };
    saving = new Saving<>(host, words, subject, draft, setting.recoverySlot());
    commands = new Commands(words, this.settle);
    root.setId("editor");
    root.setMinSize(0, 0);
    root.addEventHandler(KeyEvent.KEY_PRESSED, commands::pressed);
    addFileMenu();
  }

  /** The address of the stylesheet for the editors and their dialogs. */
  public static String stylesheet() {
    return Theme.resource(EditorFrame.class, "editor.css");
  }

  public Region node() {
    return root;
  }

  /** They begin with the File menu. */
  public Commands commands() {
    return commands;
  }

  /**
   * Lays the window out, once the menus are there.
   *
   * @param actions the editor's main buttons, which go beside Save
   */
  public void fill(Region left, Region middle, Region right, List<Button> actions) {
    panels = new SidePanels(words, left, middle, right);
    fill(panels, actions);
  }

  /** Lays the window out round a body that has no side panels, or lays out its own. */
  public void fill(Region body, List<Button> actions) {
    Label title = Widgets.growing(Widgets.styled(new Label(), "editor-title"));
    title.setId("editor-title");
    title.setMinWidth(0);
    title
        .textProperty()
        .bind(
            words.following(
                () -> subject.title(draft.history().committed().getValue()),
                draft.history().committed()));
    Label state =
        Widgets.label(
            words.following(this::saveState, draft.unsaved(), draft.saves()), "save-state");
    state.setId("save-state");
    draft.unsaved().subscribe(unsaved -> Widgets.mark(state, "unsaved", unsaved));
    HBox buttons = Widgets.row("editor-actions", title, state, commands.button("save", Icon.SAVE));
    buttons.getChildren().addAll(actions);
    // A gamepad can do nothing in an editor but leave it.
    Button wayOut = Widgets.styled(commands.iconButton("close", Icon.BACK), Dialogs.FIRST_FOCUS);
    TopBar bar = new TopBar(wayOut, commands.bar(), buttons);
    VBox.setVgrow(body, Priority.ALWAYS);
    root.getChildren()
        .setAll(
            bar, DiskBanner.create(words, draft, host.notices(), () -> commands.run("save")), body);
    commands.refresh();
  }

  /** Opens the right panel, where the window is too narrow to show it always. */
  public void showDetails() {
    if (panels != null) {
      panels.showRight();
    }
  }

  public void frame(double seconds) {
    commands.refresh();
    sinceDiskCheck += seconds;
    if (sinceDiskCheck >= DISK_CHECK_SECONDS) {
      sinceDiskCheck = 0;
      if (draft.checkDisk()) {
        host.notices().inform(words.get("disk.reloaded"));
      }
    }
  }

  public void beforeClosing(Runnable close) {
    settle.run();
    saving.beforeClosing(close);
  }

  @Override
  public void close() {
    saving.close();
  }

  private String saveState() {
    if (draft.unsaved().get()) {
      return words.get("state.unsaved");
    }
    return words.get(draft.path().isPresent() ? "state.saved" : "state.new");
  }

  private void addFileMenu() {
    Command save = Command.of("save", () -> saving.save(() -> {}), "Shortcut+S");
    Command saveAs = Command.of("saveAs", () -> saving.saveAs(() -> {}), "Shortcut+Shift+S");
    Menu file =
        commands.menu(
            "file",
            List.of(
                openings.kinds().stream().map(this::newOne).toList(),
                List.of(
                    Command.of("open", openings::chooseAndOpen, "Shortcut+O"),
                    Command.of("import", openings::chooseAndImport, "Shortcut+I")),
                saving.movable() ? List.of(save, saveAs) : List.of(save),
                List.of(Command.of("close", host::leave, "Shortcut+W"))));
    Menu recent = Commands.titled(new Menu(), "menu-recent", words.text("menu.recent"));
    // After each New, a line, and Open.
    file.getItems().add(openings.kinds().size() + 2, recent);
    file.addEventHandler(
        Menu.ON_SHOWING,
        event -> {
          if (event.getTarget().equals(file)) {
            recent
                .getItems()
                .setAll(host.recent().value().present().stream().map(this::recentItem).toList());
            recent.setDisable(recent.getItems().isEmpty());
          }
        });
  }

  /** The shortcut makes another of what is open. */
  private Command newOne(String kind) {
    String[] keys = kind.equals(subject.kindId()) ? new String[] {"Shortcut+N"} : new String[0];
    return Command.of("new-" + kind, () -> openings.begin(kind), keys);
  }

  private MenuItem recentItem(Path file) {
    MenuItem item = new MenuItem(String.valueOf(file.getFileName()));
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> openings.open(file));
    return item;
  }
}
