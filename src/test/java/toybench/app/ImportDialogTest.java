package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import toybench.editors.importing.ImportDialog;
import toybench.editors.importing.convert.Choice;
import toybench.engine.content.Content;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Responsive;
import toybench.ui.widget.Widgets;

class ImportDialogTest extends ApplicationTest {
  private final SimpleObjectProperty<Language> language =
      new SimpleObjectProperty<>(Language.ENGLISH);
  private final List<TileLevel> imported = new ArrayList<>();
  private final Notices notices = new Notices(() -> {}, () -> {});
  @TempDir Path folder;
  private Dialogs dialogs;
  private Stage stage;

  @Override
  public void start(Stage primary) {
    dialogs = new Dialogs(new StackPane());
    StackPane area = Widgets.styled(new StackPane(dialogs.node(), notices.node()), "area");
    Responsive.track(area);
    Scene scene = new Scene(area, 800, 500);
    Theme.apply(scene);
    stage = new Stage();
    stage.setScene(scene);
    stage.show();
  }

  @Override
  public void stop() {
    stage.close();
  }

  @Test
  void aDesignerMapsAnUnknownObjectAndImports() throws Exception {
    open("cave.tmx", ImportMaps.CAVE);
    awaitPreview();
    assertThat(said("Things: Merchant (1)")).isTrue();

    ComboBox<Choice> merchant = lookup("#import-thing-3-5").queryComboBox();
    interact(() ->
        merchant.setValue(
            merchant.getItems().stream()
                .filter(choice ->
                    choice instanceof Choice.As(Swatch swatch) && swatch.id().equals("heart"))
                .findFirst()
                .orElseThrow()));
    awaitPreview();
    assertThat(said("Things: Merchant (1)")).isFalse();
    clickOn("#import-accept");

    await(() -> !imported.isEmpty());
    assertThat(imported.getFirst().at(0, new Cell(2, 2))).isEqualTo('h');
    assertThat(dialogs.showing().get()).isFalse();
  }

  @Test
  void itFitsASmallWindowInEveryLanguage() throws Exception {
    for (Language each : Language.values()) {
      interact(() -> {
        dialogs.closeAll();
        language.set(each);
        Theme.setLanguage(stage.getScene(), each);
      });
      open("world.ldtk", ImportMaps.ldtk());
      awaitPreview();
      assertThat(FxThread.call(() -> new TextFaults(stage.getScene()).find())).isEmpty();
    }
  }

  @Test
  void aFileThatIsNoMapClosesTheDialogAndSaysWhy() throws Exception {
    open("notes.tmx", "hello");
    await(() -> said("notes.tmx: this is not a Tiled map"));
    assertThat(dialogs.showing().get()).isFalse();
  }

  @Test
  void aRefusedMapIsNamedWithItsCauseAndNoInstruction() throws Exception {
    open("iso.tmx", ImportMaps.CAVE.replace("orthogonal", "isometric"));
    await(() -> said("iso.tmx: this map is isometric"));
    assertThat(FxThread.call(() -> said("Choose what"))).isFalse();
  }

  @Test
  void aRefusedLevelLeavesTheOthersToChoose() throws Exception {
    open("world.ldtk", ImportMaps.ldtk());
    awaitPreview();
    ComboBox<String> chooser = lookup("#import-level").queryComboBox();
    Node intro = lookup(".import-top > .label").query();
    interact(() -> chooser.setValue("Second"));
    await(() -> said("Second.ldtkl, which is missing"));
    assertThat(intro.isVisible()).isFalse();

    interact(() -> chooser.setValue("First"));
    awaitPreview();
    assertThat(intro.isVisible()).isTrue();
  }

  private void open(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    GameFront<?> front =
        Shell.installedGames().stream()
            .filter(each -> each.game().tileFormat().isPresent())
            .findFirst()
            .orElseThrow();
    Content content = front.game().content().builtIn();
    Words words = new Words(language).with(front.words());
    TileFormat format = front.game().tileFormat().orElseThrow();
    interact(() ->
        ImportDialog.open(
            words,
            dialogs,
            notices,
            format,
            front.tileArt(content).orElseThrow(),
            content,
            file,
            imported::add));
  }

  private void awaitPreview() throws Exception {
    await(() -> !stage.getScene().lookup("#import-accept").isDisabled());
    interact(() -> {
      stage.getScene().getRoot().applyCss();
      stage.getScene().getRoot().layout();
    });
  }

  private boolean said(String part) {
    return stage.getScene().getRoot().lookupAll(".label").stream()
        .anyMatch(node -> node instanceof Label label && label.getText().contains(part));
  }

  private static void await(Supplier<Boolean> condition) throws Exception {
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> FxThread.call(condition));
  }
}
