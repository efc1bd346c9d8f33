package toybench.games.circuitpuzzle.view.board;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** The parts' names and values, each on the side of its part where it covers least. */
final class Labels {
  private static final double NAME_SIZE = 0.54;
  private static final double VALUE_SIZE = 0.46;
  private static final double GAP = 0.1;

  private record Label(String text, Rectangle2D box, double size, Color colour) {}

  private final Layout layout;
  private final List<Label> labels = new ArrayList<>();
  private final List<Rectangle2D> taken = new ArrayList<>();

  Labels(Layout layout) {
    this.layout = layout;
    layout.board().parts().forEach(part -> taken.add(Symbols.room(part)));
    for (Part part : layout.board().parts()) {
      if (part.label() != null && !part.label().isBlank()) {
        place(part, part.label(), NAME_SIZE, Inks.LABEL);
      }
      if (part.kind() == PartKind.BATTERY) {
        place(part, quantity(part.voltage(), "V"), VALUE_SIZE, Inks.VALUE);
      } else if (part.kind() == PartKind.RESISTOR) {
        place(part, quantity(part.resistance(), "Ω"), VALUE_SIZE, Inks.VALUE);
      }
    }
  }

  void draw(Pen pen) {
    labels.forEach(
        label -> pen.text(label.text(), Figures.middle(label.box()), label.size(), label.colour()));
  }

  /** Whether a node's dot would be taken for part of a label. */
  boolean touch(Spot spot) {
    return labels.stream()
        .anyMatch(label -> label.box().intersects(spot.x() - 0.2, spot.y() - 0.2, 0.4, 0.4));
  }

  /** To three figures, as in 4.7 kΩ. Without the space, Ω reads as a nought. */
  static String quantity(double value, String unit) {
    BigDecimal rounded =
        BigDecimal.valueOf(Double.isFinite(value) ? value : 0).round(new MathContext(3));
    int thousands = Math.clamp((rounded.precision() - rounded.scale() - 1) / 3, 0, 2);
    return rounded.movePointLeft(3 * thousands).stripTrailingZeros().toPlainString()
        + " "
        + List.of("", "k", "M").get(thousands)
        + unit;
  }

  private void place(Part part, String text, double size, Color colour) {
    Rectangle2D room = Symbols.room(part);
    double width = Lettering.width(text, size);
    double height = size * 0.8;
    double middle = room.getMinX() + (room.getWidth() - width) / 2;
    double level = part.at().y() - height / 2;
    // A lit bulb's rays need room too.
    double gap = part.kind() == PartKind.BULB ? GAP + 0.28 : GAP;
    double left = room.getMinX() - GAP - 0.08 - width;
    double right = room.getMaxX() + gap + 0.04;
    Rectangle2D best =
        Stream.of(
                new Vec2(middle, room.getMinY() - gap - height),
                new Vec2(right, level),
                new Vec2(left, level),
                new Vec2(left, level + 0.55),
                new Vec2(right, level + 0.55),
                new Vec2(middle, room.getMaxY() + GAP),
                new Vec2(left, level + 1),
                new Vec2(right, level + 1))
            .map(corner -> new Rectangle2D(corner.x(), corner.y(), width, height))
            .reduce((one, other) -> clutter(other) < clutter(one) ? other : one)
            .orElseThrow();
    taken.add(best);
    labels.add(new Label(text, best, size, colour));
  }

  private double clutter(Rectangle2D box) {
    Board board = layout.board();
    double clutter =
        (Scenery.panel(board).contains(box) ? 0 : 5)
            + 3.0 * taken.stream().filter(box::intersects).count();
    for (int x = Math.max(0, (int) box.getMinX());
        x < Math.min(board.width(), box.getMaxX() + 1);
        x++) {
      for (int y = Math.max(0, (int) box.getMinY()); y < box.getMaxY() + 1; y++) {
        if (covers(box, new Spot(x, y))) {
          clutter++;
        }
      }
    }
    return clutter;
  }

  private boolean covers(Rectangle2D box, Spot spot) {
    if (layout.board().walls().stream().anyMatch(wall -> wall.covers(spot))) {
      return box.intersects(spot.x() - 0.5, spot.y() - 0.5, 1, 1);
    }
    double reach = layout.pin(spot) ? 0.25 : 0.2;
    double across = wired(spot) && wired(spot.moved(1, 0)) ? 1 : 0;
    double down = wired(spot) && wired(spot.moved(0, 1)) ? 1 : 0;
    return wired(spot)
        && (box.intersects(spot.x() - reach, spot.y() - reach, 2 * reach + across, 2 * reach)
            || box.intersects(spot.x() - reach, spot.y() - reach, 2 * reach, 2 * reach + down));
  }

  private boolean wired(Spot spot) {
    return layout.arms(spot) > 0 || layout.pin(spot);
  }
}
