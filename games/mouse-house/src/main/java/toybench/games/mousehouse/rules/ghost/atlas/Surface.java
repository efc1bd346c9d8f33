package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayList;
import java.util.List;
import toybench.games.mousehouse.rules.course.Solid;

/** A top, and the perches on it. */
record Surface(Solid solid, List<Perch> perches) {
  /** No more than the distance between two outlines, as seen from above. */
  double gapTo(Surface other) {
    Solid there = other.solid;
    double gapX = Math.abs(solid.x() - there.x()) - solid.reachX() - there.reachX();
    double gapZ = Math.abs(solid.z() - there.z()) - solid.reachZ() - there.reachZ();
    return Math.max(0, Math.max(gapX, gapZ));
  }

  List<Perch> perchesWithin(double distance, Solid of) {
    List<Perch> near = new ArrayList<>();
    for (Perch perch : perches) {
      if (of.gap(perch.at().x(), perch.at().z()) <= distance) {
        near.add(perch);
      }
    }
    return near;
  }
}
