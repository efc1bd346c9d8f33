package toybench.games.mousehouse.view.props;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

class PropsTest {
  private static final double TRIM = 0.55;
  private static final double MUG_HANDLE = 0.9;
  private static final List<Piece.Size> ODD_SIZES =
      List.of(
          new Piece.Size(0.2, 0.2, 0.2),
          new Piece.Size(400, 300, 400),
          new Piece.Size(400, 0.2, 0.2),
          new Piece.Size(0.2, 300, 0.2),
          new Piece.Size(0.2, 3, 400),
          new Piece.Size(37, 1.3, 9));

  private final Props props = new Props();

  @ParameterizedTest
  @EnumSource(Kind.class)
  void aPieceFollowsItsSolidsWithinItsBudgetAtAnySize(Kind kind) {
    check(piece(kind, null), kind == Kind.GOLDEN_CHEESE ? 1600 : 1000);
    ODD_SIZES.forEach(size -> check(piece(kind, size), 4500));
  }

  @Test
  void aShutTrapDiffersButKeepsToItsBox() {
    for (Piece.Size size : ODD_SIZES) {
      Piece trap = piece(Kind.TRAP, size);
      assertThat(geometry(props.shut(trap)).positions())
          .isNotEqualTo(geometry(props.of(trap)).positions());
      assertThat(overhang(geometry(props.shut(trap)), trap)).isLessThan(TRIM);
    }
  }

  @ParameterizedTest
  @EnumSource(CourseSpec.Decor.class)
  void aRoomIsOneFlatLayerThatFacesIn(CourseSpec.Decor decor) {
    for (CourseSpec.Room room :
        List.of(
            new CourseSpec.Room(decor, 20, 20, 10),
            new CourseSpec.Room(decor, 130, 90, 60),
            new CourseSpec.Room(decor, 400, 400, 300))) {
      double area = 0;
      double facingOut = 0;
      for (Model model : props.room(course(room))) {
        assertThat(model.triangleCount()).isLessThan(9000);
        assertThat(model.parts()).noneMatch(part -> part.surface().doubleSided());
        Geometry geometry = geometry(model);
        for (int at = 0; at < geometry.indices().length; at += 3) {
          Vector3d first = corner(geometry, at);
          Vector3d facing =
              corner(geometry, at + 1).sub(first).cross(corner(geometry, at + 2).sub(first));
          area += facing.length() / 2;
          facingOut += facing.dot(new Vector3d(0, 1, 0).sub(first)) < 0 ? facing.length() : 0;
        }
      }
      double whole =
          room.width() * room.depth() + 2 * (room.width() + room.depth()) * room.height();
      assertThat(area).isBetween(whole, whole * 1.03);
      assertThat(facingOut).isLessThan(0.01);
    }
  }

  @Test
  void theDoorMakesWayForAWardrobe() {
    CourseSpec.Room room = new CourseSpec.Room(CourseSpec.Decor.LOUNGE, 120, 80, 60);
    Piece wardrobe =
        new Piece(Kind.WARDROBE, new Piece.Point(0, 0, 34), 180.0, null, null, null, null);

    assertThat(door(course(room)).middle()).isZero();
    assertThat(Math.abs(door(course(room, wardrobe)).middle()))
        .isGreaterThan((Kind.WARDROBE.usualSize().x() + Hanging.DOOR.width()) / 2);
  }

