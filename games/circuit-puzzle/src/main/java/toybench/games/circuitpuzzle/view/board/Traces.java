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
  private static final double WIDTH = Symbols.STROKE;

  /** Live wire is bolder, for where no current flows and so no electrons tell. */
  private static final double LIVE_WIDTH = 0.12;

  private static final double HOP = 0.27;
  private static final double JUNCTION = 0.17;
  private static final double SLEEVE = 0.24;
  private static final double SLEEVE_CORE = 0.15;

  /** Straight wire, from its left or top end. */
  private record Stretch(Spot from, Spot to, boolean live, boolean fixed) {
    boolean level() {
      return from.y() == to.y();
    }

    double width() {
      return live ? LIVE_WIDTH : WIDTH;
    }

    Color ink() {
      return live ? Inks.LIVE : Inks.WIRE;
    }
  }

  private final Shown shown;
  private final Layout layout;

  /** Each from a node to the next. */
  private final List<Stretch> stretches = new ArrayList<>();

  /** The stretches joined up, since round ends that overlap show as beads. */
  private final List<Stretch> runs = new ArrayList<>();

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
    stretches.sort(
        Comparator.comparing(Stretch::level)
            .thenComparingInt(stretch -> stretch.level() ? stretch.from().y() : stretch.from().x())
            .thenComparing(Stretch::from));
    stretches.forEach(this::extendRuns);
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
      List<Stretch> fixed = runs.stream().filter(Stretch::fixed).toList();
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
    for (Stretch run : runs) {
      if (!sleeved(run)) {
        if (hops(run)) {
          pen.line(hop(run, 0.3), Inks.PANEL, run.width() + 0.12);
        }
        stroke(pen, run, run.ink(), run.width());
      }
    }
    junctions.forEach(
        spot -> pen.disc(spot.point(), dot(spot), shown.glows(spot) ? Inks.LIVE : Inks.WIRE));
  }

  void glow(Pen pen, Motion motion) {
    double strength = 0.16 + 0.5 * motion.breath();
    liveArms.forEach((spot, arms) -> {
      Color colour = motion.rainbow() ? Inks.rainbow(spot.point(), motion.clock()) : Inks.LIVE;
      pen.halo(spot.point(), arms, Inks.faded(colour, strength));
    });
  }

  /** Over the plain wires. Those that are not live stay darker. */
  void rainbow(Pen pen, double seconds) {
    for (Stretch stretch : stretches) {
      stroke(pen, stretch, hue(stretch.from(), stretch.live(), seconds), stretch.width() + 0.02);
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

  private void extendRuns(Stretch next) {
    Stretch last = runs.isEmpty() ? null : runs.getLast();
    if (last != null
        && last.to().equals(next.from())
        && last.level() == next.level()
        && last.live() == next.live()
        && last.fixed() == next.fixed()
        && !hops(last)) {
      runs.set(runs.size() - 1, new Stretch(last.from(), next.to(), next.live(), next.fixed()));
    } else {
      runs.add(next);
    }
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
    List<Stretch> sleeved = runs.stream().filter(this::sleeved).toList();
    sleeved.forEach(run -> stroke(pen, run, Inks.DIM, SLEEVE));
    sleeved.forEach(run -> stroke(pen, run, Inks.EDGE, SLEEVE_CORE));
    for (Stretch run : sleeved) {
      if (hops(run)) {
        // Its edges go over the wire below, or the two would look joined.
        pen.line(hop(run, 0.2), Inks.DIM, SLEEVE);
        pen.line(hop(run, 0), Inks.EDGE, SLEEVE_CORE);
      }
    }
    stretches.stream().filter(this::sleeved).forEach(stretch -> rib(pen, stretch));
  }

  /** A band halfway between nodes, and a test point at each for a probe to aim at. */
  private void rib(Pen pen, Stretch stretch) {
    double across = stretch.level() ? 0 : SLEEVE_CORE / 2;
    double down = SLEEVE_CORE / 2 - across;
    Vec2 middle = Figures.between(stretch.from().point(), stretch.to().point(), 0.5);
    pen.line(Figures.from(middle, -across, -down, across, down), Inks.DIM, 0.04);
    for (Spot node : List.of(stretch.from(), stretch.to())) {
      if (!layout.crossing(node)) {
        pen.disc(node.point(), 0.05, Inks.WIRE);
      }
    }
  }

  /** Whether it ends by hopping over another wire. */
  private boolean hops(Stretch stretch) {
    return stretch.level() && layout.crossing(stretch.to());
  }

  /** The arc at its end, less a share on either side. */
  private static List<Vec2> hop(Stretch stretch, double trim) {
    return Figures.curve(
        16,
        share ->
            Figures.around(
                stretch.to().point(), HOP, Math.PI * (1 + trim + share * (1 - 2 * trim))));
  }

  private void stroke(Pen pen, Stretch stretch, Color colour, double width) {
    double late = stretch.level() && layout.crossing(stretch.from()) ? HOP : 0;
    double early = hops(stretch) ? HOP : 0;
    pen.line(
        List.of(
            Figures.moved(stretch.from().point(), late, 0),
            Figures.moved(stretch.to().point(), -early, 0)),
        colour,
        width);
    if (hops(stretch)) {
      pen.line(hop(stretch, 0), colour, width);
    }
  }
}
