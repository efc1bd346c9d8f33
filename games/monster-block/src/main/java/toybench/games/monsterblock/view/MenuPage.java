package toybench.games.monsterblock.view;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import toybench.ui.widget.Scroller;

/**
 * A menu that shares the window with the city: beside it in a wide window, under it in a tall one.
 */
final class MenuPage extends Region {
  private static final double PANEL_WIDTH = 500;
  private static final double NARROWEST_PANEL = 400;
  private static final double PANEL_SHARE = 0.58;
  private static final double LEAST_FOR_CITY = 0.16;

  private final Region header;
  private final Region footer;
  private final Scroller panel;
  private Rectangle2D freeArea = new Rectangle2D(0, 0, 1, 1);

  MenuPage(String id, Region header, Region content, Region footer) {
    this.header = header;
    this.footer = footer;
    panel = new Scroller(content);
    setId(id);
    getChildren().addAll(panel, header, footer);
    setMinSize(0, 0);
  }

  /** What is left for the city, in fractions of the page. */
  Rectangle2D freeArea() {
    return freeArea;
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    if (width <= 0 || height <= 0) {
      return;
    }
    boolean beside = width > height * 1.1;
    double top = header.prefHeight(width);
    double foot = footer.prefHeight(width);
    double room = Math.max(0, height - top - foot);
    header.resizeRelocate(0, 0, width, top);
    footer.resizeRelocate(0, height - foot, width, foot);
    if (beside) {
      double panelWidth =
          Math.min(width, Math.clamp(Math.rint(width * PANEL_SHARE), NARROWEST_PANEL, PANEL_WIDTH));
      double panelHeight = Math.min(room, panel.prefHeight(panelWidth));
      panel.resizeRelocate(0, top + Math.floor((room - panelHeight) / 2), panelWidth, panelHeight);
      freeArea =
          new Rectangle2D(panelWidth / width, top / height, 1 - panelWidth / width, room / height);
    } else {
      double panelWidth = Math.min(width, PANEL_WIDTH);
      double panelHeight =
          Math.min(Math.rint(room * (1 - LEAST_FOR_CITY)), panel.prefHeight(panelWidth));
      panel.resizeRelocate(
          Math.floor((width - panelWidth) / 2), top + room - panelHeight, panelWidth, panelHeight);
      freeArea = new Rectangle2D(0, top / height, 1, (room - panelHeight) / height);
    }
  }
}
