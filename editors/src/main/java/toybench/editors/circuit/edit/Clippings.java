package toybench.editors.circuit.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import toybench.editors.circuit.logic.Goals;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Copies of pieces of a level. A clipping is a level of its own, so any window can paste it. */
public final class Clippings {
  private Clippings() {}

  /** Goals are cut down to the switches that are copied with them, if any are. */
  public static Plan copy(Plan plan, Piece piece) {
    Plan bare = new Plan(plan.document().type().of(plan.level())).withStock(List.of());
    return piece.partsOf(PartKind.SWITCH).isEmpty()
        ? bare.with(piece)
        : bare.minus(plan.things().minus(piece));
  }

  /** Puts a clipping where it touches nothing, with its top left as near to a node as it can be. */
  public static Optional<Change> paste(Plan plan, Piece clipping, Spot near) {
    if (clipping.span().isEmpty() || plan.limitOn(clipping).isPresent()) {
      return Optional.empty();
    }
    Block span = clipping.span().orElseThrow();
    Piece piece = adapted(plan, clipping);
    Layout layout = new Layout(plan.board());
    return plan.bounds().spots().stream()
        .filter(corner -> plan.bounds().covers(corner.moved(span.width() - 1, span.height() - 1)))
        .sorted(Comparator.comparingInt(near::stepsTo))
        .map(corner -> piece.moved(corner.x() - span.at().x(), corner.y() - span.at().y()))
        .filter(
            placed -> placed.metal().noneMatch(spot -> layout.pin(spot) || layout.arms(spot) > 0))
        .filter(placed -> plan.hasRoomFor(placed, layout))
        .filter(placed ->
            placed.faults().stream()
                .allMatch(fault ->
                    Faults.sits(fault, placed)
                        || Faults.at(plan, fault.kind(), fault.at()).equals(Optional.of(fault))))
        .findFirst()
        .map(placed -> new Change(plan.plus(placed), placed));
  }

  /** With labels that are free in the level, and goals that count its switches. */
  private static Piece adapted(Plan plan, Piece clipping) {
    int there = plan.switches().size();
    int own = clipping.partsOf(PartKind.SWITCH).size();
    List<Part> parts = new ArrayList<>(plan.level().parts());
    for (Part part : clipping.parts()) {
      String goal = part.goal();
      if (goal != null && plan.hasTable()) {
        int counted = Math.clamp(Integer.numberOfTrailingZeros(goal.length()), 0, there);
        goal =
            own > 0
                ? Goals.widened(goal, there, own, 0)
                : Goals.widened(goal, 0, counted, there - counted);
      }
      parts.add(Parts.named(Parts.withGoal(part, goal), parts));
    }
    return clipping.withParts(
        List.copyOf(parts.subList(plan.level().parts().size(), parts.size())));
  }
}
