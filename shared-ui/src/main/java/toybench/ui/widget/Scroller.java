package toybench.ui.widget;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Scrolls a column that is taller than its room, and keeps the focused control in sight. */
public final class Scroller extends ScrollPane {
  private static final double MARGIN = 16;

  private final ChangeListener<Node> followFocus = (_, _, focused) -> reveal(focused);

  private boolean resized;

  public Scroller(Region content) {
    super(content);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(false);
    setMinSize(0, 0);
    content.setMinWidth(0);

    heightProperty().addListener((_, _, _) -> resized = true);
    content.heightProperty().addListener((_, _, _) -> resized = true);
    sceneProperty()
        .subscribe((before, now) -> {
          if (before != null) {
            before.focusOwnerProperty().removeListener(followFocus);
          }
          if (now != null) {
            now.focusOwnerProperty().addListener(followFocus);
          }
        });
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  /** A scroll pane's own answer ignores that narrow content wraps and grows taller. */
  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(getContent().prefHeight(width));
  }

  /** The focus is often given before the first layout, when there is nothing yet to scroll. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    // The content gets its size only when the skin's own parts are laid out.
    for (Node part : getChildren()) {
      if (part instanceof Parent parent) {
        parent.layout();
        // The skin caches its viewport as an image, which goes stale in a scene that is not shown.
        parent.setCache(false);
      }
    }
    if (resized && getScene() != null) {
      resized = false;
      reveal(getScene().getFocusOwner());
    }
  }

  /** Scrolls just far enough to have a node of its content in sight. */
  public void reveal(@Nullable Node focused) {
    Node content = getContent();
    double room = getViewportBounds().getHeight();
    double hidden = content.getLayoutBounds().getHeight() - room;
    if (focused == null || hidden <= 0 || room == 0 || !holds(content, focused)) {
      return;
    }
    Bounds place = content.sceneToLocal(focused.localToScene(focused.getLayoutBounds()));
    double top = Math.max(getVvalue() * hidden, place.getMaxY() + MARGIN - room);
    setVvalue(Math.clamp(Math.min(top, place.getMinY() - MARGIN) / hidden, 0, 1));
  }

  private static boolean holds(Node ancestor, Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(ancestor::equals);
  }
}
