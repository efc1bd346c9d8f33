package toybench.games.oddarms.view.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.gltf.GlbWriter;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.custom.MakeItYours.Target;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.GameHost;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/**
 * The panel and its dialog in a scene of their own, with a host that only answers what they ask.
 */
class MakeItYoursTest {
  private static final Content SHIPPED = new OddArms().content().builtIn();
  private static final Slot CAT = Slot.hero("cat");
  private static final Slot BANANA = Slot.weapon("banana");
  private static final List<Target> TARGETS =
      List.of(
          new Target(CAT, new SimpleStringProperty("Cat")),
          new Target(BANANA, new SimpleStringProperty("Banana")));

  @TempDir Path folder;
  private Path chosen;
  private Wardrobe wardrobe;
  private MakeItYours yours;
  private Dialogs dialogs;
  private Scene scene;
  private Outfit atFirst;

  @BeforeEach
  void open() {
    Toolkit.start();
    chosen = folder.resolve("mine.glb");
    FxThread.run(() -> {
      Words words = new Words(new SimpleObjectProperty<>(Language.ENGLISH));
      StackPane screen = new StackPane();
      dialogs = new Dialogs(screen);
      scene = new Scene(dialogs.node(), 800, 600);
      wardrobe = new Wardrobe(folder.resolve("data"), words, _ -> {});
      wardrobe.show(SHIPPED);
      yours = new MakeItYours(host(words), wardrobe);
      screen.getChildren().add(yours.panel(() -> TARGETS));
    });
    FxThread.waitWhile(wardrobe::loading);
    atFirst = outfit();
  }

  @AfterEach
  void close() {
    FxThread.run(yours::close);
    FxThread.run(wardrobe::close);
  }

  @Test
  void theChosenTargetWearsTheModelAsItWasTurnedUntilThatIsUndone() throws IOException {
    Files.write(
        chosen,
        GlbWriter.write(new ModelBuilder().add(0xff0000, Shapes.ellipsoid(1, 1, 2, 100)).build()));

    press("import-glb", "import-tip", "import-target-weapon-banana", "import-use");
    FxThread.waitWhile(dialogs.showing()::get);

    Model worn = outfit().of(BANANA).orElseThrow();
    Bounds box = Fitting.standing(worn).bounds();
    assertThat(box.height() / box.depth()).isCloseTo(2, within(0.05f));
    assertThat(worn.triangleCount()).isLessThanOrEqualTo(Allowance.WEAPON.triangles());
    assertThat(outfit().of(CAT)).containsSame(atFirst.of(CAT).orElseThrow());

    press("import-undo-weapon-banana");
    FxThread.waitWhile(() -> !wardrobe.imported().getValue().isEmpty());
    assertThat(outfit().of(BANANA).orElseThrow().triangleCount())
        .isEqualTo(atFirst.of(BANANA).orElseThrow().triangleCount());
  }

  @Test
  void cancellingChangesNothing() throws IOException {
    Files.write(chosen, GlbWriter.write(new ModelBuilder().add(0, Shapes.sphere(1, 200)).build()));

    press("import-glb", "import-cancel");

    assertThat(dialogs.showing().get()).isFalse();
    assertThat(outfit()).isSameAs(atFirst);
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, mine.glb: the file is empty",
    "Kaydara FBX, 99, mine.glb: this is an FBX file",
    "glTF, 9, mine.glb: the file is cut off",
    "glTF, 16777216, 'mine.glb is 16 MB, and the limit is 15 MB. Export a smaller one'"
  })
  void aBadFileIsRefusedWithItsCauseAndTheOldModelStays(String start, int length, String cause)
      throws IOException {
    Files.write(chosen, Arrays.copyOf(start.getBytes(StandardCharsets.US_ASCII), length));

    press("import-glb");

    assertThat(((Label) await("import-refusal")).getText()).startsWith(cause);
    assertThat(outfit()).isSameAs(atFirst);
  }

  private void press(String... ids) {
    for (String id : ids) {
      FxThread.run(((Button) await(id))::fire);
    }
  }

  private Node await(String id) {
    FxThread.waitWhile(() -> {
      yours.frame(0);
      return scene.lookup("#" + id) == null;
    });
    return FxThread.call(() -> scene.lookup("#" + id));
  }

  private Outfit outfit() {
    return FxThread.call(() -> wardrobe.outfit().getValue());
  }

  private GameHost host(Words words) {
    Notices notices = new Notices(() -> {}, () -> {});
    return (GameHost)
        Proxy.newProxyInstance(
            GameHost.class.getClassLoader(),
            new Class<?>[] {GameHost.class},
            (_, method, _) ->
                switch (method.getName()) {
                  case "words" -> words;
                  case "dialogs" -> dialogs;
                  case "notices" -> notices;
                  case "chooseFileToOpen" -> Optional.of(chosen);
                  case "pause" -> null;
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
