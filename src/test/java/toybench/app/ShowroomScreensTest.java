package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.UserFiles;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;
import toybench.games.bisonlaunch.view.BisonLaunchFront;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.view.LightkeeperFront;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.view.MonsterBlockFront;
import toybench.launcher.session.Opening;
import toybench.launcher.store.Home;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.Showroom;
import toybench.ui.image.Offscreen;
import toybench.ui.image.Png;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;

/** The showrooms of Monster Block, Lightkeeper and Bison Launch, each by itself. */
class ShowroomScreensTest {
  private static final String PICTURES = System.getProperty("toybench.pictures");

  private record Lively(boolean reducedMotion, boolean shake) implements Comfort {}

  private final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.ENGLISH);
  private Showroom room;
  private Scene scene;
  private Content shipped;

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void aMonsterGrowsWithItsHeightAndSoDoesItsReach() {
    visit(
        new MonsterBlockFront(),
        () -> {
          room.show(shipped, MonsterSpec.KIND, "munch");
          look("munch", 0.5);
          double tall = staged("#monster").getBoundsInParent().getHeight();
          Content small = shipped.tuned(Map.of("monsters.munch.height", 2.8));
          room.show(small, MonsterSpec.KIND, "munch");
          assertThat(staged("#monster").getBoundsInParent().getHeight())
              .isCloseTo(tall / 2, within(0.01));
          double reach = small.all(MonsterSpec.KIND).get("munch").clawRange(small);
          assertThat(text("#showroom-claw")).isEqualTo(String.format(Locale.ROOT, "%.1f m", reach));
          look("munch-small", 3.2);

          room.show(shipped, MonsterSpec.KIND, "nobody");
          assertThat(staged("#monster")).isNull();
          room.show(shipped, MonsterSpec.KIND, "bolt");
          look("bolt", 0.1);
          room.close();
          assertThat(staged("#monster")).isNull();
        });
  }

  @Test
  void aFoxBecomesAMonsterThatFitsTheAvenuesAndIsPickedAndPlayed(@TempDir Path home) {
    Path fox =
        Path.of(System.getProperty("toybench.root"), "../shared/glb/fox-skinned-nonindexed.glb");
    assumeThat(fox).exists();
    Path pack = new Home(home).pack().resolve("monster-block");
    visit(
        new MonsterBlockFront(),
        () -> {
          room.show(shipped, MonsterSpec.KIND, "bongo");
          Showroom.FittedModel fitted = room.fitModel(fox, MonsterSpec.KIND, "bongo");
          fitted
              .files()
              .forEach((file, asset) -> UserFiles.save(pack.resolve(file), asset.bytes()));
          Map<String, String> fields = fitted.fields();
          assertThat(Double.parseDouble(fields.get("height"))).isLessThan(4.5);
          write(pack, "fox", fields.get("height"), fields.get("model"), fields.get("portrait"));
          write(pack, "little-bongo", "3", "models/bongo-animated.glb", "portraits/bongo.png");
          PackContent loaded = Pack.in(new Home(home).pack(), shipped).load();
          assertThat(loaded.problems()).isEmpty();
          room.show(loaded.content(), MonsterSpec.KIND, "fox");
          look("fox", 3.6);
        });

    ScreenTour tour = new ScreenTour(home, "own-monster", Language.ENGLISH, 1280, 720);
    Pack saved = Pack.in(new Home(home).pack(), shipped);
    LiveContent live = new LiveContent(saved, saved.load().content(), Map.of());
    tour.visit(() ->
        tour.shell()
            .open("monster-block", new Opening(live, 7L, null, Map.of(), false, null, null)));
    tour.visit(() -> {
      tour.fire("#monster-little-bongo");
      tour.fire("#monster-fox");
    });
    tour.visit(() -> {
      tour.run(0.5);
      tour.look("title");
      tour.fire("#play");
      tour.run(1.5);
      tour.look("play");
      assertThat(tour.session().setup().option(MonsterSpec.OPTION)).isEqualTo("fox");
    });
    assertThat(tour.finish()).isEmpty();
  }

  @Test
  void anEnemyIsShownAtAWholeScaleWithHowToBeatIt() {
    visit(
        new LightkeeperFront(),
        () -> {
          for (String id : List.of("toad", "gull", "turret", "spider")) {
            room.show(shipped, EnemySpec.KIND, id);
            look(id, 0.4);
          }
          assertThat(text("#showroom-weakness")).isEqualTo("Only a dash beats it.");
          room.show(
              shipped.tuned(
                  Map.of(
                      "enemies.beetle.speed",
                      80.0,
                      "enemies.beetle.width",
                      42.0,
                      "enemies.beetle.height",
                      30.0)),
              EnemySpec.KIND,
              "beetle");
          assertThat(text("#showroom-pace")).isEqualTo("Walks 5.7 tiles a second.");
          look("big-beetle", 0.1);
          PixelCanvas canvas = (PixelCanvas) scene.lookup(".paddock .paddock");
          Offscreen.layOut(scene);
          assertThat(canvas.picture().getWidth()).isEqualTo(2 * canvas.getPrefWidth());
          room.close();
          assertThat(canvas.getScene()).isNull();
        });
  }

  @Test
  void anUpgradesStepsFollowItsNumbersAndSayWhatTheShopWillNotSell() {
    visit(
        new BisonLaunchFront(),
        () -> {
          room.show(shipped, UpgradeSpec.KIND, "top-speed");
          look("top-speed", 0.2);
          assertThat(text("#showroom-result-5")).isEqualTo("207 km/h");
          assertThat(text("#showroom-total")).isEqualTo("1,054 coins in all");
          assertThat(staged("#glider").isVisible()).isFalse();
          assertThat(scene.lookup("#showroom-hitch").isVisible()).isFalse();
          room.show(shipped, UpgradeSpec.KIND, "slam-power");
          look("slam", 0.4);

          room.show(
              shipped.tuned(Map.of("upgrades.glider.steps", 10.0, "upgrades.glider.price", 50.0)),
              UpgradeSpec.KIND,
              "glider");
          look("glider", 0.2);
          assertThat(text("#showroom-price-2")).isEqualTo("69");
          assertThat(text("#showroom-result-10")).isEqualTo("33%");
          assertThat(staged("#glider").isVisible()).isTrue();
          assertThat(scene.lookup("#showroom-hitch").isVisible()).isTrue();
          room.close();
          assertThat(staged("#glider")).isNull();
        });
  }

  private void visit(GameFront<?> front, Runnable steps) {
    shipped = front.game().content().builtIn();
    FxThread.run(() -> {
      try (Showroom opened =
          front.showroom(new Words(language), new Lively(false, true)).orElseThrow()) {
        room = opened;
        scene = new Scene(new Pane(room.node()), Showroom.WIDTH, Showroom.HEIGHT);
        Theme.apply(scene);
        steps.run();
      }
    });
  }

  /** In each language, and in the editor's short form too; it is left at its usual size. */
  private void look(String name, double seconds) {
    room.frame(seconds - 0.1);
    room.frame(0.1);
    for (Language each : List.of(Language.values()).reversed()) {
      double height = each == Language.ENGLISH ? Showroom.HEIGHT : 190;
      language.set(each);
      Theme.setLanguage(scene, each);
      room.node().setPrefHeight(height);
      Offscreen.layOut(scene);
      room.frame(0);
      assertThat(new TextFaults(scene).find()).as(name + " " + each).isEmpty();
      assertThat(room.node().getChildrenUnmodifiable())
          .allMatch(part -> part.getLayoutY() + part.getLayoutBounds().getHeight() <= height);
      if (PICTURES != null) {
        UserFiles.save(
            Path.of(PICTURES, "showroom-" + name + "-" + each + ".png"),
            Png.encode(scene.snapshot(null)));
      }
    }
  }

  private Node staged(String query) {
    return scene.lookup("SubScene") instanceof SubScene stage
        ? stage.getRoot().lookup(query)
        : null;
  }

  private String text(String query) {
    return ((Label) scene.lookup(query)).getText();
  }

  private static void write(Path pack, String id, String height, String model, String portrait) {
    String json =
        """
        {"format": "toybench/monster-block/monster", "version": 1, "name": {"en": "%s"},
         "blurb": {"en": "New in town."}, "height": %s, "model": "%s", "portrait": "%s"}
        """
            .formatted(id, height, model, portrait);
    UserFiles.save(pack.resolve(MonsterSpec.KIND.file(id)), json.getBytes(StandardCharsets.UTF_8));
  }
}
