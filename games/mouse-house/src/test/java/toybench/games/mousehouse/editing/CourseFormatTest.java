package toybench.games.mousehouse.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.mousehouse.rules.Yard.piece;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Placing;
import toybench.engine.scene.Reach;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

class CourseFormatTest {
  private static final CourseFormat FORMAT = new CourseFormat();
  private static final Content CONTENT = Yard.GAME.content().builtIn();

  @Test
  void everyTemplateAndShippedCourseIsFreeOfDoubt() {
    Stream<SceneLevel> shipped =
        CONTENT.all(CourseSpec.KIND).values().stream().map(CourseFormatTest::levelOf);
    assertThat(Stream.concat(FORMAT.templates(CONTENT).values().stream(), shipped))
        .hasSizeGreaterThan(3)
        .allSatisfy(level -> assertThat(FORMAT.review(CONTENT, level)).isEmpty());
  }

  @Test
  void aCourseIsFatalHereJustWhenTheGameRefusesIt() {
    CourseSpec whole = Yard.spec(List.of());
    Map<String, CourseSpec> broken =
        Map.of(
            "no_start", new CourseSpec(whole.name(), whole.room(), whole.pieces().subList(1, 2)),
            "no_goal", new CourseSpec(whole.name(), whole.room(), whole.pieces().subList(0, 1)),
            "many_starts",
                Yard.spec(List.of(piece(Kind.START, 0, 0, 0), piece(Kind.START, 5, 0, 0))),
            "many_goals",
                Yard.spec(
                    List.of(
                        piece(Kind.GOLDEN_CHEESE, 9, 0, 0), piece(Kind.GOLDEN_CHEESE, 19, 0, 0))),
            "outside", Yard.spec(List.of(piece(Kind.CHEESE, 31, 0, 0))),
            "too_many",
                Yard.spec(Collections.nCopies(CourseSpec.MOST_PIECES, piece(Kind.MUG, 9, 0, 0))));
    broken.forEach((key, spec) -> {
      assertThat(FORMAT.review(CONTENT, levelOf(spec)))
          .filteredOn(Caveat::fatal)
          .extracting(Caveat::key)
          .containsExactly(key);
      assertThat(Yard.content(spec).fatalFlaw()).as(key).isPresent();
    });
    assertThat(Yard.content(whole).flaws()).isEmpty();
  }

  @Test
  void eachDoubtNamesItsPiece() {
    assertThat(doubts(piece(Kind.MUG, 9, 4, 0))).containsExactly("floats [0]");
    assertThat(doubts(piece(Kind.MUG, 40, 0, 0))).containsExactly("beyond_walls [0]");
    assertThat(doubts(piece(Kind.CHEESE, 9, 0, 0), piece(Kind.PARCEL, 9, 0, 0)))
        .containsExactly("buried [0]");
    assertThat(doubts(piece(Kind.CHECKPOINT, 9, 5, 0))).containsExactly("no_ground [0]");
    assertThat(doubts(piece(Kind.START, 0, 0, 0), piece(Kind.ROLLING_PIN, 0, 0, 4)))
        .containsExactly("in_danger [0]");
    assertThat(doubts(piece(Kind.GOLDEN_CHEESE, 1, 0, 0))).containsExactly("start_at_goal [0]");
  }

  @Test
  void aWallHoldsAShelfAndTheShelfWhatStandsOnIt() {
    assertThat(doubts(piece(Kind.MUG, 0, 10.6, -27), piece(Kind.SHELF, 0, 10, -27.75))).isEmpty();
    assertThat(doubts(piece(Kind.MUG, 0, 10.6, -20), piece(Kind.SHELF, 0, 10, -20)))
        .containsExactly("floats [0]", "floats [1]");
  }

  @Test
  void puttingAPieceWhereItIsChangesNothing() {
    for (CourseSpec spec : CONTENT.all(CourseSpec.KIND).values()) {
      assertThat(levelOf(spec).items())
          .allSatisfy(item ->
              assertThat(FORMAT.placed(CONTENT, item, FORMAT.placing(CONTENT, item)))
                  .isEqualTo(item));
    }
  }