  @Test
  void equalPiecesShareAModelUntilItHasLongGoneUnused() {
    Props small = new Props(2000);
    Model mug = small.of(piece(Kind.MUG, null));
    Model die = small.of(piece(Kind.DIE, null));
    for (int step = 0; step < 20; step++) {
      small.of(piece(Kind.BOOK, new Piece.Size(5 + step, 1, 4)));
      Piece moved = new Piece(Kind.MUG, new Piece.Point(step, 0, 0), 90.0, null, null, null, null);
      assertThat(small.of(moved)).isSameAs(mug);
    }
    assertThat(small.of(piece(Kind.DIE, null))).isNotSameAs(die);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void paintShowsOnAPiece(Kind kind) {
    List<int[]> palettes = new ArrayList<>();
    for (Piece.Paint paint : List.of(Piece.Paint.TEAL, Piece.Paint.PINK)) {
      Piece piece = new Piece(kind, new Piece.Point(0, 0, 0), null, null, paint, null, null);
      palettes.add(
          Objects.requireNonNull(props.of(piece).parts().getFirst().surface().texture()).argb());
    }
    assertThat(Arrays.equals(palettes.getFirst(), palettes.getLast())).isFalse();
  }

  private void check(Piece piece, int mostTriangles) {
    Vec3 size = piece.placing().size();
    Geometry geometry = geometry(props.of(piece));
    String name = piece.kind() + " of " + size;
    assertThat(geometry.triangleCount()).as(name).isBetween(12, mostTriangles);
    double sum = 0;
    for (float normal : geometry.normals()) {
      sum += normal;
    }
    assertThat(sum).as(name).isFinite();
    assertThat(overhang(geometry, piece))
        .as(name)
        .isLessThan(piece.kind() == Kind.MUG ? MUG_HANDLE : TRIM);
    List<Build.Part> parts = piece.kind().build().parts(size);
    for (Build.Part part : parts) {
      for (double share : new double[] {-0.29, 0.013, 0.27}) {
        Vec3 foot =
            part.at()
                .plus(new Vec3(share * part.size().x(), part.size().y(), -share * part.size().z()));
        Vec3 above = foot.plus(new Vec3(0, Math.min(0.3, size.y() / 50), 0));
        if (parts.stream()
            .noneMatch(
                other -> holds(other, above) || holds(other, foot.plus(new Vec3(0, 1e-4, 0))))) {
          assertThat(ground(geometry, above))
              .as("the top of %s at %s", name, foot)
              .isCloseTo(foot.y(), within(1e-3));
        }
      }
    }
  }

  /** How far the farthest point is out of the piece's box; NaN if any point is. */
  private static double overhang(Geometry geometry, Piece piece) {
    Vec3 size = piece.placing().size();
    // A rolling pin is as thick as it is high.
    double depth = piece.kind() == Kind.ROLLING_PIN ? size.y() : size.z();
    float[] points = geometry.positions();
    double most = 0;
    for (int at = 0; at < points.length; at += 3) {
      most = Math.max(most, Math.abs(points[at]) - size.x() / 2);
      most = Math.max(most, Math.abs(points[at + 1] - size.y() / 2) - size.y() / 2);
      most = Math.max(most, Math.abs(points[at + 2]) - depth / 2);
    }
    return most;
  }

  /** The height of the first face that is seen straight down from a point. */
  private static double ground(Geometry geometry, Vec3 from) {
    Vector3d eye = new Vector3d(from.x(), from.y(), from.z());
    Vector3d down = new Vector3d(0, -1, 0);
    double nearest = Double.POSITIVE_INFINITY;
    for (int at = 0; at < geometry.indices().length; at += 3) {
      double distance =
          Intersectiond.intersectRayTriangleFront(
              eye,
              down,
              corner(geometry, at),
              corner(geometry, at + 1),
              corner(geometry, at + 2),
              1e-14);
      nearest = distance >= 0 ? Math.min(nearest, distance) : nearest;
    }
    return from.y() - nearest;
  }

  private static boolean holds(Build.Part part, Vec3 point) {
    Vec3 from = point.minus(part.at());
    return Math.abs(from.x()) <= part.size().x() / 2
        && Math.abs(from.z()) <= part.size().z() / 2
        && from.y() >= 0
        && from.y() <= part.size().y();
  }

  private static Vector3d corner(Geometry geometry, int index) {
    int at = 3 * geometry.indices()[index];
    float[] points = geometry.positions();
    return new Vector3d(points[at], points[at + 1], points[at + 2]);
  }

  private static Walls.Area door(CourseSpec course) {
    return Walls.of(course).hung().stream()
        .filter(each -> each.hanging() == Hanging.DOOR)
        .findFirst()
        .orElseThrow()
        .area();
  }

  private static Geometry geometry(Model model) {
    return model.parts().getFirst().geometry();
  }

  private static CourseSpec course(CourseSpec.Room room, Piece... pieces) {
    return new CourseSpec(new TreeMap<>(), room, List.of(pieces));
  }

  private static Piece piece(Kind kind, Piece.@Nullable Size size) {
    return new Piece(kind, new Piece.Point(0, 0, 0), null, size, null, null, null);
  }
}
