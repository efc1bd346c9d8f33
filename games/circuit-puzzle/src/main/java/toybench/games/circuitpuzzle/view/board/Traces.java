package toybench.games.circuitpuzzle.view.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Heading;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** The wires, with their hops, junctions and glow. */
final class Traces {
  private static final double WIDTH = 0.085;
  private static final double HOP = 0.24;
  private static final double JUNCTION = 0.15;
  private static final double SLEEVE = 0.24;

  /** The wire from a node to its neighbour on the right or below. */
  private record Stretch(Spot from, Spot to, boolean live, boolean fixed) {}

  private final Shown shown;
  private final Layout layout;
  private final List<Stretch> stretches = new ArrayList<>();
  private final SortedSet<Spot> junctions = new TreeSet<>();
  private final SortedMap<Spot, Set<Heading>> liveArms = new TreeMap<>();

  Traces(Shown shown) {
    this.shown = shown;
    layout = shown.now().circuit().wiring().layout();
    for (Wire wire : shown.board().wires()) {
      List<Spot> spots = wire.spots();
      for (int step = 1; step < spots.size(); step++) {
        List<Spot> ends = spots.subList(step - 1, step + 1);
        add(Collections.min(ends), Collections.max(ends), wire.fixed());
      }
    }
    // Live wire goes on top where the two kinds meet.
    stretches.sort(Comparator.comparing(Stretch::live));
  }

  /** A point of the wire from a node to its neighbour. A level wire hops over an upright one. */
  static Vec2 along(Layout layout, Spot from, Spot to, double share) {
    Vec2 point = Figures.between(from.point(), to.point(), share);
    double near = Math.min(share, 1 - share);
    if (near >= HOP || from.y() != to.y() || !layout.crossing(share < 0.5 ? from : to)) {
      return point;
    }
    return Figures.moved(point, 0, -Math.sqrt(HOP * HOP - near * near));
  }

  List<Spot> liveNodes() {
    return List.copyOf(liveArms.keySet());
  }

  /** The channels that the level's own wires are set in. */
  void beds(Pen pen) {
    if (!shown.concealed()) {
      List<Stretch> fixed = stretches.stream().filter(Stretch::fixed).toList();
      fixed.forEach(stretch ->
          pen.line(List.of(stretch.from().point(), stretch.to().point()), Inks.GRID, 0.38));
      fixed.forEach(stretch ->
          pen.line(List.of(stretch.from().point(), stretch.to().point()), Inks.PLATE, 0.31));
    }
  }

  void draw(Pen pen) {
    if (shown.concealed()) {
      sleeves(pen);
    }
    for (Stretch stretch : stretches) {
      if (!sleeved(stretch)) {
        stroke(pen, stretch, stretch.live() ? Inks.LIVE : Inks.WIRE, WIDTH);
      }
    }
    junctions.forEach(
        spot -> pen.disc(spot.point(), dot(spot), shown.glows(spot) ? Inks.LIVE : Inks.WIRE));
  }

  void glow(Pen pen, Motion motion) {
    double strength = 0.2 + 0.42 * motion.breath();
    liveArms.forEach((spot, arms) -> {
      Color colour = motion.rainbow() ? Inks.rainbow(spot.point(), motion.clock()) : Inks.LIVE;
      pen.halo(spot.point(), arms, Inks.faded(colour, strength));
    });
  }

  /** Over the plain wires. Those that are not live stay darker. */
  void rainbow(Pen pen, double seconds) {
    for (Stretch stretch : stretches) {
      stroke(pen, stretch, hue(stretch.from(), stretch.live(), seconds), WIDTH * 1.4);
    }
    junctions.forEach(
        spot -> pen.disc(spot.point(), dot(spot) + 0.01, hue(spot, shown.glows(spot), seconds)));
  }

  private static Color hue(Spot spot, boolean live, double seconds) {
    return Inks.rainbow(spot.point(), seconds).interpolate(Inks.BACKGROUND, live ? 0 : 0.3);
  }

  private void add(Spot from, Spot to, boolean fixed) {
    boolean live = !shown.concealed() && shown.now().live(from, to) && shown.now().live(to, from);
    stretches.add(new Stretch(from, to, live, fixed));
    addArm(from, to, live);
    addArm(to, from, live);
  }

  private void addArm(Spot spot, Spot towards, boolean live) {
    if (live) {
      liveArms
          .computeIfAbsent(spot, _ -> EnumSet.noneOf(Heading.class))
          .add(Heading.of(spot, towards));
    }
    if ((layout.arms(spot) != 2 || layout.pin(spot)) && !layout.crossing(spot)) {
      junctions.add(spot);
    }
  }

  /** A join of three ways or more has a full dot, and a mere end a small one. */
  private double dot(Spot spot) {
    return layout.arms(spot) > 1 ? JUNCTION : 0.1;
  }

  private boolean sleeved(Stretch stretch) {
    return shown.concealed() && stretch.fixed();
  }

  private void sleeves(Pen pen) {
    List<Stretch> sleeved = stretches.stream().filter(this::sleeved).toList();
    sleeved.forEach(stretch -> stroke(pen, stretch, Inks.DIM, SLEEVE));
    sleeved.forEach(stretch -> stroke(pen, stretch, Inks.EDGE, SLEEVE - 0.09));
    for (Stretch stretch : sleeved) {
      double across = stretch.from().x() == stretch.to().x() ? 0.08 : 0;
      double down = 0.08 - across;
      for (double share : List.of(0.42, 0.58)) {
        Vec2 rib = Figures.between(stretch.from().point(), stretch.to().point(), share);
        pen.line(Figures.from(rib, -across, -down, across, down), Inks.DIM, 0.04);
      }
    }
  }

  private void stroke(Pen pen, Stretch stretch, Color colour, double width) {
    Vec2 from = stretch.from().point();
    Vec2 to = stretch.to().point();
    boolean level = stretch.from().y() == stretch.to().y();
    if (level && layout.crossing(stretch.from())) {
      from = Figures.moved(from, HOP, 0);
    }
    if (level && layout.crossing(stretch.to())) {
      Vec2 crossing = to;
      pen.line(
          Figures.curve(16, share -> Figures.around(crossing, HOP, Math.PI * (1 + share))),
          colour,
          width);
      to = Figures.moved(to, -HOP, 0);
    }
    pen.line(List.of(from, to), colour, width);
  }
}
