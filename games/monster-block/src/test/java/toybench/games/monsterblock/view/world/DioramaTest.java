package toybench.games.monsterblock.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.fx.Toolkit;
import toybench.ui.three.Rgb;
import toybench.ui.three.Viewport;

class DioramaTest {
  private static final MonsterBlock GAME = new MonsterBlock();
  private static final Content CONTENT = GAME.content().builtIn();

  private final Asset garbage = new Asset(new byte[] {1, 2, 3});
  private final List<String> failures = new ArrayList<>();
  private final Deque<Runnable> loads = new ArrayDeque<>();
  private final Diorama diorama = new Diorama(failures::add, loads::add);
  private final Scene scene = new Scene(diorama.node(), 320, 180);
  private Round round = new Round(CONTENT, "munch", 7);

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void theCityHasItsBuildingsCarsAndSponsors() {
    show(CONTENT, "munch");
    assertThat(world().lookupAll(".city_building")).hasSize(16);
    assertThat(world().lookupAll(".city_car")).hasSize(13);
    assertThat(world().lookupAll(".city_car.tripo_scenery")).hasSize(4);
    assertThat(world().lookupAll(".city_decor")).isNotEmpty();
  }

  @Test
  void theMonsterStandsOnTheStreetAtItsHeightAndInFrontOnTheTitle() {
    diorama.node().resize(1280, 720);
    show(CONTENT, "munch");
    Bounds body = world().lookup("#monster").getBoundsInParent();
    assertThat(body.getMinY()).isCloseTo(0, within(0.05));
    assertThat(body.getMaxY()).isCloseTo(5.6, within(0.05));
    assertThat(body.getCenterZ()).isCloseTo(20.8, within(0.1));
    assertThat(((Viewport) diorama.node()).lens().eye().distance(35, 37, 41)).isLessThan(1e-6);
  }

  @Test
  void aBuildingFadesOnlyWhileItHidesTheMonster() {
    Content behind =
        CONTENT.tuned(Map.of("start.x", 1.0, "start.z", 0.5, "building.minFloors", 5.0));
    diorama.setShot(Diorama.Shot.PLAY);
    show(behind, "munch");
    play(InputFrame.NONE, 30);
    assertThat(faded())
        .singleElement()
        .satisfies(node -> {
          assertThat(node.getTranslateX()).isCloseTo(5.2, within(0.01));
          assertThat(node.getTranslateZ()).isCloseTo(5.2, within(0.01));
        });
    play(InputFrame.moving(0, 1), 260);
    assertThat(faded()).isEmpty();
  }

  @Test
  void aTowerThatHidesTheMonstersLowerHalfFades() {
    diorama.setShot(Diorama.Shot.PLAY);
    show(CONTENT.tuned(Map.of("start.x", -8.0, "start.z", 10.0)), "munch");
    play(InputFrame.NONE, 30);
    assertThat(faded()).hasSize(1);
  }

