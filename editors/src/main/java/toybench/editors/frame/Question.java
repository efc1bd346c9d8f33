package toybench.editors.frame;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** A dialog that says something, and offers a few answers. Esc gives none of them. */
public final class Question {
  private final Words words;
  private final Dialogs dialogs;
  private final VBox card;
  private final VBox answers = Widgets.column("answers");

  /** Its heading is the words' {@code ID}, and its node is {@code ID-dialog}. */
  public Question(Words words, Dialogs dialogs, String id, String text) {
    this.words = words;
    this.dialogs = dialogs;
    Label body = Widgets.paragraph("question-text");
    body.setText(text);
    card = Dialogs.card(id + "-dialog", words.text(id), body, answers);
  }

  /** Adds an answer, named as {@code answer.ID}. The first is the one that Enter gives. */
  public Question or(String id, Runnable action) {
    return answer(
        "answer-" + id,
        words.text("answer." + id),
        action,
        answers.getChildren().isEmpty() ? "primary" : "plain");
  }

  /** Adds one of several equal answers, with a name of its own. */
  public Question or(String id, ObservableValue<String> name, Runnable action) {
    return answer("answer-" + id, name, action, "plain");
  }

  public void ask() {
    ask(answers.getChildren().isEmpty() ? "close" : "cancel", () -> {});
  }

  /** Opens it, with the words and the action for giving no answer. */
  public void ask(String noAnswer, Runnable otherwise) {
    answer("answer-none", words.text(noAnswer), otherwise, "quiet");
    dialogs.open(
        card,
        () -> {
          dialogs.close(card);
          otherwise.run();
        });
  }

  private Question answer(
      String id, ObservableValue<String> name, Runnable action, String styleClass) {
    Runnable give =
        () -> {
          dialogs.close(card);
          action.run();
        };
    answers
        .getChildren()
        .add(Widgets.growing(Widgets.button(id, name, give, styleClass, Dialogs.FIRST_FOCUS)));
    return this;
  }
}
