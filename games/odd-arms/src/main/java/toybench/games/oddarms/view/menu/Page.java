package toybench.games.oddarms.view.menu;

import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.ui.widget.MenuPage;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/**
 * A cream card beside the workbench. Its buttons stay in view while the rest scrolls, and its aside
 * moves out from the card to the corner of a roomy window.
 */
public final class Page extends StackPane {
  private static final MenuPage.Plan PLAN = new MenuPage.Plan(620, 0.27);
  private static final double ROOMY_WIDTH = 1100;
  private static final double ROOMY_HEIGHT = 600;
  private static final double PHONE_WIDTH = 560;

  private final MenuPage layout;
  private final VBox content;
  private final Region aside;
  private final Scroller scroller;
  private final StackPane corner = Widgets.styled(new StackPane(), "page-aside");

  Page(String id, Region header, VBox content, Region buttons, Region aside, Region footer) {
    this.content = content;
    this.aside = aside;
    scroller = new Scroller(content);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    buttons.setMinHeight(USE_PREF_SIZE);
    VBox card = Widgets.column("page-card", scroller, buttons);
    card.setMinSize(0, 0);
    StackPane margin = Widgets.styled(new StackPane(card), "page-margin");
    margin.setMinSize(0, 0);
    layout = new MenuPage(id, header, margin, footer, PLAN);
    corner.setMaxHeight(USE_PREF_SIZE);
    setAlignment(corner, Pos.BOTTOM_RIGHT);
    getStyleClass().add("page");
    getChildren().addAll(layout, corner);
    setMinSize(0, 0);
    widthProperty().subscribe(_ -> adapt());
    heightProperty().subscribe(_ -> adapt());
  }

  /** What is left for the workbench, in fractions of the page. */
  public Rectangle2D freeArea() {
    Rectangle2D free = layout.freeArea();
    if (!corner.isVisible() || corner.getLayoutY() <= 0) {
      return free;
    }
    double height = Math.max(0, corner.getLayoutY() / getHeight() - free.getMinY());
    return new Rectangle2D(free.getMinX(), free.getMinY(), free.getWidth(), height);
  }

  /** Reports how far the pointer is dragged sideways over the workbench, in pixels. */
  void onDrag(DoubleConsumer dragged) {
    DoubleProperty lastX = new SimpleDoubleProperty();
    layout.setOnMousePressed(mouse -> lastX.set(mouse.getX()));
    layout.setOnMouseDragged(mouse -> {
      if (layout.equals(mouse.getTarget())) {
        dragged.accept(mouse.getX() - lastX.get());
        lastX.set(mouse.getX());
      }
    });
  }

  void scrollToTop() {
    scroller.setVvalue(0);
  }

  private void adapt() {
    boolean roomy =
        getWidth() >= ROOMY_WIDTH && getHeight() >= ROOMY_HEIGHT && getWidth() > getHeight() * 1.1;
    Pane home = roomy ? corner : content;
    corner.setVisible(roomy);
    Widgets.mark(this, "cramped", !roomy);
    Widgets.mark(this, "phone", getWidth() < PHONE_WIDTH);
    if (!home.equals(aside.getParent())) {
      home.getChildren().add(aside);
    }
  }
}
