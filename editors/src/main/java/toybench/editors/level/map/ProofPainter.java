package toybench.editors.level.map;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import toybench.editors.frame.Ink;
import toybench.editors.frame.Proving;
import toybench.editors.level.edit.Desk;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;

/** Draws a proof's route, or else shades what the search reached and marks what it did not. */
final class ProofPainter {
  private static final Color REACHED = Ink.faded(Ink.REACHED, 0.42);
  private static final double SMALLEST_MARK = 4;

  /** A point for every few ticks is as smooth as one for each. */
  private static final int TICKS_A_POINT = 2;

  private final Desk desk;
  private List<Vec2> route = List.of();
  private Coverage coverage = new Coverage(Set.of(), List.of());
  private boolean marksMissed;

  ProofPainter(Desk desk) {
    this.desk = desk;
  }

  void show(Proving.Status status) {
    Verdict verdict = status instanceof Proving.Status.Done done ? done.verdict() : null;
    marksMissed = verdict != null && !verdict.proved();
    List<Vec3> places =
        status instanceof Proving.Status.Searching searching ? searching.reached() : List.of();
    coverage = Coverage.of(desk, verdict != null && marksMissed ? verdict.reached() : places);
    List<Vec3> way =
        verdict == null ? List.of() : verdict.proof().map(Verdict.Proof::route).orElse(List.of());
    double tileSize = desk.level().format().tileSize();
    route =
        IntStream.iterate(0, tick -> tick < way.size(), tick -> tick + TICKS_A_POINT)
            .mapToObj(tick -> new Vec2(way.get(tick).x() / tileSize, way.get(tick).y() / tileSize))
            .toList();
  }

  void draw(Pen pen) {
    Area inView = pen.view().area().within(desk.level().bounds());
    coverage.reached().stream()
        .filter(inView::contains)
        .forEach(cell -> pen.fill(Area.of(cell), REACHED));
    if (marksMissed) {
      double radius = Math.max(SMALLEST_MARK, pen.view().scale() * 0.6);
      coverage.missed().stream().filter(inView::contains).forEach(cell -> pen.cross(cell, radius));
    }
    drawRoute(pen, inView.grown(2));
  }

  /** Only the stretches in view, since a long line is slow to stroke. */
  private void drawRoute(Pen pen, Area inView) {
    int from = 0;
    for (int index = 0; index <= route.size(); index++) {
      if (index == route.size()
          || !inView.contains(new Cell((int) route.get(index).x(), (int) route.get(index).y()))) {
        if (index - from > 1) {
          pen.line(route.subList(from, index), Ink.ROUTE, 2.5);
        }
        from = index + 1;
      }
    }
  }
}
