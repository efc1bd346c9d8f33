package toybench.ui.widget;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;

/**
 * A menu that shares the window with a game's world: beside it in a wide window, under it in a tall
 * one.
 */
public final class MenuPage extends Region {
  private static final double NARROWEST_PANEL = 400;
  private static final double PANEL_SHARE = 0.58;

  /**
   * How the room is divided.
   *
   * @param leastForWorld the share of a tall window's height that the panel leaves free
   */
  public record Plan(double widestPanel, double leastForWorld) {}

  private final Region header;
  private final Region footer;
  private final Region panel;
  private final Plan plan;
  private Rectangle2D freeArea = new Rectangle2D(0, 0, 1, 1);

  /** The panel may be given less height than it asks for, so it should scroll. */
  public MenuPage(String id, Region header, Region panel, Region footer, Plan plan) {
    this.header = header;
    this.footer = footer;
    this.panel = panel;
    this.plan = plan;
    setId(id);
    getChildren().addAll(panel, header, footer);
    setMinSize(0, 0);
  }

  /** What is left for the world, in fractions of the page. */
  public Rectangle2D freeArea() {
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
    double foot = footer.isVisible() ? footer.prefHeight(width) : 0;
    double room = Math.max(0, height - top - foot);
    header.resizeRelocate(0, 0, width, top);
    footer.resizeRelocate(0, height - foot, width, foot);
    if (beside) {
      double panelWidth =
          Math.min(
              width,
              Math.clamp(Math.rint(width * PANEL_SHARE), NARROWEST_PANEL, plan.widestPanel()));
      double panelHeight = Math.min(room, panel.prefHeight(panelWidth));
      panel.resizeRelocate(0, top + Math.floor((room - panelHeight) / 2), panelWidth, panelHeight);
      freeArea =
          new Rectangle2D(panelWidth / width, top / height, 1 - panelWidth / width, room / height);
    } else {
      double panelWidth = Math.min(width, plan.widestPanel());
      double panelHeight =
          Math.min(Math.rint(room * (1 - plan.leastForWorld())), panel.prefHeight(panelWidth));
      panel.resizeRelocate(
          Math.floor((width - panelWidth) / 2), top + room - panelHeight, panelWidth, panelHeight);
      freeArea = new Rectangle2D(0, top / height, 1, (room - panelHeight) / height);
    }
  }
}
