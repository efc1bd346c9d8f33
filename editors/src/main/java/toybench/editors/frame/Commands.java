package toybench.editors.frame;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** An editor's commands: its menu bar, the keys that the menus show, and buttons for the same. */
public final class Commands {
  private static final double FONT_SIZE = 14;

  private final Words words;
  private final Runnable settle;
  private final MenuBar bar = new MenuBar();
  private final SequencedMap<String, Command> byId = new LinkedHashMap<>();
  private final List<Runnable> refreshers = new ArrayList<>();

  /** {@code settle} ends any gesture or typing, so that a command acts on all the user has done. */
  Commands(Words words, Runnable settle) {
    this.words = words;
    this.settle = settle;
    bar.setMinWidth(Region.USE_PREF_SIZE);
  }

  MenuBar bar() {
    return bar;
  }

  /** Adds a menu, named as {@code menu.ID}, with a line between each two groups. */
  public Menu menu(String id, List<List<Command>> groups) {
    Menu menu = titled(new Menu(), "menu-" + id, words.text("menu." + id));
    for (List<Command> group : groups) {
      if (!menu.getItems().isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      group.forEach(command -> menu.getItems().add(item(command)));
    }
    menu.setOnShowing(_ -> {
      refresh();
      magnify(menu);
    });
    bar.getMenus().add(menu);
    return menu;
  }

  /** An item for a context menu. Its keys are left to the menu bar, or they would act twice. */
  public MenuItem itemFor(String id) {
    Command command = named(id);
    MenuItem item = titled(new MenuItem(), "context-" + id, words.text("command." + id));
    item.setOnAction(_ -> run(id));
    refreshers.add(() -> item.setDisable(!command.enabled().getAsBoolean()));
    return item;
  }

  /** A button with a command's name on it. */
  public Button button(String id, Icon icon, String... styleClasses) {
    return dress(
        Widgets.button(id, icon, words.text("command." + id), () -> run(id), styleClasses), id);
  }

  /** A button with only an icon. */
  public Button iconButton(String id, Icon icon) {
    return Widgets.styled(button(id, icon), "icon-button");
  }

  /** The bar over a work area: an editor's groups of tools, undo and zoom. */
  public Region toolStrip(ObservableValue<String> zoom, Node... tools) {
    FlowPane strip = new FlowPane(tools);
    strip
        .getChildren()
        .addAll(
            Widgets.row("tool-group", iconButton("undo", Icon.UNDO), iconButton("redo", Icon.REDO)),
            Widgets.row(
                "tool-group",
                iconButton("zoomOut", Icon.MINUS),
                Widgets.label(zoom, "zoom-level"),
                iconButton("zoomIn", Icon.PLUS),
                iconButton("fit", Icon.FIT)));
    return Widgets.styled(strip, "tool-strip");
  }

  public void run(String id) {
    Command command = named(id);
    // A menu's own handling of keys does not know of dialogs, or of a game over the editor.
    if (bar.getScene() == null || bar.isDisabled()) {
      return;
    }
    settle.run();
    if (command.enabled().getAsBoolean()) {
      command.action().run();
    }
    refresh();
  }

  /** Brings ticks and greying up to date. */
  void refresh() {
    refreshers.forEach(Runnable::run);
  }

  /** Takes a key that no control has wanted. */
  void pressed(KeyEvent event) {
    boolean typing =
        event.getTarget() instanceof TextInputControl
            && !event.isShortcutDown()
            && !event.getCode().isFunctionKey();
    for (Command command : byId.values()) {
      if (command.keys().stream().anyMatch(keys -> keys.match(event))) {
        event.consume();
        if (!typing) {
          run(command.id());
        }
        return;
      }
    }
  }

  static <M extends MenuItem> M titled(M item, String id, ObservableValue<String> text) {
    item.setId(id);
    item.setMnemonicParsing(false);
    item.textProperty().bind(text);
    return item;
  }

  /** A menu is a window of its own, which the magnification of a large main window misses. */
  private void magnify(Menu menu) {
    long pixels = Math.round(FONT_SIZE * bar.getLocalToSceneTransform().getMxx());
    menu.getItems().forEach(item -> item.setStyle("-fx-font-size: " + pixels + "px;"));
  }

  private MenuItem item(Command command) {
    byId.put(command.id(), command);
    BooleanSupplier ticked = command.ticked();
    MenuItem item = ticked == null ? new MenuItem() : new CheckMenuItem();
    ObjectProperty<Optional<String>> step = new SimpleObjectProperty<>(Optional.empty());
    titled(item, "menu-" + command.id(), words.following(() -> nameOf(command, step.get()), step));
    command.keys().stream().findFirst().ifPresent(item::setAccelerator);
    item.setOnAction(_ -> run(command.id()));
    refreshers.add(() -> {
      if (!step.get().equals(command.step().get())) {
        step.set(command.step().get());
      }
      item.setDisable(!command.enabled().getAsBoolean());
      if (ticked != null && item instanceof CheckMenuItem check) {
        check.setSelected(ticked.getAsBoolean());
      }
    });
    return item;
  }

  /** Such as "Undo Move". */
  private String nameOf(Command command, Optional<String> step) {
    String key = "command." + command.id();
    return step.flatMap(name -> words.find("step." + name))
        .map(name -> words.get(key + ".step", name))
        .orElse(words.get(key));
  }

  private Button dress(Button button, String id) {
    Command command = named(id);
    String keys =
        command.keys().stream()
            .findFirst()
            .map(first -> "  (" + first.getDisplayText() + ")")
            .orElse("");
    Tooltip tooltip = new Tooltip();
    tooltip
        .textProperty()
        .bind(
            words.following(() ->
                words.find("command." + id + ".tip").orElse(words.get("command." + id)) + keys));
    tooltip.setShowDelay(Duration.millis(250));
    button.setTooltip(tooltip);
    // Space pans the map, and must not press the button that was last clicked.
    button.setFocusTraversable(false);
    BooleanSupplier ticked = command.ticked();
    refreshers.add(() -> {
      Widgets.mark(button, "idle", !command.enabled().getAsBoolean());
      Widgets.mark(button, "chosen", ticked != null && ticked.getAsBoolean());
    });
    return button;
  }

  private Command named(String id) {
    return Objects.requireNonNull(byId.get(id), id);
  }
}
