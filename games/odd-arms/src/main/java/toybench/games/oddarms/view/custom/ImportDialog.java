package toybench.games.oddarms.view.custom;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.model.fit.ImportFile;
import toybench.games.oddarms.view.custom.MakeItYours.Target;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.GameHost;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** One import from start to end: progress, and then the fitting room or the refusal. */
final class ImportDialog {
  private final GameHost host;
  private final Wardrobe wardrobe;
  private final Words words;
  private final Path file;
  private final List<Target> targets;
  private final Runnable chooseAnother;
  private final ImportJob job;
  private final VBox card;
  private final Meter meter = new Meter();
  private final Label stage = Widgets.paragraph("custom-note");
  private @Nullable FittingRoom room;
  private boolean open = true;

  /** Opens at once. */
  ImportDialog(
      GameHost host, Wardrobe wardrobe, Path file, List<Target> targets, Runnable chooseAnother) {
    this.host = host;
    this.wardrobe = wardrobe;
    this.file = file;
    this.targets = targets;
    this.chooseAnother = chooseAnother;
    words = host.words().with(Wardrobe.WORDS);
    job =
        new ImportJob(
            file,
            targets.stream()
                .map(target -> Wardrobe.allowance(target.slot()))
                .collect(Collectors.toSet()));
    card =
        Widgets.styled(
            Dialogs.card("import-dialog", words.text("custom.heading")), "import-dialog");
    showProgress();
    host.dialogs().open(card, this::close);
    // The shell closes every dialog when the run changes.
    card.sceneProperty()
        .subscribe((_, scene) -> {
          if (scene == null) {
            stop();
          }
        });
    var _ = job.result().whenCompleteAsync(this::finish, Platform::runLater);
  }

  boolean isOpen() {
    return open;
  }

  void frame(double seconds) {
    if (room != null) {
      room.frame(seconds);
    } else {
      meter.show(job.share());
      stage.setText(
          words.get(job.share() < ImportJob.READING ? "custom.reading" : "custom.slimming"));
    }
  }

  void close() {
    stop();
    host.dialogs().close(card);
  }

  private void stop() {
    open = false;
    job.cancel();
  }

  private void showProgress() {
    Label name = Widgets.paragraph("strong");
    name.setText(ImportJob.nameOf(file));
    meter.setId("import-progress");
    frame(0);
    show(name, meter, stage, new EvenButtons(cancel("custom.cancel", Dialogs.FIRST_FOCUS)));
  }

  private void finish(ImportJob.@Nullable Slimmed slimmed, @Nullable Throwable failure) {
    if (!open) {
      return;
    }
    if (slimmed != null) {
      showRoom(new FittingRoom(slimmed, targets, wardrobe, words));
    } else {
      showRefusal(Objects.requireNonNull(Objects.requireNonNull(failure).getCause()));
    }
    Dialogs.focusFirst(card);
  }

  private void showRoom(FittingRoom shown) {
    room = shown;
    Button use =
        Widgets.button(
            "import-use",
            words.text("custom.use"),
            () -> use(shown),
            "primary",
            Dialogs.FIRST_FOCUS);
    show(
        shown.node(),
        Widgets.paragraph(words.text("custom.promise"), "custom-note"),
        new EvenButtons(cancel("custom.cancel"), use));
  }

  private void use(FittingRoom shown) {
    Target target = shown.target();
    show(shown.node(), Widgets.paragraph(words.text("custom.saving"), "strong"));
    shown.node().setDisable(true);
    wardrobe.wear(
        target.slot(),
        shown.model(),
        ImportJob.nameOf(file),
        () -> {
          close();
          host.notices().inform(words.get("custom.worn", target.name().getValue()));
        });
  }

  private void showRefusal(Throwable failure) {
    Label cause = Widgets.paragraph(words.following(() -> explain(failure)), "refusal");
    cause.setId("import-refusal");
    show(
        Widgets.paragraph(words.text("custom.refused"), "strong"),
        cause,
        Widgets.paragraph(
            words.text("custom.refused.kept", ImportFile.MAX_MEGABYTES), "custom-note"),
        new EvenButtons(
            cancel("custom.close"),
            Widgets.button(
                "import-another",
                words.text("custom.another"),
                chooseAnother,
                "primary",
                Dialogs.FIRST_FOCUS)));
  }

  private String explain(Throwable failure) {
    String name = ImportJob.nameOf(file);
    return switch (failure) {
      case ImportFile.TooLargeException large ->
          words.get("custom.refused.large", name, large.megabytes(), ImportFile.MAX_MEGABYTES);
      case BadInputException refusal ->
          String.valueOf(refusal.getMessage()).replace(file.toString(), name);
      default -> name + ": " + failure;
    };
  }

  private Button cancel(String key, String... styleClasses) {
    return Widgets.button("import-cancel", words.text(key), this::close, styleClasses);
  }

  /** Replaces all but the heading. */
  private void show(Node... parts) {
    card.getChildren().remove(1, card.getChildren().size());
    card.getChildren().addAll(parts);
  }
}
