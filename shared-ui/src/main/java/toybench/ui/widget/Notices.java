package toybench.ui.widget;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Messages that stay for as long as they take to read. They take neither focus nor clicks. */
public final class Notices {
  private static final int MOST_SHOWN = 3;
  private static final double BASE_SECONDS = 2.5;
  private static final double SECONDS_PER_LETTER = 0.06;

  private final VBox stack = Widgets.column("notices");
  private final Map<Node, Double> secondsLeft = new HashMap<>();

  private final Runnable onInform;
  private final Runnable onWarn;

  /** The two actions sound each kind of notice. */
  public Notices(Runnable onInform, Runnable onWarn) {
    this.onInform = onInform;
    this.onWarn = onWarn;
    stack.setMouseTransparent(true);
    stack.setMinSize(0, 0);
  }

  public Node node() {
    return stack;
  }

  public void inform(String message) {
    show(message, "good");
    onInform.run();
  }

  public void warn(String message) {
    show(message, "bad");
    onWarn.run();
  }

  /** Takes down the warnings, for when their cause has been put right. */
  public void clearWarnings() {
    remove(notice -> notice.getStyleClass().contains("bad"));
  }

  public void advance(double seconds) {
    if (!secondsLeft.isEmpty()) {
      secondsLeft.replaceAll((_, left) -> left - seconds);
      remove(notice -> secondsLeft.getOrDefault(notice, 0.0) <= 0);
    }
  }

  private void show(String message, String kind) {
    remove(notice -> notice instanceof Label shown && shown.getText().equals(message));
    if (stack.getChildren().size() == MOST_SHOWN) {
      remove(stack.getChildren().getFirst()::equals);
    }
    Label notice = Widgets.paragraph("notice", kind);
    notice.setText(message);

    secondsLeft.put(notice, BASE_SECONDS + SECONDS_PER_LETTER * message.length());
    stack.getChildren().add(notice);
  }

  private void remove(Predicate<Node> which) {
    stack.getChildren().removeIf(which);
    secondsLeft.keySet().retainAll(stack.getChildren());
  }
}
