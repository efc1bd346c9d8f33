package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.electric.Meter;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** The electrons on the wires that carry current. Each stretch has one, so they file evenly. */
final class Electrons {
  /** Less is the solver's rounding. A gate's input draws some fifty millionths. */
  private static final double LEAST_AMPS = 1e-7;

  /** Speeds come in steps, so that all along one path the electrons keep in step. */
  enum Pace {
    TRICKLE(1e-3, 1, 0.1),
    STEADY(0.075, 2.25, 0.12),
    STRONG(0.6, 3.75, 0.13),
    FRANTIC(Double.POSITIVE_INFINITY, 11, 0.12);

    private final double mostAmps;
    private final double nodesASecond;
    private final double radius;

    Pace(double mostAmps, double nodesASecond, double radius) {
      this.mostAmps = mostAmps;
      this.nodesASecond = nodesASecond;
      this.radius = radius;
    }

    static Pace of(double amps) {
      for (Pace pace : values()) {
        if (amps <= pace.mostAmps) {
          return pace;
        }
      }
      return FRANTIC;
    }
  }

  /** Electrons go from its first node to its second, which is against the current. */
  record Drift(Spot from, Spot to, Pace pace) {}

  private final Layout layout;
  private final List<Drift> drifts;

  Electrons(Shown shown) {
    layout = shown.now().circuit().wiring().layout();
    drifts =
        shown.concealed()
            ? List.of()
            : new Meter(shown.now())
                .flows().stream()
                    .filter(flow -> Math.abs(flow.amps()) > LEAST_AMPS)
                    .map(flow ->
                        flow.amps() > 0
                            ? new Drift(flow.to(), flow.from(), Pace.of(flow.amps()))
                            : new Drift(flow.from(), flow.to(), Pace.of(-flow.amps())))
                    .distinct()
                    .toList();
  }

  List<Drift> drifts() {
    return drifts;
  }

  void draw(Pen pen, double seconds) {
    for (Drift drift : drifts) {
      Pace pace = drift.pace();
      double share = seconds * pace.nodesASecond % 1;
      Vec2 at = Traces.along(layout, drift.from(), drift.to(), share);
      if (pace == Pace.FRANTIC) {
        // The wire runs hot, and they are thrown about.
        pen.line(
            List.of(Traces.along(layout, drift.from(), drift.to(), Math.max(0, share - 0.4)), at),
            Inks.DANGER,
            0.13);
        at =
            Figures.around(
                at, 0.06, seconds * 47 + 2.3 * drift.from().x() + 3.7 * drift.from().y());
      }
      pen.disc(at, pace.radius, pace == Pace.FRANTIC ? Inks.FILAMENT : Inks.ELECTRON);
    }
  }
}
