package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.app.LevelDesks.FORMAT;
import static toybench.app.LevelDesks.SCALE;
import static toybench.app.LevelDesks.at;
import static toybench.app.LevelDesks.deskOf;
import static toybench.app.LevelDesks.drag;
import static toybench.app.LevelDesks.put;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Grip;
import toybench.editors.level.edit.Pointer;
import toybench.editors.level.edit.Tool;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;

/** What each tool does, on the empty sky of the flat template. */
class LevelToolsTest {
  private final Desk desk = deskOf(FORMAT.templates().firstEntry().getValue());

  @Test
  void thePencilLeavesNoGapInAFastStroke() {
    put(desk, "ground", at(-2, 0), at(3, 0), at(3, 2));
    assertCorner("####.", "...#.", "...#.");
  }

  @Test
  void aLineFollowsThePointerAndShiftStraightensIt() {
    desk.use(Tool.LINE);
    drag(desk, at(0, 0), at(4, 0), at(2, 2));
    assertCorner("#....", ".#...", "..#..");
    desk.history().undo();
    drag(desk, at(0, 0), shifted(4, 1));
    assertCorner("#####", ".....");
  }

  @Test
  void aRectangleIsSolidAndTheSecondButtonErasesOne() {
    desk.use(Tool.RECTANGLE);
    drag(desk, at(3, 2), at(0, 0));
    drag(desk, second(at(2, 1)), at(4, 2));
    assertCorner("####.", "##...", "##...");
  }

  @Test
  void aHollowRectangleHoldsAFillOnEitherLayer() {
    desk.use(Tool.RECTANGLE);
    drag(desk, at(0, 0), shifted(3, 2));
    assertCorner("####.", "#..#.", "####.");
    desk.use(Tool.FILL);
    put(desk, "back_wall", at(1, 1));
    assertThat(desk.level().layers().get(1).placesOf('#'))
        .containsExactly(new Cell(1, 1), new Cell(2, 1));
    put(desk, "coin", at(1, 1));
    assertCorner("####.", "#oo#.", "####.");
  }

  @Test
  void thePickerTakesAnEntityBeforeATileAndChangesNothing() {
    put(desk, "coin", at(1, 1), at(2, 1));
    put(desk, "sign", at(2, 1));
    TileLevel before = desk.level();
    desk.use(Tool.PICKER);
    drag(desk, at(1, 1));
    assertThat(desk.swatch().getValue().id()).isEqualTo("coin");
    desk.use(Tool.PICKER);
    drag(desk, at(2, 1));
    assertThat(desk.swatch().getValue().id()).isEqualTo("sign");
    assertThat(desk.level()).isEqualTo(before);
  }

  @Test
  void aDraggedStampRepeatsSideBySide() {
    put(desk, "coin", at(0, 0));
    select(at(0, 0), at(1, 0));
    desk.use(Tool.STAMP);
    drag(desk, at(1, 1), at(5, 1));
    assertCorner("o.......", "o.o.o...");
  }

  @Test
  void theEraserTakesAnEntityAloneAndThenTheTileUnderIt() {
    put(desk, "ground", at(0, 0), at(2, 0));
    put(desk, "sign", at(1, 0));
    desk.use(Tool.ERASER);
    drag(desk, at(1, 0));
    assertThat(desk.level().entities()).isEmpty();
    assertCorner("###");
    drag(desk, at(1, 0));
    assertCorner("#.#");
  }

  @Test
  void aBoxMovesWithItsEntitiesButNotItsHiddenLayersAndStaysInTheLevel() {
    put(desk, "back_wall", at(1, 0));
    put(desk, "ground", at(1, 0), at(2, 0));
    put(desk, "sign", at(2, 1));
    desk.layerShown(1).set(false);
    select(at(1, 0), at(2, 1));
    drag(desk, at(1, 0), at(-5, 1));
    assertCorner("...", "##.");
    assertThat(entity().place()).isEqualTo(new Cell(1, 2));
    assertThat(desk.level().layers().get(1).placesOf('#')).containsExactly(new Cell(1, 0));
  }

  @Test
  void aPasteIsSelectedAndBringsNoSecondStart() {
    select(at(2, 13), at(4, 14));
    Clippings.paste(desk, Clippings.copy(desk), new Cell(-3, 0), "paste");
    assertCorner("....", "###.");
    assertThat(desk.selection().get().area()).isEqualTo(new Area(0, 0, 3, 2));
  }

  @ParameterizedTest
  @CsvSource({"start, S", "goal, G"})
  void placingTheStartOrTheGoalMovesIt(String id, char symbol) {
    put(desk, id, at(10, 5), at(14, 5));
    assertThat(desk.level().layers().getFirst().placesOf(symbol)).containsExactly(new Cell(14, 5));
  }

