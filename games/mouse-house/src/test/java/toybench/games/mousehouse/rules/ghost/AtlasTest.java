package toybench.games.mousehouse.rules.ghost;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.mousehouse.rules.Yard.piece;
import static toybench.games.mousehouse.rules.Yard.sized;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Dice;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.rules.spec.Tuning;

class AtlasTest {
  private static final Tuning TUNING = Climbs.BUILT_IN.get(Tuning.KIND);

  private static Atlas atlas(List<Piece> pieces) {
    return Atlas.of(Course.of(Yard.spec(pieces), TUNING));
  }

  private static Piece shelf(double x, double top, double z, double width) {
    return sized(piece(Kind.SHELF, x, top - 1, z), width, 1, 4);
  }

  @Test
  void itListsThePiecesAndJumpsOfTheWayAndWhatIsOneHopFromEach() {
    Atlas atlas = atlas(Climbs.stairs(7.5));

    assertThat(atlas.pieces(Nerve.CAREFUL)).startsWith(Perch.FLOOR, 0, 1).endsWith(3);
    assertThat(atlas.jumps(Nerve.CAREFUL)).isEqualTo(3);
    assertThat(atlas.oneHopFrom(0)).containsExactly(Perch.FLOOR, 1);
  }

  @Test
  void theFastestWayTakesALongJumpThatTheSafeWayGoesRound() {
    Atlas atlas =
        atlas(
            List.of(
                shelf(0, 10, 0, 4),
                shelf(11, 10, 0, 4),
                shelf(5.5, 10, 7, 15),
                piece(Kind.START, 0, 10, 0),
                piece(Kind.GOLDEN_CHEESE, 12.5, 10, -1.5)));

    assertThat(atlas.pieces(Nerve.RECKLESS)).doesNotContain(2);
    assertThat(atlas.pieces(Nerve.CAREFUL)).contains(2);
  }

  @Test
  void aToasterIsAWayUp() {
    Atlas atlas =
        atlas(
            List.of(
                piece(Kind.TOASTER, 6, 0, 0),
                shelf(13, 12, 0, 6),
                piece(Kind.GOLDEN_CHEESE, 15, 12, 0)));

    assertThat(atlas.winnable()).isTrue();
    assertThat(atlas.pieces(Nerve.CAREFUL)).startsWith(Perch.FLOOR, 0);
  }

  @Test
  void aTrapAcrossTheWayIsJumped() {
    Atlas atlas =
        atlas(
            List.of(
                shelf(0, 10, 0, 30),
                sized(piece(Kind.TRAP, 0, 10, 0), 2, 0.4, 6),
                piece(Kind.START, -12, 10, 0),
                piece(Kind.GOLDEN_CHEESE, 12, 10, 0)));

    assertThat(atlas.winnable()).isTrue();
    assertThat(atlas.jumps(Nerve.CAREFUL)).isEqualTo(1);
  }

  @Test
  void aGoldenCheeseInTheAirIsWonIfAJumpReachesIt() {
    assertThat(atlas(Climbs.stairs(11)).winnable()).isTrue();
    assertThat(atlas(Climbs.stairs(12)).winnable()).isFalse();
  }

  @Test
  void withNoGoldenCheeseTheWayLeadsToTheHighestPlace() {
    CourseSpec yard = Yard.spec(List.of());
    CourseSpec spec = new CourseSpec(yard.name(), yard.room(), Climbs.stairs(0).subList(0, 3));
    Atlas atlas = Atlas.of(Course.of(spec, TUNING));

    assertThat(atlas.winnable()).isFalse();
    assertThat(atlas.pieces(Nerve.CAREFUL)).endsWith(2);
  }

  @Test
  void theLargestRoomWithTheMostPiecesIsCrossed() {
    Dice dice = new Dice(1);
    List<Piece> pieces = new ArrayList<>();
    pieces.add(piece(Kind.START, -198, 0, -198));
    pieces.add(piece(Kind.GOLDEN_CHEESE, 198, 0, 198));
    while (pieces.size() < CourseSpec.MOST_PIECES) {
      pieces.add(piece(Kind.MUG, dice.between(-190, 190), 0, dice.between(-190, 190)));
    }
    CourseSpec.Room room = new CourseSpec.Room(CourseSpec.Decor.KITCHEN, 400, 400, 300);

    assertThat(
            Atlas.of(Course.of(new CourseSpec(new TreeMap<>(), room, pieces), TUNING)).winnable())
        .isTrue();
  }
}
