package toybench.editors.scene.view;

import javafx.scene.Node;
import toybench.editors.frame.Ink;
import toybench.editors.scene.edit.Sight;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.ui.three.Sketch;

/** Lines on the ground, every so many steps of the grid as stay apart on the screen. */
final class GroundGrid {
  private static final int MOST_LINES = 1024;
  private static final double CLOSEST_PIXELS = 16;

  private final Sketch lines = new Sketch(MOST_LINES, Ink.faded(Ink.DARK, 0.22));

  Node node() {
    return lines.node();
  }

  void hide() {
    lines.finish();
  }

  void draw(Placing bounds, double step, Sight sight) {
    double pixel = sight.pixelAt(sight.target());
    Vec3 half = bounds.size().times(0.5);
    double gap = step;
    while (gap < CLOSEST_PIXELS * pixel || 2 * (half.x() + half.z()) / gap > MOST_LINES - 2) {
      gap *= 2;
    }
    Vec3 at = bounds.at();
    double y = at.y() + pixel / 2;
    for (double line = Math.ceil((at.x() - half.x()) / gap);
        line * gap <= at.x() + half.x();
        line++) {
      lines.moveTo(line * gap, y, at.z() - half.z(), pixel);
      lines.lineTo(line * gap, y, at.z() + half.z(), pixel);
    }
    for (double line = Math.ceil((at.z() - half.z()) / gap);
        line * gap <= at.z() + half.z();
        line++) {
      lines.moveTo(at.x() - half.x(), y, line * gap, pixel);
      lines.lineTo(at.x() + half.x(), y, line * gap, pixel);
    }
    lines.finish();
  }
}
