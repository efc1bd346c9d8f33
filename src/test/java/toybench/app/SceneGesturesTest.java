package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.editors.scene.edit.Additions;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Held;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** Picking, snapping, handles and the camera of the 3D mode, on a course's real models. */
class SceneGesturesTest {
  @TempDir private Path folder;
  private SceneSite scene;
  private Site site;

  @BeforeEach
  void openAnEmptyRoom() {
    scene = SceneSite.of("course", "empty", folder);
    site = scene.site;
  }

  @Test
  void aThingLandsOnTheGridAndOnTheSurfaceUnderThePointer() {
    assertThat(scene.put("counter", 0.2, 0, -3.1).at()).isEqualTo(new Vec3(0, 0, -3));
    assertThat(scene.put("mug", 5.1, 18, -2).at()).isEqualTo(new Vec3(5, 18, -2));
    assertThat(scene.put("cheese", 5, 20.5, -2).at().y()).isEqualTo(20.5);

    Placing besideIt = scene.put("die", -6, 9, 3.5);
    assertThat(besideIt.at().y()).isZero();
    assertThat(besideIt.at().z()).isGreaterThan(4);
  }

  @Test
  void eachSnapCanBeSwitchedOff() {
    scene.put("counter", 0, 0, 0);
    site.snapping().surface().set(false);
    assertThat(scene.put("mug", 5, 18, 0).at().y()).isZero();
    site.snapping().grid().set(false);
    assertThat(scene.put("book", 10.2, 0, 20.3).at()).isEqualTo(new Vec3(10.2, 0, 20.3));
    scene.twist(38);
    assertThat(scene.selected().turn()).isEqualTo(45);
    site.snapping().angle().set(false);
    scene.twist(38);
    assertThat(scene.selected().turn()).isEqualTo(83);
  }

  @Test
  void aMugUnderATableCanBeClickedAndStaysUnderItWhenDragged() {
    scene.put("mug", 0, 0, 0);
    scene.put("table", 0, 0, 4);
    scene.orbit.turn(0, -70);
    scene.orbit.zoomBy(2, Vec3.ZERO);
    scene.drag(scene.at(0, 1.2, 0));
    assertThat(scene.selectedNames()).containsExactly("mug");
    scene.drag(scene.at(0, 0.4, 0), scene.at(3, 0.4, 0));
    assertThat(scene.selected().at()).isEqualTo(new Vec3(3, 0, 0));

    scene.orbit.lookFrom(Sight.Side.TOP);
    site.select(List.of());
    scene.drag(scene.at(3, 1, 0));
    assertThat(scene.selectedNames()).containsExactly("table");
    Vec3 tableTop = Boxes.top(scene.selected());
    assertThat(site.surfaces().hides(new Vec3(3, 1, 0), scene.orbit.now())).isTrue();
    assertThat(site.surfaces().hides(tableTop, scene.orbit.now())).isFalse();
    SceneLevel before = site.level();
    new Held(site).drop();
    assertThat(site.level()).as("a table does not drop up onto what is under it").isEqualTo(before);
  }

  @Test
  void aBodyIsDraggedOverSurfacesAsOneStepAndEscTakesItBack() {
    scene.put("counter", 0, 0, -15);
    scene.put("parcel", 0, 0, 15);
    site.select(List.of());
    SceneLevel before = site.level();
    scene.hand.press(scene.at(0, 0.1, 15));
    scene.hand.drag(scene.at(8, 0.1, 15));
    assertThat(site.level()).isNotEqualTo(before);
    assertThat(scene.hand.cancel()).isTrue();
    assertThat(site.level()).isEqualTo(before);
    assertThat(site.selected()).isEmpty();

    scene.drag(scene.at(0, 0.1, 15), scene.at(8, 0.1, 15), scene.at(4, 18.1, -15));
    assertThat(scene.selected().at()).isEqualTo(new Vec3(4, 18, -15));
    site.history().undo();
    assertThat(site.level()).isEqualTo(before);
  }

  @Test
  void whatHangsInTheAirKeepsItsHeightUntilItIsDropped() {
    scene.put("parcel", 10, 0, 10);
    scene.put("ruler", -10, 0, 10);
    scene.pull(Tool.SELECT, Axis.Y, new Vec3(0, 12.1, 0));
    scene.drag(scene.at(-16, 12.3, 10), scene.at(-1, 12.3, 10));
    assertThat(scene.selected().at()).isEqualTo(new Vec3(5, 12, 10));
    new Held(site).drop();
    assertThat(scene.selected().at()).as("on its end").isEqualTo(new Vec3(5, 4.5, 10));
  }

