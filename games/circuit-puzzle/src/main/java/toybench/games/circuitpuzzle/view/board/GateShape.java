package toybench.games.circuitpuzzle.view.board;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A gate's distinctive shape, as ANSI/IEEE 91 has it. Inputs beyond its height get wings. */
record GateShape(Part gate) {
  static final double BUBBLE = 0.15;

  private static final double HALF_HEIGHT = 1.22;
  private static final double WING = 1.1;
  private static final double NOSE = 1.7;
  private static final double HOLLOW = 0.42;
  private static final double XOR_GAP = 0.24;
  private static final double NOT_HALF_HEIGHT = 0.66;
  private static final int STEPS = 36;

  /** Closed. */
  List<Vec2> body() {
    if (gate.kind() == PartKind.NOT) {
      double tip = nose() - 2 * BUBBLE;
      return Figures.from(
          origin(),
          back(),
          NOT_HALF_HEIGHT,
          back(),
          -NOT_HALF_HEIGHT,
          tip,
          0,
          back(),
          NOT_HALF_HEIGHT);
    }
    List<Vec2> points = new ArrayList<>(edge(HALF_HEIGHT, -HALF_HEIGHT, 0));
    points.addAll(Figures.curve(STEPS, share -> flank(share, -1)));
    points.addAll(Figures.curve(STEPS, share -> flank(1 - share, 1)));
    points.add(points.getFirst());
    return points;
  }

  /** The wings, and the second curve of an XOR. */
  List<List<Vec2>> strokes() {
    List<List<Vec2>> strokes = new ArrayList<>();
    if (gap() > 0) {
      strokes.add(edge(-HALF_HEIGHT, HALF_HEIGHT, gap()));
    }
    if (winged()) {
      for (double shift : gap() > 0 ? List.of(0.0, gap()) : List.of(0.0)) {
        strokes.add(edge(HALF_HEIGHT, HALF_HEIGHT + WING, shift));
        strokes.add(edge(-HALF_HEIGHT, -HALF_HEIGHT - WING, shift));
      }
    }
    return strokes;
  }

  /** Where the lead from a pin meets the shape. */
  Vec2 meets(Spot pin) {
    double down = pin.y() - gate.at().y();
    return Figures.moved(origin(), pin.x() > gate.at().x() ? nose() : backAt(down) - gap(), down);
  }

  /** The middle of the room for its name. */
  Vec2 middle() {
    return Figures.moved(
        origin(),
        switch (gate.kind()) {
          case NOT -> 0.18;
          case AND -> 0.52;
          default -> 0.7;
        },
        0);
  }

  private Vec2 origin() {
    return gate.at().point();
  }

  private boolean winged() {
    return gate.inputPins().size() > 3;
  }

  private double gap() {
    return gate.kind() == PartKind.XOR ? XOR_GAP : 0;
  }

  private double nose() {
    return gate.kind() == PartKind.NOT ? 1.5 : NOSE;
  }

  private double back() {
    return switch (gate.kind()) {
      case NOT -> -0.3;
      case AND -> -0.5;
      default -> -0.66 + gap();
    };
  }

  private double backAt(double down) {
    if (gate.kind() == PartKind.AND || gate.kind() == PartKind.NOT) {
      return back();
    }
    boolean wing = Math.abs(down) > HALF_HEIGHT;
    double across = wing ? 2 * (Math.abs(down) - HALF_HEIGHT) / WING - 1 : down / HALF_HEIGHT;
    return back() + (wing ? HOLLOW / 2.5 : HOLLOW) * Math.max(0, 1 - across * across);
  }

  private List<Vec2> edge(double from, double to, double shift) {
    return Figures.curve(
        gate.kind() == PartKind.AND ? 1 : STEPS,
        share -> {
          double down = from + (to - from) * share;
          return Figures.moved(origin(), backAt(down) - shift, down);
        });
  }

  /** Along the top (-1) or the bottom (1) to the nose: a quarter circle, or a Bézier curve. */
  private Vec2 flank(double share, int side) {
    if (gate.kind() == PartKind.AND) {
      Vec2 centre = Figures.moved(origin(), NOSE - HALF_HEIGHT, 0);
      return Figures.around(centre, HALF_HEIGHT, side * (1 - share) * Math.PI / 2);
    }
    Vec2 start = Figures.moved(origin(), -0.15, side * HALF_HEIGHT);
    Vec2 pull = Figures.moved(origin(), 1.1, side * HALF_HEIGHT);
    Vec2 end = Figures.moved(origin(), NOSE, 0);
    return Figures.between(
        Figures.between(start, pull, share), Figures.between(pull, end, share), share);
  }
}
