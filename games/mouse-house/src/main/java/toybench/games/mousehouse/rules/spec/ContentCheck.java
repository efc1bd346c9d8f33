package toybench.games.mousehouse.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;

/** What must hold for a course to be raced. */
public final class ContentCheck {
  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    content
        .all(CourseSpec.KIND)
        .forEach((id, course) -> {
          for (Fault fault : faults(course)) {
            flaws.add(Flaw.fatal(CourseSpec.KIND.file(id), fault.path(), fault.message()));
          }
        });
    return flaws;
  }

  public static List<Fault> faults(CourseSpec course) {
    List<Fault> faults = new ArrayList<>();
    int count = course.pieces().size();
    if (count > CourseSpec.MOST_PIECES) {
      String message = "found " + count + " pieces; allowed: at most " + CourseSpec.MOST_PIECES;
      faults.add(
          new Fault(
              Fault.Rule.TOO_MANY, message, List.of(count, CourseSpec.MOST_PIECES), List.of()));
    }
    exactlyOne(course, Kind.START, Fault.Rule.NO_START, Fault.Rule.MANY_STARTS)
        .ifPresent(faults::add);
    exactlyOne(course, Kind.GOLDEN_CHEESE, Fault.Rule.NO_GOAL, Fault.Rule.MANY_GOALS)
        .ifPresent(faults::add);
    for (int index = 0; index < count; index++) {
      Piece piece = course.pieces().get(index);
      if (piece.kind().group() == Kind.Group.RACE && !course.room().holds(piece.at())) {
        String message =
            "this "
                + piece.kind()
                + " is outside the room; move it in, or raise room.width or room.depth";
        faults.add(new Fault(Fault.Rule.OUTSIDE, message, List.of(), List.of(index)));
      }
    }
    return faults;
  }

  private static Optional<Fault> exactlyOne(
      CourseSpec course, Kind kind, Fault.Rule none, Fault.Rule many) {
    List<Integer> found = course.indicesOf(kind).boxed().toList();
    if (found.size() == 1) {
      return Optional.empty();
    }
    String message =
        "found " + found.size() + " pieces of kind \"" + kind + "\"; allowed: exactly one";
    return Optional.of(
        new Fault(found.isEmpty() ? none : many, message, List.of(found.size()), found));
  }
}
