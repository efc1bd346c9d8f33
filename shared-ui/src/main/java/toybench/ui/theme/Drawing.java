package toybench.ui.theme;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;

/**
 * A picture made of SVG paths, which the stylesheet paints. It fills as much of its room as it can
 * without being stretched, and lays nothing out, so its parts are cheap to move in every frame.
 */
public final class Drawing extends Region {
  private final double gridWidth;
  private final double gridHeight;
  private final Group parts = new Group();
  private final Scale scale = new Scale();

  /** The parts lie on a grid of some size, with its origin at the top left. */
  public Drawing(double gridWidth, double gridHeight, Node... drawn) {
    this.gridWidth = gridWidth;
    this.gridHeight = gridHeight;
    getStyleClass().add("drawing");
    parts.getChildren().addAll(drawn);
    parts.getTransforms().add(scale);
    parts.setManaged(false);
    getChildren().add(parts);
    setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
  }

  public static SVGPath shape(String path, String... styleClasses) {
    SVGPath shape = new SVGPath();
    shape.setContent(path);
    shape.getStyleClass().addAll(styleClasses);
    return shape;
  }

  /** The path of a circle. */
  public static String disc(double x, double y, double radius) {
    return "M"
        + point(x - radius, y)
        + arc(radius, 180, true)
        + point(x + radius, y)
        + arc(radius, 180, true)
        + point(x - radius, y)
        + "Z";
  }

  /** The path of part of a ring round the origin, in degrees clockwise from straight up. */
  public static String band(double inner, double outer, double from, double to) {
    return "M"
        + polar(outer, from)
        + arc(outer, to - from, true)
        + polar(outer, to)
        + "L"
        + polar(inner, to)
        + arc(inner, to - from, false)
        + polar(inner, from)
        + "Z";
  }

  /** The path of a star round the origin, with a point straight up. */
  public static String star(int points, double inner, double outer) {
    return IntStream.range(0, 2 * points)
        .mapToObj(corner -> polar(corner % 2 == 0 ? outer : inner, 180.0 * corner / points))
        .collect(Collectors.joining("L", "M", "Z"));
  }

  /** A point for a path: a distance from the origin, at degrees clockwise from straight up. */
  public static String polar(double distance, double degrees) {
    double angle = Math.toRadians(degrees);
    return point(distance * Math.sin(angle), -distance * Math.cos(angle));
  }

  @Override
  protected double computePrefWidth(double height) {
    return gridWidth;
  }

  @Override
  protected double computePrefHeight(double width) {
    return gridHeight;
  }

  @Override
  protected void layoutChildren() {
    double factor = Math.min(getWidth() / gridWidth, getHeight() / gridHeight);
    scale.setX(factor);
    scale.setY(factor);
    parts.setLayoutX((getWidth() - factor * gridWidth) / 2);
    parts.setLayoutY((getHeight() - factor * gridHeight) / 2);
  }

  private static String arc(double radius, double degrees, boolean clockwise) {
    return "A"
        + point(radius, radius)
        + (degrees > 180 ? " 0 1 " : " 0 0 ")
        + (clockwise ? "1 " : "0 ");
  }

  private static String point(double x, double y) {
    return String.format(Locale.ROOT, "%.2f %.2f", x, y);
  }
}
