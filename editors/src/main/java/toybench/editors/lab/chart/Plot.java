package toybench.editors.lab.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import toybench.ui.widget.Widgets;

/** Two labelled axes with a grid, and the lines, bands and marks put between them. */
public final class Plot extends Region {
  private static final double GAP = 8;
  private static final double TEXT_ROW = 22;

  /** One axis, with what it measures and how it writes a tick. */
  public record Scale(String title, Ruler ruler, DoubleFunction<String> text) {}

  private final Scale across;
  private final Scale up;
  private final List<Label> upTicks = new ArrayList<>();
  private final List<Label> acrossTicks = new ArrayList<>();
  private final List<Runnable> placings = new ArrayList<>();
  private int flags;
  private Rectangle2D area = Rectangle2D.EMPTY;

  public Plot(Scale across, Scale up) {
    this.across = across;
    this.up = up;
    getStyleClass().add("plot");
    Label upTitle = text(up.title(), "axis-title");
    placings.add(() -> upTitle.relocate(0, 0));
    Label acrossTitle = text(across.title(), "axis-title");
    acrossTitle.setWrapText(true);
    acrossTitle.setAlignment(Pos.TOP_CENTER);
    placings.add(() ->
        acrossTitle.resizeRelocate(0, area.getMaxY() + TEXT_ROW + 2, getWidth(), 2 * TEXT_ROW));
    for (double tick : up.ruler().ticks()) {
      line(
          List.of(
              new Point2D(across.ruler().low(), tick), new Point2D(across.ruler().high(), tick)),
          "grid-line");
      Label label = text(up.text().apply(tick), "soft");
      upTicks.add(label);
      placings.add(() ->
          label.relocate(area.getMinX() - GAP - label.getWidth(), y(tick) - label.getHeight() / 2));
    }
    for (double tick : across.ruler().ticks()) {
      Label label = text(across.text().apply(tick), "soft");
      acrossTicks.add(label);
      placings.add(() -> label.relocate(x(tick) - label.getWidth() / 2, area.getMaxY() + 4));
    }
  }

  public void line(List<Point2D> points, String styleClass) {
    Polyline line = add(new Polyline(), styleClass);
    placings.add(() -> line.getPoints().setAll(pixels(points)));
  }

  /** Fills the room between two lines, which both run from left to right. */
  public void band(List<Point2D> lower, List<Point2D> upper) {
    Polygon band = add(new Polygon(), "band");
    List<Point2D> outline = Stream.concat(lower.stream(), upper.reversed().stream()).toList();
    placings.add(() -> band.getPoints().setAll(pixels(outline)));
  }

  /** Centres a node on a point. */
  public void mark(Node mark, Point2D at) {
    add(mark, "plot-mark");
    placings.add(() -> {
      mark.autosize();
      Bounds size = mark.getLayoutBounds();
      mark.relocate(x(at.getX()) - size.getWidth() / 2, y(at.getY()) - size.getHeight() / 2);
    });
  }

  /** An upright line with a name at its top. Each name has a row of its own. */
  public void flag(double value, String name, String styleClass) {
    int row = flags++;
    Line pole = Widgets.styled(add(new Line(), "flag-pole"), styleClass);
    Label label = Widgets.styled(text(name, "flag"), styleClass);
    placings.add(() -> {
      double top = TEXT_ROW * (row + 1);
      label.relocate(
          Math.max(0, Math.min(x(value) - label.getWidth() / 2, getWidth() - label.getWidth())),
          top);
      pole.setStartX(x(value));
      pole.setEndX(x(value));
      pole.setStartY(top + label.getHeight());
      pole.setEndY(area.getMaxY());
    });
  }

  @Override
  protected void layoutChildren() {
    getChildren().stream().filter(Label.class::isInstance).forEach(Node::autosize);
    double left = widest(upTicks) + GAP;
    double top = TEXT_ROW * (flags + 1) + GAP;
    double width = getWidth() - left - widest(acrossTicks) / 2 - 2;
    area =
        new Rectangle2D(
            left, top, Math.max(1, width), Math.max(1, getHeight() - top - 2 * TEXT_ROW));
    // In a narrow window only some of the ticks have room for their numbers.
    double pitch = area.getWidth() / (acrossTicks.size() - 1);
    int every = (int) Math.ceil((widest(acrossTicks) + GAP) / pitch);
    for (int index = 0; index < acrossTicks.size(); index++) {
      acrossTicks.get(index).setVisible(index % every == 0);
    }
    placings.forEach(Runnable::run);
  }

  private double x(double value) {
    return snapPositionX(area.getMinX() + across.ruler().share(value) * area.getWidth());
  }

  private double y(double value) {
    return snapPositionY(area.getMaxY() - up.ruler().share(value) * area.getHeight());
  }

  private List<Double> pixels(List<Point2D> points) {
    return points.stream().flatMap(point -> Stream.of(x(point.getX()), y(point.getY()))).toList();
  }

  private Label text(String text, String styleClass) {
    return add(new Label(text), styleClass);
  }

  private <T extends Node> T add(T node, String styleClass) {
    node.setManaged(false);
    getChildren().add(Widgets.styled(node, styleClass));
    return node;
  }

  private static double widest(List<Label> labels) {
    return labels.stream().mapToDouble(Label::getWidth).max().orElse(0);
  }
}