  @Property(tries = 200, seed = "8")
  void anyPlacingGivesAPieceThatTheFileCanHold(
      @ForAll Kind kind, @ForAll double far, @ForAll double turn, @ForAll double side) {
    Piece piece =
        Pieces.placed(
            Pieces.fresh(kind),
            new Placing(new Vec3(far, far, -far), turn, new Vec3(1, side, side)));
    assertThat(((CourseSpec) levelOf(Yard.spec(List.of(piece))).toDocument().value()).pieces())
        .contains(piece);
  }

  @Test
  void aMugStaysRoundWhicheverSideIsPulled() {
    Piece mug = Pieces.fresh(Kind.MUG);
    assertThat(Pieces.placed(mug, mug.placing().withSize(new Vec3(3, 2.5, 5))).size())
        .isEqualTo(new Piece.Size(5, 2.5, 5));
    assertThat(Pieces.placed(mug, mug.placing().withSize(new Vec3(4, 2.5, 3))).size())
        .isEqualTo(new Piece.Size(4, 2.5, 4));
  }

  @Test
  void theReachHoldsWhatAJumpLandsOnAndFollowsTheTuning() {
    SceneLevel level =
        levelOf(
            Yard.spec(
                List.of(
                    piece(Kind.PARCEL, 10, 0, 10),
                    piece(Kind.PARCEL, 20, 0, 10),
                    piece(Kind.FRIDGE, 10, 0, -4))));
    Reach reach = FORMAT.reach(CONTENT, level, 0);
    assertThat(reach.items()).containsExactly(1);
    assertThat(reach.arcs().getFirst().stream().mapToDouble(Vec3::y).max().orElseThrow())
        .isBetween(7.5, 7.7);
    assertThat(FORMAT.reach(CONTENT.tuned(Map.of("mouse.jumpSpeed", 2.0)), level, 0).items())
        .isEmpty();
  }

  @Test
  void theReachHoldsAThingThatEveryArcFliesOverAndFollowsAnEdit() {
    Piece parcel = piece(Kind.PARCEL, 10, 0, 10);
    SceneLevel near = levelOf(Yard.spec(List.of(parcel, piece(Kind.MUG, 15, 0, 11))));
    SceneLevel far = levelOf(Yard.spec(List.of(parcel, piece(Kind.MUG, -15, 0, 11))));

    assertThat(FORMAT.reach(CONTENT, near, 0).items()).containsExactly(1);
    assertThat(FORMAT.reach(CONTENT, far, 0).items()).isEmpty();
  }

  @Test
  void theReachWorksWithNoStartAndNoGoal() {
    CourseSpec whole = Yard.spec(List.of());
    List<Piece> pieces = List.of(piece(Kind.PARCEL, 10, 0, 10), piece(Kind.MUG, 15, 0, 11));
    SceneLevel level = levelOf(new CourseSpec(whole.name(), whole.room(), pieces));

    assertThat(FORMAT.reach(CONTENT, level, 0).items()).containsExactly(1);
  }

  @Test
  void playingFromAPointStartsOnWhatIsThereButNotInATrap() {
    SceneLevel level =
        levelOf(Yard.spec(List.of(piece(Kind.PARCEL, 10, 0, 10), piece(Kind.TRAP, -10, 0, 0))));
    CourseSpec moved =
        (CourseSpec)
            FORMAT
                .startingAt(CONTENT, level, new Vec3(10, 2, 10))
                .orElseThrow()
                .toDocument()
                .value();
    assertThat(moved.pieces())
        .filteredOn(piece -> piece.kind() == Kind.START)
        .extracting(Piece::at)
        .containsExactly(new Piece.Point(10, 4.5, 10));
    assertThat(FORMAT.startingAt(CONTENT, level, new Vec3(-10, 0.4, 0))).isEmpty();
  }

  private static List<String> doubts(Piece... pieces) {
    return FORMAT.review(CONTENT, levelOf(Yard.spec(List.of(pieces)))).stream()
        .map(caveat -> caveat.key() + " " + caveat.items())
        .toList();
  }

  private static SceneLevel levelOf(CourseSpec spec) {
    return SceneLevel.of(FORMAT, CourseSpec.KIND.type().of(spec));
  }
}