  @Test
  void aKnobMovesOneSideAndShiftKeepsTheProportions() {
    scene.put("counter", 0, 0, 0);
    scene.twist(90);
    scene.pull(Tool.SCALE, Axis.X, new Vec3(0, 0, -4.1));
    assertThat(scene.selected())
        .isEqualTo(new Placing(new Vec3(0, 0, -2), 90, new Vec3(34, 18, 13)));
    Vec3 top = Boxes.top(scene.selected());
    scene.drag(scene.at(top), SceneSite.shifted(scene.at(top.plus(new Vec3(0, -9, 0)))));
    assertThat(scene.selected().size()).isEqualTo(new Vec3(17, 9, 6.5));
  }

  @Test
  void manyAreSelectedByBoxOrShiftAndTurnAndScaleAsOne() {
    scene.put("die", -5, 0, 0);
    scene.put("toy-block", 5, 0, 0);
    scene.orbit.lookFrom(Sight.Side.TOP);
    scene.drag(scene.at(-12, 0, -8), scene.at(0, 0, 8));
    assertThat(scene.selectedNames()).containsExactly("die");

    scene.drag(SceneSite.shifted(scene.at(5, 1, 0)));
    assertThat(site.selected()).hasSize(2);

    scene.twist(90);
    scene.pull(Tool.SCALE, Axis.Z, new Vec3(0, 0, 12.5));
    Vec3 size = new Vec3(5, 2.5, 2.5);
    assertThat(site.selected().stream().map(site.placings()::get))
        .containsExactlyInAnyOrder(
            new Placing(new Vec3(0, 0, 16.25), 90, size),
            new Placing(new Vec3(0, 0, -3.75), 90, size));
  }

  @Test
  void handlesHonourFreedomsAndKeepTheirSizeOnTheScreen() {
    SceneSite city = SceneSite.of("city", "tower", folder);
    city.site.select(List.of(0));
    assertThat(city.grips()).extracting(Grip::axis).containsExactly(Axis.X, Axis.Z);
    city.site.tool().set(Tool.TURN);
    assertThat(city.grips()).isEmpty();

    scene.put("cheese", 0, 0, 0);
    scene.orbit.lookFrom(Sight.Side.FRONT);
    double far = arrowPixels();
    scene.orbit.zoomBy(6, Vec3.ZERO);
    assertThat(arrowPixels()).isCloseTo(far, within(0.01));
    site.tool().set(Tool.SCALE);
    assertThat(scene.grips()).isEmpty();
  }

  @Test
  void theOnlyStartIsMovedByPlacingAndIsNeverCopiedOrDeleted() {
    assertThat(scene.put("start", 3, 0, 4).at()).isEqualTo(new Vec3(3, 0, 4));
    scene.put("mug", 0, 0, 12);
    site.select(List.of(0, 1, 2));
    Additions additions = new Additions(site);
    SceneLevel copied = additions.copy();
    additions.delete();
    assertThat(site.level().items()).hasSize(2);
    assertThat(additions.paste(copied, scene.at(-9, 0, 0))).isTrue();
    assertThat(scene.selected().at()).isEqualTo(new Vec3(-9, 0, 0));
    additions.duplicate(scene.orbit.now());
    assertThat(scene.selected().at()).isEqualTo(new Vec3(-6, 0, 0));
    assertThat(site.level().items()).hasSize(4);
  }

  @Test
  void aSearchMissesTheCheeseThatItCameNowhereNearAndTheGoal() {
    scene.put("cheese", -10, 0, 0);
    scene.put("cheese", 10, 0, 0);
    List<Integer> missed =
        scene.game.format().missed(scene.game.content(), site.level(), List.of(new Vec3(-9, 0, 1)));
    assertThat(missed.stream().map(site.placings()::get).map(Placing::at))
        .containsExactlyInAnyOrder(new Vec3(10, 0, 0), new Vec3(20, 0, -15));
  }

  @Test
  void nothingIsMovedOutOfTheRoomOrUnderItsFloor() {
    scene.put("mug", 0, 0, 0);
    new Held(site).move(new Vec3(500, -3, 0));
    assertThat(scene.selected().at()).isEqualTo(new Vec3(40, 0, 0));
  }

  @ParameterizedTest
  @EnumSource(Sight.Side.class)
  void everyViewFramesTheRoomAndZoomsToAPoint(Sight.Side side) {
    scene.orbit.lookFrom(side);
    scene.orbit.frame(site.bounds(), 1);
    for (Vec3 corner : Boxes.corners(site.bounds())) {
      assertThat(scene.at(corner).pixel().x()).isBetween(0.0, 800.0);
      assertThat(scene.at(corner).pixel().y()).isBetween(0.0, 600.0);
    }
    Vec3 point = new Vec3(12, 3, -7);
    Vec2 before = scene.at(point).pixel();
    scene.orbit.zoomBy(3, point);
    assertThat(scene.at(point).pixel().x()).isCloseTo(before.x(), within(1e-6));
    assertThat(scene.at(point).pixel().y()).isCloseTo(before.y(), within(1e-6));
  }

  private double arrowPixels() {
    List<Vec3> line = scene.grips().getFirst().line();
    return scene.at(line.getLast()).pixel().x() - scene.at(line.getFirst()).pixel().x();
  }
}
