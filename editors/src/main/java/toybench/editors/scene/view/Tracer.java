package toybench.editors.scene.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import toybench.editors.frame.Ink;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Sight;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** Draws things of the world flat over its picture, where nothing hides them. */
record Tracer(Ink ink, Sight sight) {
  /** Draws at a point's pixel, unless it is behind the camera. */
  void at(Vec3 point, Consumer<Vec2> draw) {
    sight.project(point).ifPresent(draw);
  }

  /** What is behind the camera is cut off. */
  void line(List<Vec3> points, Color colour, double thickness) {
    List<Vec2> run = new ArrayList<>();
    for (int index = 0; index < points.size(); index++) {
      Vec3 point = points.get(index);
      Vec3 last = points.get(Math.max(0, index - 1));
      double depth = inFrontBy(point);
      double lastDepth = inFrontBy(last);
      if ((depth < 0) != (lastDepth < 0)) {
        at(last.plus(point.minus(last).times(lastDepth / (lastDepth - depth))), run::add);
      }
      if (depth >= 0) {
        at(point, run::add);
      }
      if (run.size() > 1 && (depth < 0 || index == points.size() - 1)) {
        ink.line(run, colour, thickness);
        run.clear();
      }
    }
  }

  void box(Placing box, Color colour, double thickness) {
    List<Vec3> corners = Boxes.corners(box);
    line(
        IntStream.of(0, 1, 2, 3, 0, 4, 5, 6, 7, 4).mapToObj(corners::get).toList(),
        colour,
        thickness);
    for (int corner = 1; corner < 4; corner++) {
      line(List.of(corners.get(corner), corners.get(corner + 4)), colour, thickness);
    }
  }

  private double inFrontBy(Vec3 point) {
    return sight.depthOf(point) - 2 * sight.nearest();
  }
}
