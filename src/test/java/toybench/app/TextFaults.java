package toybench.app;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.Background;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

/** Finds what is wrong with the text of a scene. What lies under a dialog is not looked at. */
record TextFaults(Scene scene) {
  private static final double SMALLEST_PIXELS = 14;
  private static final Set<String> MEANT_TO_OVERLAP = Set.of("logo", "notices");

  List<String> find() {
    List<String> faults = new ArrayList<>();
    Node focus = scene.getFocusOwner();
    if (focus instanceof Button
        && !room(focus).contains(focus.localToScene(focus.getLayoutBounds()))) {
      faults.add("the focused button is out of view: " + focus.getId());
    }
    List<Text> texts = new ArrayList<>();
    collect(scene.getRoot(), texts);
    for (Text text : texts) {
      String wanted = ((Labeled) text.getParent()).getText();
      Bounds place = text.localToScene(text.getLayoutBounds());
      if (!text.getText().equals(wanted)) {
        faults.add("cut to \"" + text.getText() + "\": " + wanted);
      }
      if (vanishes(text)) {
        faults.add("the colour of its background: " + wanted);
      }
      if (text.getFont().getSize() < SMALLEST_PIXELS) {
        faults.add("too small: " + wanted);
      }
      if (!text.getFont()
          .getFamily()
          .matches(
              "(Inter|Bebas|JetBrains Mono|Noto Sans CJK|Roboto Condensed|JetBrains Mono).*")) {
        faults.add("not in a bundled font: " + wanted);
      }
      Bounds room = room(text);
      boolean outside =
          place.getMinX() < room.getMinX() - 1 || place.getMaxX() > room.getMaxX() + 1;
      if (outside && !scrollsSideways(text)) {
        faults.add("off the side: " + wanted);
      }
    }
    List<Bounds> seen = texts.stream().map(this::seen).toList();
    for (int a = 0; a < texts.size(); a++) {
      for (int b = 0; b < a; b++) {
        if (overlap(seen.get(a), seen.get(b))) {
          faults.add("overlap: " + texts.get(a).getText() + " / " + texts.get(b).getText());
        }
      }
    }
    return faults;
  }

  private static void collect(Node node, List<Text> texts) {
    if (!node.isVisible()
        || node.isDisabled()
        || !Collections.disjoint(node.getStyleClass(), MEANT_TO_OVERLAP)) {
      return;
    }
    if (node instanceof Text text
        && text.getParent() instanceof Labeled
        && !text.getText().isEmpty()) {
      texts.add(text);
    } else if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> collect(child, texts));
    }
  }

  /**
   * The part of the window in which a text can be seen: that of its scroll panes, if it has any.
   */
  private Bounds room(Node node) {
    Bounds room = new BoundingBox(0, 0, scene.getWidth(), scene.getHeight());
    for (Node around = node; around != null; around = around.getParent()) {
      if (around instanceof ScrollPane || around instanceof TableView) {
        room = shared(room, around.localToScene(around.getLayoutBounds()));
      }
    }
    return room;
  }

  /** As happens when a rule from another screen's stylesheet gives its label a background. */
  private static boolean vanishes(Text text) {
    Background behind = ((Labeled) text.getParent()).getBackground();
    return behind != null
        && !behind.getFills().isEmpty()
        && text.getFill() instanceof Color ink
        && ink.isOpaque()
        && ink.equals(behind.getFills().getLast().getFill());
  }

  private static boolean scrollsSideways(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent)
        .anyMatch(TableView.class::isInstance);
  }

  private static boolean overlap(Bounds a, Bounds b) {
    Bounds both = shared(a, b);
    return both.getWidth() > 2 && both.getHeight() > 2;
  }

  private Bounds seen(Text text) {
    return shared(room(text), text.localToScene(text.getLayoutBounds()));
  }

  private static Bounds shared(Bounds a, Bounds b) {
    double x = Math.max(a.getMinX(), b.getMinX());
    double y = Math.max(a.getMinY(), b.getMinY());
    return new BoundingBox(
        x, y, Math.min(a.getMaxX(), b.getMaxX()) - x, Math.min(a.getMaxY(), b.getMaxY()) - y);
  }
}