  @Test
  void aClawRocksTheBuildingFarEnoughToSee() {
    show(CONTENT, "munch");
    InputFrame toward = InputFrame.moving(-0.707, -0.707);
    play(toward, 25);
    play(toward.pressing(Action.CLAW), 1);
    assertThat(greatestSway()).isGreaterThan(0.35);

    play(InputFrame.NONE, 60);
    assertThat(greatestSway()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aBrokenModelGivesWayToItsFallbackAndSaysSoOnce() {
    Content broken = CONTENT.withAsset("models/monster-animated.glb", garbage);
    show(broken, "munch");
    show(broken, "munch");
    assertThat(failures).singleElement().asString().contains("monster-animated.glb");
    assertThat(monsterTriangles()).isEqualTo(triangles(broken, "munch"));
  }

  @Test
  void withNoFallbackAPlainStandInIsShown() {
    show(CONTENT.withAsset("models/bolt-animated.glb", garbage), "bolt");
    play(InputFrame.moving(0, -1).pressing(Action.CLAW).pressing(Action.GRAB), 10);
    assertThat(failures).singleElement().asString().contains("bolt-animated.glb");
    assertThat(monsterTriangles()).isBetween(1, 1000);
  }

  @Test
  void aSlowEarlierLoadNeverReplacesALaterChoice() {
    diorama.show(CONTENT, new Round(CONTENT, "bongo", 7));
    diorama.show(CONTENT, new Round(CONTENT, "bolt", 7));
    assertThat(diorama.loading()).isTrue();
    loads.removeLast().run();
    assertThat(diorama.loading()).isFalse();
    loads.removeLast().run();
    assertThat(diorama.loading()).isFalse();
    assertThat(monsterTriangles())
        .isEqualTo(triangles(CONTENT, "bolt"))
        .isNotEqualTo(triangles(CONTENT, "bongo"));
  }

  @Test
  void aChangeOfContentKeepsTheSceneryAndTheMonster() {
    show(CONTENT, "munch");
    Node building = world().lookup(".city_building");
    Content tuned = CONTENT.tuned(Map.of("stomp.radius", 9.0));
    round.retune(tuned);
    diorama.show(tuned, round);
    assertThat(world().lookup(".city_building")).isSameAs(building);
    assertThat(diorama.loading()).isFalse();
  }

  @Test
  void aRoundJoinedMidwayShowsItsRubbleAndARestartPutsTheBuildingsBack() {
    Bot<Round> bot = GAME.bot(BotSkill.EXPERT, 1);
    while (round.city().flattened() < 5) {
      round.step(bot.next(round));
    }
    diorama.show(CONTENT, round);
    diorama.draw(round, 0, 0);
    assertThat(standing()).isEqualTo(16 - round.city().flattened());
    show(CONTENT, "munch");
    assertThat(standing()).isEqualTo(16);
  }

  @Test
  void aWholeRoundEndsWithWhatTheRulesLeftStanding() {
    diorama.setShot(Diorama.Shot.PLAY);
    diorama.setShowColliders(true);
    show(CONTENT, "munch");
    Bot<Round> bot = GAME.bot(BotSkill.EXPERT, 1);
    while (round.outcome() == Outcome.RUNNING) {
      play(bot.next(round), 1);
    }
    diorama.draw(round, 0, 1);
    assertThat(standing()).isEqualTo(16 - round.city().flattened());
  }

  @Test
  void aCarStillInTheAirAtTheEndComesDown() {
    show(CONTENT.tuned(Map.of("round.seconds", 1.0)), "munch");
    play(InputFrame.NONE.pressing(Action.GRAB), 1);
    play(InputFrame.NONE, 55);
    play(InputFrame.NONE.pressing(Action.GRAB), 120);
    assertThat(round.cars().getFirst().state()).isEqualTo(Car.State.FLYING);
    assertThat(world().lookupAll(".city_car"))
        .allSatisfy(car -> assertThat(car.getBoundsInParent().getMinY()).isLessThan(0.1));
  }

  @Test
  void theStickMovesTheWayThatItPointsOnScreen() {
    show(CONTENT, "munch");
    for (Vec2 stick : List.of(new Vec2(1, 0), new Vec2(0, 1), new Vec2(0, -1))) {
      Vec2 world = diorama.toWorld(stick);
      Vector2d moved = pixel(world.x(), world.y()).sub(pixel(0, 0)).normalize();
      assertThat(moved.distance(stick.x(), stick.y())).isLessThan(0.02);
    }
  }

  @Test
  void reducedMotionKeepsTheCameraStillThroughAStomp() {
    diorama.setShot(Diorama.Shot.PLAY);
    show(CONTENT, "munch");
    Vector2d still = pixel(0, 0);
    play(InputFrame.NONE.pressing(Action.STOMP), 1);
    assertThat(pixel(0, 0).distance(still)).isGreaterThan(0.5);
    play(InputFrame.NONE, 60);
    diorama.setReducedMotion(true);
    show(CONTENT, "munch");
    play(InputFrame.NONE.pressing(Action.STOMP), 1);
    assertThat(pixel(0, 0).distance(still)).isLessThan(0.01);
  }

  @Test
  void theFieldOfViewFollowsTheWindowsShape() {
    Tuning.CameraPlan plan = round.tuning().camera();
    assertThat(Director.fieldOfView(plan, 16.0 / 9)).isEqualTo(38);
    assertThat(Director.fieldOfView(plan, 4.0 / 3)).isEqualTo(44);
    assertThat(Director.fieldOfView(plan, 320.0 / 568)).isEqualTo(51);
  }

  @Test
  void theTitleIsInItsPlaceInTheFirstFrameThatHasASize() {
    diorama.node().resize(0, 0);
    show(CONTENT, "munch");
    diorama.node().resize(1280, 720);
    diorama.setFreeArea(new Rectangle2D(0.5, 0, 0.5, 1));

    diorama.draw(round, 0, Ticks.SECONDS);
    Vector2d first = pixel(0, 0);
    diorama.draw(round, 0, 10);

    assertThat(pixel(0, 0).distance(first)).isLessThan(1);
  }

  @Test
  void theTitleIsDrawnInTheFreeAreaAgainstCream() throws Exception {
    diorama.setFreeArea(new Rectangle2D(0.5, 0, 0.5, 1));
    show(CONTENT, "munch");
    Image image = WaitForAsyncUtils.asyncFx(() -> scene.snapshot(null)).get();
    assertThat(IntStream.range(0, 180).map(y -> image.getPixelReader().getArgb(150, y)))
        .containsOnly(0xFF000000 | Paint.TABLE);
    assertThat(image.getPixelReader().getColor(260, 90)).isNotEqualTo(Rgb.colour(Paint.TABLE));
  }

  private void show(Content content, String monster) {
    round = new Round(content, monster, 7);
    diorama.show(content, round);
    while (!loads.isEmpty()) {
      loads.remove().run();
    }
    diorama.draw(round, 0, 0);
  }

  private void play(InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      round.step(input);
      diorama.onTick(round);
      diorama.draw(round, 1, Ticks.SECONDS);
    }
  }

  private Vector2d pixel(double x, double z) {
    Vector2d pixel = new Vector2d();
    assertThat(diorama.project(x, 0, z, pixel)).isTrue();
    return pixel;
  }

  private Node world() {
    return ((Viewport) diorama.node()).world();
  }

  private long standing() {
    return buildings().filter(node -> visibleMeshes(node).findAny().isPresent()).count();
  }

  private List<Node> faded() {
    return buildings()
        .filter(node -> visibleMeshes(node).allMatch(DioramaTest::seeThrough))
        .toList();
  }

  private Stream<Node> buildings() {
    return world().lookupAll(".city_building").stream();
  }

  private int monsterTriangles() {
    return visibleMeshes(world().lookup("#monster"))
        .mapToInt(view -> ((TriangleMesh) view.getMesh()).getFaces().size() / 9)
        .sum();
  }

  private static int triangles(Content content, String monster) {
    MonsterSpec spec = Objects.requireNonNull(content.all(MonsterSpec.KIND).get(monster));
    return Rig.of(spec, content).orElseThrow().model().triangleCount();
  }

  private static boolean seeThrough(MeshView view) {
    return ((PhongMaterial) view.getMaterial()).getDiffuseColor().getOpacity() < 0.5;
  }

  private static Stream<MeshView> visibleMeshes(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    return node instanceof Group group
        ? group.getChildren().stream().flatMap(DioramaTest::visibleMeshes)
        : Stream.of((MeshView) node);
  }

  /** How far any building's third floor is from over its foot. */
  private double greatestSway() {
    return world().lookupAll(".city_building").stream()
        .map(building -> ((Group) building).getChildren().getFirst().localToParent(0, 3.5, 0))
        .mapToDouble(floor -> Math.hypot(floor.getX(), floor.getZ()))
        .max()
        .orElseThrow();
  }
}
