package toybench.editors.circuit.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import toybench.editors.circuit.edit.Faults;
import toybench.editors.circuit.edit.Grip;
import toybench.editors.circuit.edit.Piece;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.edit.Tool;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;
import toybench.games.circuitpuzzle.view.board.Inks;
import toybench.games.circuitpuzzle.view.board.Pen;
import toybench.games.circuitpuzzle.view.board.Symbols;

/** What the editor draws over the board. */
final class Marks {
  static final Color SELECTED = Inks.ACCENT;

  private static final Color SOLUTION = Color.web("#5ad1ff");
  private static final Color FAULT = Color.web("#ff8ae2");
  private static final double THIN = 0.05;
  private static final double GRIP = 0.2;

  private final Pen pen;
  private final Plan plan;

  Marks(Pen pen, Plan plan) {
    this.pen = pen;
    this.plan = plan;
  }

  static Color faint(Color colour) {
    return Inks.faded(colour, 0.2);
  }

  /** What a proof has placed, drawn and mended. The designer's own answer fades behind it. */
  void solution(Board solved, Board drawn) {
    Color veil = Inks.faded(Inks.BACKGROUND, 0.8);
    drawn.wires().stream()
        .filter(wire -> !wire.fixed())
        .forEach(wire -> pen.line(points(wire), veil, 0.5));
    drawn.parts().stream()
        .filter(part -> !part.fixed())
        .forEach(part -> fill(part.body(), 0.5, veil));
    plan.things().faults().forEach(fault -> pen.ring(fault.at().point(), 0.56, SOLUTION, 2 * THIN));
    Layout layout = new Layout(solved);
    for (Wire wire : solved.wires().stream().filter(each -> !each.fixed()).toList()) {
      pen.line(points(wire), SOLUTION, 2 * THIN);
      wire.spots().stream()
          .filter(spot -> layout.arms(spot) > 2 && !layout.crossing(spot))
          .forEach(spot -> pen.disc(spot.point(), GRIP, SOLUTION));
    }
    solved.parts().stream()
        .filter(part -> !part.fixed())
        .forEach(part -> Symbols.part(pen, part, SOLUTION));
  }

  /** The hidden faults, each with a sign of its own. */
  void secrets() {
    plan.things().faults().forEach(fault -> fault(fault, FAULT));
  }

  void problems(List<LevelCheck.Finding> findings) {
    for (LevelCheck.Finding finding : findings) {
      if (finding.at() != null) {
        pen.ring(finding.at().point(), 0.62, finding.fatal() ? Inks.DANGER : SELECTED, THIN);
      }
    }
  }

  /** {@code box} has two corners of the box that is being dragged, or none. */
  void selection(Piece selection, List<Vec2> box) {
    selection.wires().forEach(wire -> pen.line(points(wire), Inks.faded(SELECTED, 0.4), 0.36));
    selection.faults().forEach(fault -> fault(fault, SELECTED));
    Stream.of(
            selection.parts().stream().map(Part::body),
            selection.walls().stream(),
            selection.movers().stream().flatMap(mover -> Piece.stops(mover).stream()))
        .flatMap(blocks -> blocks)
        .forEach(block -> {
          fill(block, 0.55, Inks.faded(SELECTED, 0.08));
          pen.line(outline(block, 0.55), SELECTED, THIN);
        });
    selection.movers().stream()
        .filter(mover -> mover.path().size() > 1)
        .forEach(mover ->
            pen.dashed(Piece.stops(mover).stream().map(Grip::middle).toList(), SELECTED, THIN));
    Grip.all(plan, selection).forEach(this::grip);
    if (!box.isEmpty()) {
      pen.dashed(outline(box.getFirst(), box.getLast()), SELECTED, THIN);
    }
  }

  /** The size that the board is being dragged to. */
  void edge(Board shown) {
    Block bounds = plan.bounds();
    if (bounds.width() != shown.width() || bounds.height() != shown.height()) {
      pen.dashed(outline(bounds, 0.5), SELECTED, THIN);
      pen.text(
          bounds.width() + " × " + bounds.height(),
          Piece.farCorner(bounds).moved(-2, -1).point(),
          0.7,
          SELECTED);
    }
  }

  /** What a press would do. */
  void cursor(Tool tool, Spot at, boolean wiring) {
    if (wiring) {
      pen.ring(at.point(), 0.3, SELECTED, THIN);
    } else if (tool.part().isPresent() && plan.board().partAt(at).isEmpty()) {
      Part part = Part.of(tool.part().orElseThrow(), at);
      Symbols.part(
          pen, part, Inks.faded(plan.hasRoomFor(Piece.of(part)) ? SELECTED : Inks.DANGER, 0.6));
    } else if (tool.fault().isPresent()) {
      Faults.at(plan, tool.fault().orElseThrow(), at).ifPresent(fault -> fault(fault, SELECTED));
    } else if (tool == Tool.WALL || tool == Tool.MOVER) {
      fill(new Block(at, 1, 1), 0.5, faint(SELECTED));
    }
  }

  private void fault(LevelSpec.Fault fault, Color colour) {
    Vec2 at = fault.at().point();
    pen.disc(at, 0.42, Inks.BACKGROUND);
    pen.ring(at, 0.42, colour, THIN);
    for (List<Vec2> stroke : ToolPictures.signOf(fault.kind())) {
      pen.line(
          stroke.stream().map(point -> new Vec2(at.x() + point.x(), at.y() + point.y())).toList(),
          colour,
          1.5 * THIN);
    }
  }

  private void grip(Grip grip) {
    Vec2 at = grip.at();
    switch (grip.kind()) {
      case POINT -> pen.disc(at, GRIP, SELECTED);
      case NEW_POINT -> {
        pen.disc(at, 1.3 * GRIP, Inks.BACKGROUND);
        pen.ring(at, 1.3 * GRIP, SELECTED, THIN);
        pen.text("+", at, 0.5, SELECTED);
      }
      case SIZE, BOARD ->
          pen.box(
              new Vec2(at.x() - GRIP, at.y() - GRIP),
              new Vec2(2 * GRIP, 2 * GRIP),
              grip.kind() == Grip.Kind.SIZE ? SELECTED : Inks.DIM);
    }
  }

  private void fill(Block block, double margin, Color colour) {
    pen.box(
        new Vec2(block.at().x() - margin, block.at().y() - margin),
        new Vec2(block.width() - 1 + 2 * margin, block.height() - 1 + 2 * margin),
        colour);
  }

  private static List<Vec2> points(Wire wire) {
    return wire.path().stream().map(Spot::point).toList();
  }

  private static List<Vec2> outline(Block block, double margin) {
    Spot far = Piece.farCorner(block);
    return outline(
        new Vec2(block.at().x() - margin, block.at().y() - margin),
        new Vec2(far.x() + margin, far.y() + margin));
  }

  private static List<Vec2> outline(Vec2 one, Vec2 other) {
    return List.of(one, new Vec2(other.x(), one.y()), other, new Vec2(one.x(), other.y()), one);
  }
}
