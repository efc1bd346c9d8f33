package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.sim.Outcome;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.launcher.session.Opening;
import toybench.launcher.store.Home;
import toybench.ui.game.RunKind;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Device;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Language;

/** What Lightkeeper's menus open and offer, and what follows a win. */
class LightkeeperProgressTest {
  @TempDir private Path folder;
  private TinyStory files;
  private ScreenTour tour;

  @BeforeEach
  void start() {
    files = new TinyStory(new Home(folder));
    tour = new ScreenTour(folder, "progress", Language.ENGLISH, 1280, 720, new Mixer());
  }

  @AfterEach
  void finish() {
    tour.finish();
  }

  @Test
  void newGamePlusOpensAfterTheLastLevelAndStartsItsOwnLocksAgain() {
    files.won("forest", "cave", "factory");
    tour.visit(() -> {
      openLevelSelect();
      assertThat(locked("sky")).isFalse();
      assertThat(find("#mode-plus")).isNull();
      files.won("forest", "cave", "factory", "sky");
      tour.session().leave();
      openLevelSelect();
      tour.fire("#mode-plus");
      assertThat(tour.shell().scene().getFocusOwner().getId()).isEqualTo("mode-plus");
      assertThat(locked("cave")).isTrue();
      tour.fire("#level-forest");
      assertThat(journey().course().mode()).isEqualTo(Mode.PLUS);
    });
  }

  @Test
  void aLevelNamedOnTheCommandLineIsOfferedWhetherWonOrLocked() {
    files.won("forest", "cave");
    Pack pack = Pack.in(folder, new Lightkeeper().content().builtIn());
    tour.visit(() -> {
      for (String level : List.of("forest", "cave", "sky")) {
        LiveContent content = new LiveContent(pack, pack.builtIn(), Map.of());
        tour.shell()
            .open("lightkeeper", new Opening(content, null, level, Map.of(), false, null, null));
        tour.fire("#play");
        assertThat(journey().course().id()).isEqualTo(level);
      }
    });
  }

  @Test
  void theStoryPassesOverLevelsThatAPackHasLost() {
    files.walk("walk", "forest");
    files.walk("stroll", "cave");
    files.order("gone", "walk", "lost", "stroll", "missing");
    tour.visit(() -> {
      openLevelSelect();
      win("#level-walk");
      win("#onward");
      assertThat(journey().course().id()).isEqualTo("stroll");
      assertThat(((Labeled) find("#onward")).getText()).isEqualTo("Start New Game Plus");
      tour.fire("#onward");
      assertThat(journey().course().id()).isEqualTo("walk");
      assertThat(journey().course().mode()).isEqualTo(Mode.PLUS);
    });
    assertThat(files.save()).as("a tuned game saves nothing").doesNotExist();
  }

  @Test
  void aWinIsSavedButNotWhenItIsWatchedOrPhotographed() throws Exception {
    files.walk("walk", "forest");
    tour.visit(() -> {
      openLevelSelect();
      win("#level-walk");
    });
    assertThat(files.save()).content().contains("\"walk\"");
    Files.delete(files.save());
    tour.visit(() -> {
      tour.session().leave();
      tour.fire("#game-lightkeeper");
      win("#last-run");
    });
    Path picture = folder.resolve("shot.png");
    Cli shot = Cli.run(folder, "shot", "lightkeeper", "--level=walk", "--at=3", "--out", picture);
    assertThat(shot.exit()).as(shot.err()).isZero();
    assertThat(files.save()).doesNotExist();
  }

  @Test
  void aLevelWithNoStarsOrCoinsCountsNone() {
    files.bareWalk("bare");
    tour.visit(() -> {
      openLevelSelect();
      assertThat(((Labeled) find("#level-bare")).getText())
          .contains("No stars")
          .doesNotContain("0/0");
      win("#level-bare");
      assertThat(find("#result-time")).isNotNull();
      assertThat(find("#result-stars")).isNull();
      assertThat(find("#result-coins")).isNull();
    });
  }

  @Test
  void aChangedLevelMakesOnlyItsOwnRunsTuned() {
    files.won("forest");
    files.walk("forest", "forest");
    tour.visit(() -> {
      openLevelSelect();
      tour.fire("#level-cave");
      assertThat(tour.session().kind()).isEqualTo(RunKind.RANKED);
      tour.session().home();
      tour.fire("#levels");
      tour.fire("#level-forest");
      assertThat(tour.session().kind()).isEqualTo(RunKind.TUNED);
    });
  }

  @Test
  void theMusicMakesWayForTheJingleOfAWinAndThenComesBack() throws InterruptedException {
    files.walk("walk", "forest");
    tour.visit(() -> {
      tour.shell().studio().preferences().effectsVolume().set(0);
      openLevelSelect();
      tour.fire("#level-walk");
      tour.shell().frame(0.25);
    });
    awaitMusic();
    tour.visit(() -> {
      tour.session().press(Device.KEYBOARD, this, CommonAction.RIGHT);
      pass(3);
      assertThat(find("#result-screen")).isNotNull();
      assertThat(musicSounds()).isFalse();
      pass(1);
    });
    awaitMusic();
  }

  /** Tracks are decoded on another thread. */
  private void awaitMusic() throws InterruptedException {
    for (int wait = 0; wait < 600 && !musicSounds(); wait++) {
      Thread.sleep(100);
    }
    assertThat(musicSounds()).isTrue();
  }

  /** Whether anything is heard once any fade is over. */
  private boolean musicSounds() {
    float[] second = new float[2 * 44_100];
    tour.shell().studio().mixer().mix(second);
    tour.shell().studio().mixer().mix(second);
    return IntStream.range(0, second.length).anyMatch(i -> second[i] != 0);
  }

  private void pass(int seconds) {
    for (int frame = 0; frame < 4 * seconds; frame++) {
      tour.shell().frame(0.25);
    }
  }

  private void openLevelSelect() {
    tour.fire("#game-lightkeeper");
    tour.fire("#levels");
  }

  /** Starts a short walk with some button, and goes on to its result. */
  private void win(String button) {
    tour.fire(button);
    tour.session().press(Device.KEYBOARD, this, CommonAction.RIGHT);
    pass(4);
    assertThat(journey().outcome()).isEqualTo(Outcome.WON);
    assertThat(find("#result-screen")).isNotNull();
  }

  private boolean locked(String level) {
    return find("#level-" + level)
        .getPseudoClassStates()
        .contains(PseudoClass.getPseudoClass("locked"));
  }

  private Node find(String query) {
    return tour.shell().scene().lookup(query);
  }

  private Journey journey() {
    return (Journey) tour.session().playback().run().simulation();
  }
}
