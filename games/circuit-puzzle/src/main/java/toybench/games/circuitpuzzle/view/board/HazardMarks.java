package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import javafx.geometry.Rectangle2D;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.spec.Part;

/** Brackets round the parts to blame for a hazard, and a sign for its kind. */
final class HazardMarks {
  private static final double PULSE_SECONDS = 1.2;
  private static final double BRACKET = 0.32;
  private static final double SIGN = 0.32;

  private final List<Hazard> hazards;

  /** It looks at where the circuit is heading, so a signal on its way through sets nothing off. */
  HazardMarks(Shown shown) {
    hazards =
        shown.concealed()
            ? shown.now().ownHazards()
            : shown.now().circuit().settle(shown.now()).hazards();
  }

  void draw(Pen pen, double seconds) {
    double pulse = (1 + Math.sin(2 * Math.PI * seconds / PULSE_SECONDS)) / 2;
    for (Hazard hazard : hazards) {
      if (hazard.kind() == Hazard.Kind.FLOATING) {
        // It is only unfinished work, so it is marked more gently.
        pen.ring(hazard.at().point(), 0.17, Inks.ACCENT, 0.08);
        pen.text(
            "?",
            Figures.moved(hazard.at().point(), -0.3, -0.4),
            0.44,
            Inks.faded(Inks.ACCENT, 0.7 + 0.3 * pulse));
      } else {
        hazard.parts().forEach(part -> mark(pen, part, hazard.kind(), pulse));
      }
    }
  }

  private static void mark(Pen pen, Part part, Hazard.Kind kind, double pulse) {
    Rectangle2D room = Symbols.room(part);
    Vec2 middle = Figures.middle(room);
    double halfWidth = room.getWidth() / 2 + 0.04 + 0.05 * pulse;
    double halfHeight = room.getHeight() / 2 + 0.04 + 0.05 * pulse;
    pen.bloom(
        middle,
        1.7 * Math.max(halfWidth, halfHeight),
        Inks.faded(Inks.DANGER, 0.25 + 0.25 * pulse));
    for (Vec2 side : Figures.from(Vec2.ZERO, -1, -1, -1, 1, 1, 1)) {
      Vec2 corner = Figures.moved(middle, side.x() * halfWidth, side.y() * halfHeight);
      pen.line(
          Figures.from(corner, -side.x() * BRACKET, 0, 0, 0, 0, -side.y() * BRACKET),
          Inks.DANGER,
          0.07);
    }
    sign(pen, new Vec2(room.getMaxX(), room.getMinY()), kind);
  }

  private static void sign(Pen pen, Vec2 at, Hazard.Kind kind) {
    pen.disc(at, SIGN + 0.05, Inks.BACKGROUND);
    pen.disc(at, SIGN, Inks.DANGER);
    switch (kind) {
      case SHORT ->
          pen.polygon(
              Figures.from(
                  at, 0.07, -0.25, -0.15, 0.04, -0.02, 0.04, -0.07, 0.25, 0.15, -0.05, 0.02, -0.05),
              Inks.BACKGROUND);
      case FIGHT -> {
        pen.line(Figures.from(at, -0.19, -0.12, -0.06, 0, -0.19, 0.12), Inks.BACKGROUND, 0.06);
        pen.line(Figures.from(at, 0.19, -0.12, 0.06, 0, 0.19, 0.12), Inks.BACKGROUND, 0.06);
      }
      case OSCILLATION ->
          pen.line(
              Figures.curve(
                  16,
                  share ->
                      Figures.moved(
                          at, 0.42 * (share - 0.5), -0.12 * Math.sin(2 * Math.PI * share))),
              Inks.BACKGROUND,
              0.06);
      case OVERLOAD, FLOATING -> pen.text("!", at, 0.52, Inks.BACKGROUND);
    }
  }
}
