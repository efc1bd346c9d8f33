package toybench.editors.scene.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Ink;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Surfaces;
import toybench.engine.space.Vec3;

/** The arcs of the selection's reach. They are faint where they pass behind something. */
final class ReachArcs {
  /** Each costs a ray through the whole level. */
  private static final int PIECES_AN_ARC = 12;

  private static final Color IN_SIGHT = Ink.faded(Ink.REACHED, 0.9);
  private static final Color HIDDEN = Ink.faded(Ink.REACHED, 0.22);

  private record Stretch(List<Vec3> points, boolean hidden) {}

  private final Surfaces surfaces;
  private List<List<Vec3>> arcs = List.of();
  private @Nullable Sight sight;
  private List<Stretch> stretches = List.of();

  ReachArcs(Surfaces surfaces) {
    this.surfaces = surfaces;
  }

  void draw(Tracer tracer, List<List<Vec3>> wanted) {
    if (!wanted.equals(arcs) || !tracer.sight().equals(sight)) {
      arcs = wanted;
      sight = tracer.sight();
      stretches = arcs.stream().flatMap(arc -> split(arc, tracer.sight()).stream()).toList();
    }
    for (Stretch stretch : stretches) {
      tracer.line(stretch.points(), stretch.hidden() ? HIDDEN : IN_SIGHT, 1.5);
    }
  }

  private List<Stretch> split(List<Vec3> arc, Sight from) {
    List<Stretch> parts = new ArrayList<>();
    int last = arc.size() - 1;
    int stride = Math.max(1, Math.ceilDiv(last, PIECES_AN_ARC));
    int begun = 0;
    for (int index = 0; index < last; index += stride) {
      int end = Math.min(last, index + stride);
      boolean hidden = surfaces.hides(arc.get((index + end) / 2), from);
      if (!parts.isEmpty() && parts.getLast().hidden() == hidden) {
        parts.removeLast();
      } else {
        begun = index;
      }
      parts.add(new Stretch(arc.subList(begun, end + 1), hidden));
    }
    return parts;
  }
}
