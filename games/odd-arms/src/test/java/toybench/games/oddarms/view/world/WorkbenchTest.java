package toybench.games.oddarms.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.shape.MeshView;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.fx.Quality;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Offscreen;
import toybench.ui.three.Viewport;

class WorkbenchTest {
  private static final OddArms GAME = new OddArms();
  private static final Content CONTENT = GAME.content().builtIn();
  private static final Content CROWDED = CONTENT.tuned(Map.of("spawn.atStart", 150.0));
  private static final int HERO_COLOUR = 0xFF00FF;

  private final Map<Slot, Model> models = new HashMap<>();
  private Workbench bench;
  private Fight fight;

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @BeforeEach
  void dressInBlocks() {
    Slot.looks(CONTENT).keySet().stream()
        .filter(slot -> slot.kind() != Slot.Kind.PROP)
        .forEach(slot -> models.put(slot, block(0x808080, 1.5)));
    models.put(Slot.hero("cat"), block(HERO_COLOUR, 3));
    onFx(() -> {
      bench = new Workbench();
      bench.node().resize(1280, 720);
      dress();
    });
  }

  @AfterEach
  void close() {
    onFx(bench::close);
  }

  @Test
  void theCameraHoldsNearlyAllOfAWaveWithXToTheRightAndZDown() {
    onFx(() -> {
      start(CONTENT, Workbench.Shot.PLAY);
      assertThat(pixel(13, 0, 0).x).isBetween(900.0, 1280.0);
      assertThat(pixel(0, 0, 12).y).isBetween(650.0, 720.0);
      assertThat(pixel(0, 0, -13).y).isBetween(0.0, 360.0);
      bench.node().resize(320, 568);
      bench.draw(fight, 1, 0);
      assertThat(pixel(9.5, 0, 0).x).isBetween(290.0, 320.0);
    });
  }

  @Test
  void enemiesOfAKindShareOneMeshAndOnlyAChangedSlotIsRebuilt() {
    onFx(() -> {
      start(CROWDED, Workbench.Shot.PLAY);
      List<MeshView> hero = meshes("#hero");
      List<MeshView> before = meshes("#enemies");
      assertThat(before).hasSizeGreaterThan(50);
      assertThat(before.stream().map(MeshView::getMesh).distinct()).hasSize(1);

      bench.show(CROWDED.tuned(Map.of("nova.radius", 5.0)), fight);
      dress();
      bench.draw(fight, 1, 0);
      assertThat(meshes("#enemies")).isEqualTo(before);

      models.put(Slot.enemy("red-chomper"), block(0x00FF00, 1.5));
      dress();
      bench.draw(fight, 1, 0);
      assertThat(meshes("#enemies")).hasSameSizeAs(before).doesNotContainAnyElementsOf(before);
      assertThat(meshes("#hero")).isEqualTo(hero);
    });
  }

  @Test
  void slotsWithNoModelAreNotDrawn() {
    onFx(() -> {
      start(CROWDED, Workbench.Shot.PLAY);
      bench.dress(Outfit.NONE);
      play(Bot.idle(), 120);
      assertThat(Stream.of("#hero", "#enemies", "#weapons").map(this::meshes))
          .allMatch(List::isEmpty);
    });
  }

  @Test
  void theShowcaseFitsTheHeroIntoAStripAndArmsItOnRequest() {
    onFx(() -> {
      bench.node().resize(320, 568);
      bench.setFreeArea(new Rectangle2D(0, 60 / 568.0, 1, 150 / 568.0));
      start(CONTENT, Workbench.Shot.SHOWCASE);
      double top = pixel(Turntable.X, Turntable.TOP, Turntable.Z).y;
      double foot = pixel(Turntable.X, 0, Turntable.Z).y;
      assertThat(top).isGreaterThan(60);
      assertThat(foot).isBetween(top + 100, 210.0);
      assertThat(meshes("#weapons")).hasSize(2);
      bench.setArmed(false);
      bench.draw(fight, 1, 0);
      assertThat(meshes("#weapons")).isEmpty();
    });
  }

  @Test
  void noCrowdHidesTheHero() {
    onFx(() -> {
      models.put(Slot.enemy("red-chomper"), block(0x808080, 4));
      models.keySet().removeIf(slot -> slot.kind() == Slot.Kind.WEAPON);
      dress();
      Scene scene = new Scene(bench.node(), 320, 180);
      Offscreen.layOut(scene);
      start(CROWDED, Workbench.Shot.PLAY);
      play(Bot.idle(), 6 * Ticks.PER_SECOND);
      Image picture = scene.snapshot(null);
      Vector2d chest = pixel(0, 1.5, 0);
      var colour = picture.getPixelReader().getColor((int) chest.x, (int) chest.y);
      assertThat(colour.getBlue() - colour.getGreen()).isGreaterThan(0.4);
    });
  }

