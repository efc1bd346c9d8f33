package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.bright;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import toybench.engine.model.Model;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/**
 * A room's four walls, with the places of their hangings. All is flat and faces in, so a camera
 * outside sees through.
 */
record Walls(CourseSpec.Room room, List<Hung> hung) {
  private static final int CYAN = 0x4FDCF0;
  private static final int PALE_CYAN = 0x7DE9F7;

  /** Furniture this near a wall would hide a hanging. */
  private static final double AGAINST_WALL = 5;

  private static final double MARGIN = 1.5;

  /** What each wall would like, from the back one round to the right. */
  private static final List<List<Hanging>> WISHES =
      List.of(
          List.of(Hanging.WINDOW, Hanging.WALL_CLOCK, Hanging.SOCKET),
          List.of(Hanging.WINDOW, Hanging.LANDSCAPE, Hanging.MOUSE_HOLE),
          List.of(Hanging.DOOR, Hanging.MOUSE_HOLE, Hanging.LANDSCAPE),
          List.of(Hanging.WINDOW, Hanging.PORTRAIT, Hanging.SOCKET));

  /** Where along a wall a hanging is tried, best first. */
  private static final List<Double> PLACES =
      List.of(0.5, 0.3, 0.7, 0.2, 0.8, 0.4, 0.6, 0.12, 0.88, 0.06, 0.94);

  /** A rectangle of a wall, measured from the wall's middle and from the floor. */
  record Area(double middle, double bottom, double width, double height) {
    boolean crowds(Area other) {
      return Math.abs(middle - other.middle) < (width + other.width) / 2 + MARGIN
          && bottom < other.bottom + other.height
          && other.bottom < bottom + height;
    }
  }

  record Hung(int wall, Hanging hanging, Area area) {}

  /** Puts each hanging where the course's furniture leaves room, or leaves it out. */
  static Walls of(CourseSpec course) {
    CourseSpec.Room room = course.room();
    List<Hung> hung = new ArrayList<>();
    for (int wall = 0; wall < 4; wall++) {
      double length = length(room, wall);
      List<Area> taken = furnitureAgainst(course, wall);
      for (Hanging hanging : WISHES.get(wall)) {
        for (Area area : places(hanging, length, room.height())) {
          if (taken.stream().noneMatch(area::crowds)) {
            taken.add(area);
            hung.add(new Hung(wall, hanging, area));
            break;
          }
        }
      }
    }
    return new Walls(room, List.copyOf(hung));
  }

  Model model() {
    Sketch sketch = new Sketch();
    // A wall that faced away from the sun would be grey.
    sketch.brighten(2.5);
    for (int wall = 0; wall < 4; wall++) {
      Vector3d middle = outward(wall).mul(length(room, wall + 1) / 2).add(0, room.height() / 2, 0);
      Panel face =
          sketch.panel(
              middle, outward(wall + 1), new Vector3d(0, 1, 0), length(room, wall), room.height());
      paper(face);
      for (Hung each : hung) {
        if (each.wall() == wall) {
          Area area = each.area();
          each.hanging()
              .draw(
                  new Panel(
                      face.mosaic(),
                      area.middle() - area.width() / 2,
                      face.bottom() + area.bottom(),
                      area.width(),
                      area.height()));
        }
      }
    }
    return sketch.build();
  }

  private void paper(Panel wall) {
    wall.fill(CYAN);
    double dado = Math.min(0.45, 23 / wall.height());
    Panel lower = wall.band(0, dado);
    Panel upper = wall.band(dado, 1).belowHead(2);
    switch (room.decor()) {
      case KITCHEN -> {
        lower.chequer(PALE_CYAN, 0xA6F1FA, 4.6, 40);
        upper.cells(13, 12).forEach(each -> Motifs.diamond(each.square(0.16), 0xA6F1FA));
      }
      case LOUNGE -> {
        upper.columns(6, 40).forEach(stripe -> stripe.across(0.25, 0.75).fill(PALE_CYAN));
        lower
            .fill(0x35C3DC)
            .aboveFoot(2)
            .columns(12, 20)
            .forEach(each -> each.inset(2).framed(PALE_CYAN, 0.3, CYAN));
      }
      case PLAYROOM -> {
        lower.columns(8, 30).forEach(stripe -> stripe.across(0.25, 0.75).fill(PALE_CYAN));
        upper.belowHead(5).cells(20, 6).forEach(each -> Motifs.star(each.square(0.22), 0xC4F6FC));
        int index = 0;
        for (Panel flag : upper.head(4).columns(4.5, 40)) {
          flag.polygon(bright(index++), 0.05, 1, 0.5, 0, 0.95, 1);
        }
      }
    }
    lower.head(0.7).fill(WHITE);
    wall.head(2).fill(WHITE);
    wall.foot(2).fill(WHITE).band(0.72, 0.8).fill(STEEL);
  }

  /** Where a hanging fits on a bare wall, best first: then smaller, and then higher up. */
  private static List<Area> places(Hanging hanging, double length, double height) {
    double scale = Math.min(1, height / Hanging.FULL_HEIGHT);
    boolean movesUp = hanging.sill() > Hanging.SOCKET.sill();
    List<Area> places = new ArrayList<>();
    for (int attempt = 0; attempt < (movesUp ? 3 : 1); attempt++) {
      double size = scale * (attempt == 0 ? 1 : 0.7);
      double wide = hanging.width() * size;
      double high = hanging.height() * size;
      double sill = attempt < 2 ? hanging.sill() * scale : height - high - 2.2 * scale;
      for (double place : PLACES) {
        double middle = (place - 0.5) * length;
        if (Math.abs(middle) + wide / 2 + MARGIN < length / 2) {
          places.add(new Area(middle, sill, wide, high));
        }
      }
    }
    return places;
  }

  private static List<Area> furnitureAgainst(CourseSpec course, int wall) {
    Vector3d out = outward(wall);
    Vector3d along = outward(wall + 1);
    List<Area> areas = new ArrayList<>();
    for (Piece piece : course.pieces()) {
      if (piece.kind().group() == Kind.Group.FURNITURE) {
        Solid box = Solid.around(0, piece);
        double toward = wall % 2 == 0 ? box.reachZ() : box.reachX();
        double beside = wall % 2 == 0 ? box.reachX() : box.reachZ();
        double gap = length(course.room(), wall + 1) / 2 - out.dot(box.x(), 0, box.z()) - toward;
        if (gap < AGAINST_WALL) {
          areas.add(
              new Area(
                  along.dot(box.x(), 0, box.z()),
                  box.bottom(),
                  2 * beside,
                  box.top() - box.bottom()));
        }
      }
    }
    return areas;
  }

  private static double length(CourseSpec.Room room, int wall) {
    return wall % 2 == 0 ? room.width() : room.depth();
  }

  private static Vector3d outward(int wall) {
    return switch (wall % 4) {
      case 0 -> new Vector3d(0, 0, -1);
      case 1 -> new Vector3d(1, 0, 0);
      case 2 -> new Vector3d(0, 0, 1);
      default -> new Vector3d(-1, 0, 0);
    };
  }
}
