package toybench.editors.tuner;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.json.Decimals;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** Lists the tuner's unsaved changes, and asks whether to keep or revert them. */
public final class ChangesDialog {
  private final LiveContent content;
  private final Words words;
  private final Dialogs dialogs;
  private final Notices notices;
  private @Nullable VBox card;
  private final BooleanProperty asking = new SimpleBooleanProperty();

  public ChangesDialog(LiveContent content, Words words, Dialogs dialogs, Notices notices) {
    this.content = content;
    this.words = words.with(Tuner.WORDS);
    this.dialogs = dialogs;
    this.notices = notices;
  }

  /**
   * Whether the question is on screen. Nothing should be edited then, or its list would be wrong.
   */
  public ReadOnlyBooleanProperty asking() {
    return asking;
  }

  /** The changes may also be left in force, undecided, until the game is left. */
  public void askOnClosingTuner(Runnable close) {
    ask(close, "changes.later", close);
  }

  public void askOnLeavingGame(Runnable leave) {
    ask(leave, "cancel", () -> {});
  }

  private void ask(Runnable decided, String thirdAnswer, Runnable undecided) {
    dismiss();
    List<LiveContent.Edit> edits = content.edits();
    if (edits.isEmpty()) {
      decided.run();
      return;
    }
    VBox list = Widgets.column("change-list");
    edits.forEach(edit -> list.getChildren().add(line(edit)));
    VBox question =
        Dialogs.card(
            "changes-dialog",
            words.text("changes"),
            list,
            Widgets.paragraph(words.text("changes.where", content.pack().folder()), "soft"));
    for (String file : content.commentedFiles()) {
      question
          .getChildren()
          .add(Widgets.paragraph(words.text("changes.comments", file), "refusal"));
    }
    Button keep =
        Widgets.button(
            "changes-keep",
            words.text("changes.keep"),
            () -> keep(decided),
            "primary",
            Dialogs.FIRST_FOCUS);
    Button revert =
        Widgets.button("changes-revert", words.text("changes.revert"), () -> revert(decided));
    Button third =
        Widgets.button(
            "changes-undecided", words.text(thirdAnswer), () -> finish(undecided), "quiet");
    question
        .getChildren()
        .addAll(Widgets.growing(keep), Widgets.growing(revert), Widgets.growing(third));
    card = question;
    asking.bind(question.sceneProperty().isNotNull());
    dialogs.open(question);
  }

  private static Node line(LiveContent.Edit edit) {
    Label key = Widgets.growing(Widgets.paragraph());
    key.setText(edit.now().key());
    Label change = Widgets.label("strong");
    change.setText(Decimals.format(edit.before()) + " → " + Decimals.format(edit.now().value()));
    return Widgets.row("change", key, change);
  }

  private void keep(Runnable then) {
    try {
      content.keep();
    } catch (BadInputException unsaved) {
      notices.warn(words.get("changes.notKept", String.valueOf(unsaved.getMessage())));
      return;
    }
    notices.inform(words.get("changes.kept"));
    finish(then);
  }

  private void revert(Runnable then) {
    content.revert();
    finish(then);
  }

  private void finish(Runnable then) {
    dismiss();
    then.run();
  }

  private void dismiss() {
    if (card != null) {
      dialogs.close(card);
      card = null;
    }
  }
}
