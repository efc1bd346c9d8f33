package toybench.editors.tables;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.editors.document.History;
import toybench.editors.frame.Background;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Question;
import toybench.editors.frame.Setting;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.ui.game.Showroom;
import toybench.ui.text.Words;
import toybench.ui.widget.DropHint;
import toybench.ui.widget.Widgets;

/** The game's showroom with the selected row in it, and the ways to give that row a model. */
final class Exhibit implements AutoCloseable {
  private static final String GLB = "glb";

  private final EditorHost host;
  private final Words words;
  private final History<Roster> history;
  private final Showroom showroom;
  private final Supplier<Optional<Selection>> selection;
  private final Label note = Widgets.paragraph("showroom-note");
  private final StackPane node;
  private final Background fitting = new Background("fit-model");
  private Optional<String> reading = Optional.empty();
  private boolean behind;

  Exhibit(Setting<Roster> setting, Showroom showroom, Supplier<Optional<Selection>> selection) {
    this.showroom = showroom;
    this.selection = selection;
    host = setting.host();
    words = setting.words();
    history = setting.draft().history();
    note.setId("showroom-note");
    node = Widgets.styled(new StackPane(showroom.node(), note), "showroom-stage");
    node.setMinWidth(0);
    showroom.node().setMinSize(0, 0);

    explain();
  }

  Region node() {
    return node;
  }

  /** {@code outdated} says that the content is from before an edit that the game cannot run. */
  void show(Optional<Content> content, boolean outdated) {
    behind = outdated;
    explain();
    content.ifPresent(playable ->
        selection.get().ifPresent(at -> showroom.show(playable, at.table().kind(), at.row())));
  }

  void frame(double seconds) {
    showroom.frame(seconds);
  }

  boolean takesModel() {
    return selection.get().filter(at -> showroom.takesModel(at.table().kind())).isPresent();
  }

  boolean isReading() {
    return reading.isPresent();
  }

  void chooseModel() {
    host.chooseOpenFile(words.get("model.choose"), List.of(GLB)).ifPresent(this::fit);
  }

  /** A GLB that is dropped there goes to the selected row. Other files are the shell's to open. */
  void takeDropsOn(Node area) {
    area.addEventHandler(
        DragEvent.ANY,
        new DropHint(
            drag -> modelIn(drag).isPresent(),
            hovers -> Widgets.mark(node, "dropping", hovers && takesModel())));
    area.addEventHandler(
        DragEvent.DRAG_DROPPED,
        event ->
            modelIn(event)
                .ifPresent(file -> {
                  event.consume();
                  event.setDropCompleted(true);
                  fit(file);
                }));
  }

  @Override
  public void close() {
    fitting.close();
    showroom.close();
  }

  private static Optional<Path> modelIn(DragEvent event) {
    return event.getDragboard().getFiles().stream()
        .filter(file -> file.getName().toLowerCase(Locale.ROOT).endsWith("." + GLB))
        .map(File::toPath)
        .findFirst();
  }

  private void fit(Path file) {
    if (!takesModel() || isReading()) {
      host.notices()
          .warn(
              reading
                  .map(name -> words.get("model.reading", name))
                  .orElse(words.get("model.none")));
      return;
    }
    Selection at = selection.get().orElseThrow();
    String name = String.valueOf(file.getFileName());
    setReading(Optional.of(name));
    fitting.ask(
        0,
        ticket -> {
          try {
            Showroom.FittedModel model = showroom.fitModel(file, at.table().kind(), at.row());
            ticket.report(() -> give(at.table(), at.row(), model, name));
          } catch (BadInputException refused) {
            ticket.report(() -> refuse(refused));
          } finally {
            ticket.report(() -> setReading(Optional.empty()));
          }
        });
  }

  private void give(Table table, String id, Showroom.FittedModel model, String name) {
    Roster roster = history.committed().getValue();
    if (!roster.has(table, id)) {
      host.notices().warn(words.get("model.rowGone", id, name));
      return;
    }
    history.commit("model", roster.attach(table, id, model.files(), model.fields()));
    host.notices().inform(words.get("model.given", roster.title(table, id, words), name));
  }

  private void refuse(BadInputException why) {
    new Question(words, host.dialogs(), "noModel", String.valueOf(why.getMessage())).ask();
  }

  private void setReading(Optional<String> name) {
    reading = name;
    explain();
  }

  private void explain() {
    note.setText(
        reading.map(name -> words.get("model.reading", name)).orElse(words.get("showroom.behind")));
    note.setVisible(behind || isReading());
  }
}
