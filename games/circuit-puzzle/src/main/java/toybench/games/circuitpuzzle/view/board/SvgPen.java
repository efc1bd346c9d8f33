package toybench.games.circuitpuzzle.view.board;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Heading;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Writes SVG elements. */
final class SvgPen implements Pen {

  /** Units of the picture to a node. Browsers set very small type badly. */
  static final double UNIT = 48;

  private static final int BLOOM_STOPS = 10;

  private final StringBuilder elements = new StringBuilder();
  private final SortedSet<String> blooms = new TreeSet<>();

  /**
   * The glow's strokes by their paint, kept until something else is drawn and then blurred as one.
   */
  private final SortedMap<String, StringBuilder> halos = new TreeMap<>();

  static String escaped(String text) {
    return Lettering.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&apos;");
  }

  /** A length in nodes, in the picture's units. */
  static String units(double nodes) {
    return number(nodes * UNIT);
  }

  /** All that has been drawn, after the definitions that it needs. */
  String written(Rectangle2D page) {
    flushHalos();
    StringBuilder all = new StringBuilder("<defs>\n");
    all.append(
        "<filter id=\"glow\" filterUnits=\"userSpaceOnUse\" color-interpolation-filters=\"sRGB\" %s><feGaussianBlur stdDeviation=\"%s\"/></filter>\n"
            .formatted(bounds(Figures.corner(page), Figures.size(page)), units(0.13)));
    for (String colour : blooms) {
      all.append("<radialGradient id=\"bloom-%s\">".formatted(colour));
      for (int stop = 0; stop <= BLOOM_STOPS; stop++) {
        double offset = (double) stop / BLOOM_STOPS;
        all.append(
            "<stop offset=\"%s\" stop-color=\"#%s\" stop-opacity=\"%s\"/>"
                .formatted(number(offset), colour, number(HaloTiles.falloff(offset))));
      }
      all.append("</radialGradient>\n");
    }
    return all.append("</defs>\n").append(elements).toString();
  }

  @Override
  public void line(List<Vec2> points, Color colour, double width) {
    add("<polyline points=\"%s\" %s/>".formatted(points(points), stroke(colour, width)));
  }

  @Override
  public void dashed(List<Vec2> points, Color colour, double width) {
    add(
        "<polyline points=\"%s\" %s stroke-dasharray=\"%s %s\"/>"
            .formatted(points(points), stroke(colour, width), units(DASH), units(DASH + width)));
  }

  @Override
  public void disc(Vec2 centre, double radius, Color colour) {
    add("<circle %s %s/>".formatted(circle(centre, radius), paint("fill", colour)));
  }

  @Override
  public void ring(Vec2 centre, double radius, Color colour, double width) {
    add("<circle %s %s/>".formatted(circle(centre, radius), stroke(colour, width)));
  }

  @Override
  public void plate(Vec2 corner, Vec2 size, double radius, Color colour) {
    add(
        "<rect %s rx=\"%s\" %s/>"
            .formatted(bounds(corner, size), units(radius), paint("fill", colour)));
  }

  @Override
  public void polygon(List<Vec2> points, Color colour) {
    add("<polygon points=\"%s\" %s/>".formatted(points(points), paint("fill", colour)));
  }

  @Override
  public void text(String text, Vec2 centre, double size, Color colour) {
    add(
        "<text x=\"%s\" y=\"%s\" font-size=\"%s\" %s>%s</text>"
            .formatted(
                units(centre.x()),
                units(centre.y() + Lettering.BASELINE * size),
                units(size),
                paint("fill", colour),
                escaped(text)));
  }

  @Override
  public void bloom(Vec2 centre, double radius, Color colour) {
    blooms.add(hex(colour));
    add(
        "<circle %s fill=\"url(#bloom-%s)\" opacity=\"%s\"/>"
            .formatted(circle(centre, radius), hex(colour), number(colour.getOpacity())));
  }

  @Override
  public void halo(Vec2 node, Set<Heading> arms, Color colour) {
    StringBuilder path = halos.computeIfAbsent(stroke(colour, 0.3), _ -> new StringBuilder());
    for (Heading arm : arms) {
      Vec2 end = Figures.between(node, arm.from(Spot.nearest(node)).point(), 0.5);
      path.append('M').append(points(List.of(node, end)));
    }
  }

  private void add(String element) {
    flushHalos();
    elements.append(element).append('\n');
  }

  private void flushHalos() {
    halos.forEach((stroke, path) ->
        elements.append("<path d=\"%s\" %s filter=\"url(#glow)\"/>\n".formatted(path, stroke)));
    halos.clear();
  }

  private static String bounds(Vec2 corner, Vec2 size) {
    return "x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\""
        .formatted(units(corner.x()), units(corner.y()), units(size.x()), units(size.y()));
  }

  private static String circle(Vec2 centre, double radius) {
    return "cx=\"%s\" cy=\"%s\" r=\"%s\""
        .formatted(units(centre.x()), units(centre.y()), units(radius));
  }

  private static String points(List<Vec2> points) {
    return points.stream()
        .map(point -> units(point.x()) + "," + units(point.y()))
        .collect(Collectors.joining(" "));
  }

  private static String stroke(Color colour, double width) {
    return "%s stroke-width=\"%s\"".formatted(paint("stroke", colour), units(width));
  }

  private static String paint(String attribute, Color colour) {
    String solid = "%s=\"#%s\"".formatted(attribute, hex(colour));
    return colour.isOpaque()
        ? solid
        : "%s %s-opacity=\"%s\"".formatted(solid, attribute, number(colour.getOpacity()));
  }

  private static String hex(Color colour) {
    return "%02x%02x%02x"
        .formatted(
            Math.round(255 * colour.getRed()),
            Math.round(255 * colour.getGreen()),
            Math.round(255 * colour.getBlue()));
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }
}
