package toybench.editors.frame;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import toybench.editors.document.FileNames;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Asks what to call a document, to save it in the user's pack. */
final class SaveDialog {
  private final EditorHost host;
  private final Words words;
  private final FileSubject<?> subject;
  private final String tag = FileNames.newTag();
  private final TextField title = new TextField();
  private final TextField id = new TextField();
  private final Label remark = Widgets.paragraph("soft", "save-remark");

  SaveDialog(EditorHost host, Words words, FileSubject<?> subject) {
    this.host = host;
    this.words = words;
    this.subject = subject;
  }

  /** {@code save} is given the title and the file. */
  void open(String suggested, BiConsumer<String, Path> save) {
    VBox card = Dialogs.card("save-dialog", words.text("save"));
    title.setId("save-title");
    id.setId("save-id");
    title
        .textProperty()
        .subscribe((before, now) -> {
          // A file name that the user has typed stays.
          if (id.getText().isEmpty() || id.getText().equals(FileNames.idFor(before, tag))) {
            id.setText(FileNames.idFor(now, tag));
          }
        });
    title.setText(suggested);
    id.textProperty().subscribe(_ -> explain());
    Consumer<Path> finish =
        file -> {
          host.dialogs().close(card);
          save.accept(title.getText().strip(), file);
        };
    Runnable inPack = () -> fileInPack().ifPresent(finish);
    title.setOnAction(_ -> inPack.run());
    id.setOnAction(_ -> inPack.run());
    card.getChildren()
        .addAll(
            labelled("save.title", Widgets.styled(title, Dialogs.FIRST_FOCUS)),
            labelled("save.id", id),
            remark,
            Widgets.growing(
                Widgets.button(
                    "save-in-pack", Icon.SAVE, words.text("save.inPack"), inPack, "primary")),
            Widgets.growing(
                Widgets.button(
                    "save-elsewhere",
                    words.text("answer.elsewhere"),
                    () -> elsewhere().ifPresent(finish),
                    "quiet")),
            Widgets.growing(
                Widgets.button(
                    "save-cancel",
                    words.text("cancel"),
                    () -> host.dialogs().close(card),
                    "quiet")));
    host.dialogs().open(card);
    title.selectAll();
  }

  private String typedId() {
    return id.getText().strip().replaceFirst("(?i)\\.json$", "");
  }

  private Optional<Path> fileInPack() {
    return Optional.of(typedId())
        .filter(name -> FileNames.isId(name) && !subject.reserves(name))
        .map(name -> subject.pack().folder().resolve(subject.kind().file(name)));
  }

  private Optional<Path> elsewhere() {
    String suggested = fileInPack().map(FileNames::idOf).orElse(tag) + ".json";
    return host.chooseSaveFile(suggested)
        .map(file -> file.resolveSibling(FileNames.idOf(file) + ".json"));
  }

  private void explain() {
    Optional<String> name = fileInPack().map(FileNames::idOf).map(subject.kind()::file);
    boolean builtIn = name.filter(subject.pack().builtIn().documents()::containsKey).isPresent();
    String refusal = subject.reserves(typedId()) ? "save.reserved" : "save.badId";
    remark.setText(words.get(name.isEmpty() ? refusal : builtIn ? "save.overlays" : "save.listed"));
    Widgets.mark(remark, "refused", name.isEmpty());
  }

  private Node labelled(String key, TextField field) {
    Label label = Widgets.label(words.text(key), "strong");
    label.setLabelFor(field);
    return Widgets.column("labelled", label, field);
  }
}