  @Test
  void aDoorIsDrawnOutAndHasGripsForItsHeightAndPrice() {
    put(desk, "door", at(10, 4), at(10, 8));
    assertThat(entity().body()).isEqualTo(new Area(10, 4, 1, 5));
    drag(desk, grip(Grip.Look.SIZES), at(10, 99));
    assertThat(entity().body().bottom()).isEqualTo(desk.level().height());
    drag(desk, grip(Grip.Look.ADDS));
    assertThat(entity().values().path("price").asInt()).isEqualTo(4);
    for (int click = 0; click < 6; click++) {
      drag(desk, grip(Grip.Look.SUBTRACTS));
    }
    assertThat(entity().values().path("price").asInt()).isZero();
  }

  @Test
  void anEnemysDragAndItsGripSetTheEndOfItsPatrol() {
    put(desk, "enemy-toad", at(10, 13), at(15, 13));
    assertThat(entity().target()).contains(new Cell(15, 13));
    drag(desk, grip(Grip.Look.MOVES), at(-4, 13));
    assertThat(entity().target()).contains(new Cell(0, 13));
  }

  @Test
  void aPlatformsPathGainsAndLosesPoints() {
    put(desk, "platform-ledge", at(10, 5), at(20, 5));
    drag(desk, grip(Grip.Look.ADDS), at(15, 2));
    assertThat(entity().path()).containsExactly(new Cell(10, 5), new Cell(15, 2), new Cell(20, 5));
    drag(desk, second(at(20, 5)));
    assertThat(entity().path()).containsExactly(new Cell(10, 5), new Cell(15, 2));
  }

  @Test
  void aLightsRadiusKeepsToItsRangeAndItsSwingIsOptional() {
    put(desk, "light", at(10, 5), at(13, 5));
    assertThat(entity().values().path("radius").asDouble()).isEqualTo(3);
    drag(desk, grip(Grip.Look.SIZES), at(59, 5));
    assertThat(entity().values().path("radius").asDouble()).isEqualTo(20);
    drag(desk, grip(Grip.Look.ADDS), at(12, 2));
    assertThat(entity().target()).contains(new Cell(12, 2));
    drag(desk, second(at(12, 2)));
    assertThat(entity().target()).isEmpty();
  }

  private void select(Pointer from, Pointer to) {
    desk.use(Tool.SELECT);
    drag(desk, from, to);
  }

  private Entity entity() {
    assertThat(desk.level().entities()).hasSize(1);
    return desk.level().entities().getFirst();
  }

  private Pointer grip(Grip.Look look) {
    Grip grip =
        Gestures.grips(desk).stream().filter(each -> each.look() == look).findFirst().orElseThrow();
    return new Pointer(grip.x() + grip.nudge() / SCALE, grip.y(), SCALE, false, false);
  }

  private void assertCorner(String... rows) {
    Area corner = new Area(0, 0, rows[0].length(), rows.length);
    assertThat(desk.level().layers().getFirst().cut(corner).rows()).containsExactly(rows);
  }

  private static Pointer shifted(int x, int y) {
    return new Pointer(x + 0.5, y + 0.5, SCALE, false, true);
  }

  private static Pointer second(Pointer pointer) {
    return new Pointer(pointer.x(), pointer.y(), SCALE, true, false);
  }

  @Test
  void aSelectionThatIsNudgedOverTilesAndBackLeavesThemAsTheyWere() {
    put(desk, "coin", at(0, 0), at(1, 0));
    put(desk, "ground", at(0, 1), at(2, 1));
    select(at(0, 0), at(1, 0));

    for (int down : List.of(1, 1, -1, -1)) {
      Clippings.lift(desk).accept(0, down);
      desk.history().commit("move", desk.level());
    }

    assertCorner("oo.", "###", "...");
  }

  @Test
  void aPasteThatIsDraggedOnOrDeletedGivesBackWhatItCovered() {
    put(desk, "coin", at(0, 0));
    put(desk, "ground", at(0, 2), at(3, 2));
    select(at(0, 0), at(1, 1));
    Clippings.paste(desk, Clippings.copy(desk), at(1, 2).cell(), "paste");
    assertCorner("o...", "....", "#o##");
    assertThat(Clippings.removed(desk).at(0, at(1, 2).cell())).isEqualTo('#');

    drag(desk, at(2, 2), at(4, 0));

    assertCorner("o..o", "....", "####");
  }

  @Test
  void theCageIsDraggedAndErasedByAnyPartOfItsPicture() {
    put(desk, "goal", at(1, 2));
    desk.use(Tool.SELECT);

    drag(desk, at(0, 0), at(2, 0));
    assertCorner("....", "....", "...G");

    desk.use(Tool.ERASER);
    drag(desk, at(4, 1));
    assertCorner("....", "....", "....");
  }

  @Test
  void aPlaceOnAPatrolBelongsToItsEnemy() {
    put(desk, "enemy-beetle", at(0, 0), at(5, 0));

    assertThat(desk.entityAbout(at(3, 0).cell())).contains(0);
    assertThat(desk.entityAbout(at(3, 1).cell())).isEmpty();
  }
}
