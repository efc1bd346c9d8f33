package toybench.ui.widget;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Dialogs inside the window, over a screen. Whatever lies under the top one is disabled, which also
 * keeps the keyboard's focus out of it.
 */
public final class Dialogs {
  /** The style class of the control that gets the focus when its dialog or screen appears. */
  public static final String FIRST_FOCUS = "first-focus";

  private record Open(Node card, Node layer, Runnable onDismiss, @Nullable Node focusBefore) {}

  private final StackPane root;
  private final Deque<Open> open = new ArrayDeque<>();
  private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();

  public Dialogs(Node screen) {
    root = Widgets.styled(new StackPane(screen), "dialog-host");
    root.setMinSize(0, 0);
  }

  /** A dialog's card with a heading. */
  public static VBox card(String id, ObservableValue<String> heading, Node... parts) {
    VBox card = Widgets.column("dialog", Widgets.paragraph(heading, "heading"));
    card.setId(id);
    card.getChildren().addAll(parts);
    return card;
  }

  /** Gives the focus to the first enabled control marked {@link #FIRST_FOCUS} within a node. */
  public static void focusFirst(Node within) {
    // A scroll pane's content joins the scene graph only once its skin is made.
    within.applyCss();
    firstFocus(within).orElse(within).requestFocus();
  }

  public Region node() {
    return root;
  }

  public ReadOnlyBooleanProperty showing() {
    return showing.getReadOnlyProperty();
  }

  /** Shows a card that Esc simply closes. */
  public void open(Region card) {
    open(card, () -> close(card));
  }

  /** Shows a card that needs more room than a question does. */
  public void openWide(Region card) {
    open(card);
    Widgets.mark(open.element().layer(), "wide", true);
  }

  /** Shows a card with two panes side by side; Esc runs {@code onDismiss}. */
  public void openWidest(Region card, Runnable onDismiss) {
    open(card, onDismiss);
    Widgets.mark(open.element().layer(), "widest", true);
  }

  /** Shows a card; Esc runs {@code onDismiss}, which should close it. */
  public void open(Region card, Runnable onDismiss) {
    Scroller scroller = Widgets.styled(new Scroller(card), "dialog-frame");
    scroller.setMaxHeight(Region.USE_PREF_SIZE);
    StackPane layer = Widgets.styled(new StackPane(scroller), "dialog-layer");
    Node focused = root.getScene() == null ? null : root.getScene().getFocusOwner();
    open.push(new Open(card, layer, onDismiss, focused));
    root.getChildren().add(layer);
    restack();
    focusFirst(layer);
  }

  public void close(Node card) {
    for (Open dialog : List.copyOf(open)) {
      if (dialog.card().equals(card)) {
        open.remove(dialog);
        root.getChildren().remove(dialog.layer());
        restack();
        if (dialog.focusBefore() != null) {
          dialog.focusBefore().requestFocus();
        }
      }
    }
  }

  /** Does what Esc does to the top dialog, and says whether there was one. */
  public boolean dismissTop() {
    Open top = open.peek();
    if (top != null) {
      top.onDismiss().run();
    }
    return top != null;
  }

  public void closeAll() {
    List.copyOf(open).forEach(dialog -> close(dialog.card()));
  }

  private void restack() {
    Node top = root.getChildren().getLast();
    for (Node layer : root.getChildren()) {
      layer.setDisable(!layer.equals(top));
      // Two cards at once are hard to read, but the screen stays in view behind the top one.
      layer.setVisible(layer.equals(top) || layer.equals(root.getChildren().getFirst()));
    }
    showing.set(!open.isEmpty());
  }

  private static Optional<Node> firstFocus(Node node) {
    if (node.isDisabled()) {
      return Optional.empty();
    }
    if (node.getStyleClass().contains(FIRST_FOCUS)) {
      return Optional.of(node);
    }
    List<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
    return children.stream().flatMap(child -> firstFocus(child).stream()).findFirst();
  }
}
