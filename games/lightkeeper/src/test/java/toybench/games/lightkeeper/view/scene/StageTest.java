package toybench.games.lightkeeper.view.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

class StageTest {
  private static final Content SHIPPED = new Lightkeeper().content().builtIn();

  private final Stage stage = new Stage(new Sprites());

  static List<String> levels() {
    return LevelSpec.ids(SHIPPED);
  }

  @ParameterizedTest
  @MethodSource("levels")
  void aShippedLevelDrawsFromEachCheckpointWithTheHeroInView(String level) {
    Course course = new Course(SHIPPED, level, Mode.PLUS);
    Box whole = Box.ofTiles(new LevelSpec.Point(0, 0), course.map().columns(), course.map().rows());
    stage.setShowColliders(true);
    for (LevelSpec.Point checkpoint : course.map().placesOf(Tile.CHECKPOINT)) {
      Journey journey = new Journey(course, checkpoint);

      assertIsAPicture(stage.draw(journey, 0.5, 0.3));
      assertThat(stage.view().joined(journey.hero().box())).isEqualTo(stage.view());
      assertThat(whole.joined(stage.view())).isEqualTo(whole);
    }
  }

  @ParameterizedTest
  @MethodSource("levels")
  void aBossFightDrawsWithItsWholeLairInView(String level) {
    Course course = new Course(SHIPPED, level, Mode.PLUS);
    Box lair = Objects.requireNonNull(course.lair()).box();
    Journey journey =
        new Journey(course, new LevelSpec.Point(Tile.at(lair.x()) + 4, Tile.at(lair.bottom()) - 1));
    for (int second = 0; second < 3; second++) {
      play(journey, InputFrame.NONE, Ticks.PER_SECOND);
      assertIsAPicture(stage.draw(journey, 1, 1));
    }

    assertThat(stage.view().joined(lair)).isEqualTo(stage.view());
  }

  @Test
  void aJumpDoesNotMoveTheCamera() {
    Journey journey = forest();
    stage.draw(journey, 1, 0);
    Box before = stage.view();
    for (int tick = 0; tick < 50; tick++) {
      play(journey, InputFrame.NONE.pressing(Action.JUMP), 1);
      stage.draw(journey, 1, Ticks.SECONDS);
      assertThat(stage.view()).isEqualTo(before);
    }
    assertThat(journey.count(Happening.Kind.LANDED)).isOne();
  }

  @Test
  void nothingMovesWhilePausedEvenThroughARetune() {
    Journey journey = forest();
    play(journey, InputFrame.moving(1, 0).pressing(Action.DASH), 8);
    int[] before = stage.draw(journey, 0.5, 0.05).pixels().argb().clone();

    journey.retune(SHIPPED.tuned(Map.of("player.jumpSpeed", 200.0)));
    stage.show(journey);

    assertThat(Arrays.mismatch(stage.draw(journey, 0.5, 0).pixels().argb(), before)).isNegative();
  }

  @Test
  void aTourDriftsOnWithNoTicks() {
    Journey journey = forest();
    stage.setTouring(true);
    stage.draw(journey, 1, 0);
    int start = stage.view().x();

    assertIsAPicture(stage.draw(journey, 1, 30));
    assertThat(stage.view().x()).isGreaterThan(start + 100);
  }

  @Test
  void theSkyDoesNotFlashWithReducedMotion() {
    Journey journey = new Journey(new Course(SHIPPED, "sky", Mode.PLUS));
    Weather weather = new SkyWeather(journey.course().map());
    double flashed = 0;
    for (int tenth = 0; tenth < 100; tenth++) {
      flashed += weather.flash(new Moment(journey, 0, 1, tenth / 10.0, false));
      assertThat(weather.flash(new Moment(journey, 0, 1, tenth / 10.0, true))).isZero();
    }
    assertThat(flashed).isPositive();
  }

  @Test
  void aWholeLevelIsOnePictureOfItsOwnSize() {
    Course course = forest().course();
    Raster whole = Stage.wholeLevel(course);

    assertThat(whole.width()).isEqualTo(course.map().columns() * Tile.SIZE);
    assertThat(whole.height()).isEqualTo(course.map().rows() * Tile.SIZE);
    assertIsAPicture(whole.cut(whole.width() - Stage.WIDTH, 0, Stage.WIDTH, whole.height()));
  }

  private static Journey forest() {
    return new Journey(new Course(SHIPPED, "forest", Mode.PLUS));
  }

  private void play(Journey journey, InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      journey.step(input);
      stage.onTick(journey);
    }
  }

  private static void assertIsAPicture(Raster frame) {
    int[] argb = frame.pixels().argb();
    assertThat(Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0xff)).as("opaque").isTrue();
    assertThat(Arrays.stream(argb).distinct().limit(50).count()).as("colours").isEqualTo(50);
  }
}