  @Test
  void aWholeFightIsDrawnAndAWinClearsTheMat() {
    onFx(() -> {
      start(
          CONTENT.tuned(Map.of("run.seconds", 60.0, "heroes.cat.hp", 1000.0)), Workbench.Shot.PLAY);
      bench.setShowColliders(true);
      play(GAME.bot(BotSkill.EXPERT, 1), 60 * Ticks.PER_SECOND);
      assertThat(fight.outcome()).isEqualTo(Outcome.WON);
      assertThat(fight.enemies()).isNotEmpty();
      bench.setShot(Workbench.Shot.RESULT);
      play(Bot.idle(), 5 * Ticks.PER_SECOND);
      assertThat(meshes("#enemies")).isEmpty();
      assertThat(pixel(fight.hero().x(), 2, fight.hero().z()).distance(640, 360)).isLessThan(100);
    });
  }

  @Test
  void ticksWithNoFramesAreCaughtUpInOne() {
    onFx(() -> {
      start(CONTENT.tuned(Map.of("heroes.cat.hp", 1000.0)), Workbench.Shot.PLAY);
      while (fight.wave() == 0) {
        fight.step(InputFrame.NONE);
        bench.onTick(fight);
      }
      bench.draw(fight, 1, 0);
      assertThat(meshes("#enemies")).hasSizeBetween(20, fight.enemies().size());
    });
  }

  @Test
  void reducedMotionHoldsTheCameraStillThroughHits() {
    onFx(() -> {
      bench.setReducedMotion(true);
      start(CROWDED, Workbench.Shot.PLAY);
      Vector2d still = pixel(5, 0, 5);
      while (fight.outcome() == Outcome.RUNNING) {
        play(Bot.idle(), 1);
        assertThat(pixel(5, 0, 5)).isEqualTo(still);
      }
      assertThat(fight.outcome()).isEqualTo(Outcome.LOST);
    });
  }

  @Test
  void theFrameAndThePropsStayAtLowQuality() {
    onFx(() -> {
      Scene scene = new Scene(bench.node(), 1280, 720);
      start(CONTENT, Workbench.Shot.PLAY);
      Quality.of(scene).set(Quality.LOW);
      long bare = visibleMeshes(((Viewport) bench.node()).world()).count();
      models.put(Slot.prop("frame"), block(0x808080, 1));
      dress();
      bench.draw(fight, 1, 0);
      assertThat(visibleMeshes(((Viewport) bench.node()).world()).count()).isGreaterThan(bare);
    });
  }

  @Test
  void aLongHeroFightsLevelAndFallsFlatOnTheMat() {
    onFx(() -> {
      models.put(
          Slot.hero("cat"),
          new ModelBuilder().add(HERO_COLOUR, Shapes.box(0.6, 1.6, 3.4).at(0, 0.8, 0)).build());
      dress();
      start(CROWDED, Workbench.Shot.PLAY);
      assertThat(hero().getMinY()).isCloseTo(0, within(0.05));
      while (fight.outcome() == Outcome.RUNNING) {
        fight.step(InputFrame.NONE);
      }
      play(Bot.idle(), 3 * Ticks.PER_SECOND);
      assertThat(hero().getMinY()).isCloseTo(0, within(0.05));
      assertThat(hero().getHeight()).as("it lies on its side").isLessThan(0.8);
    });
  }

  private Bounds hero() {
    return ((Viewport) bench.node()).world().lookup("#hero").getBoundsInParent();
  }

  private void dress() {
    bench.dress(new Outfit(ModelSet.SIMPLE, Map.copyOf(models)));
  }

  private void start(Content content, Workbench.Shot shot) {
    fight = new Fight(content, new Loadout("cat", "banana", "duck"), 7);
    bench.setShot(shot);
    bench.show(content, fight);
    bench.draw(fight, 1, 0);
  }

  private void play(Bot<Fight> bot, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      fight.step(bot.next(fight));
      bench.onTick(fight);
      bench.draw(fight, 1, Ticks.SECONDS);
    }
  }

  private Vector2d pixel(double x, double y, double z) {
    Vector2d pixel = new Vector2d();
    assertThat(bench.project(x, y, z, pixel)).isTrue();
    return pixel;
  }

  private List<MeshView> meshes(String selector) {
    return visibleMeshes(((Viewport) bench.node()).world().lookup(selector)).toList();
  }

  private static Stream<MeshView> visibleMeshes(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    if (node instanceof Group group) {
      return group.getChildren().stream().flatMap(WorkbenchTest::visibleMeshes);
    }
    return node instanceof MeshView mesh ? Stream.of(mesh) : Stream.empty();
  }

  private static Model block(int colour, double height) {
    return new ModelBuilder()
        .add(colour, Shapes.box(1.4, height, 1.4).at(0, height / 2, 0))
        .build();
  }

  private static void onFx(Runnable steps) {
    WaitForAsyncUtils.waitForAsyncFx(60_000, steps);
  }
}
