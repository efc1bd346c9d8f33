package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.editors.scene.SceneEditor;
import toybench.editors.scene.edit.Held;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** The 3D mode and its dialogs have whole, readable text. */
class SceneEditorScreensTest {
  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({"ENGLISH,320,568", "JAPANESE,1280,720", "CHINESE,800,500"})
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    tour = new ScreenTour(folder, "scene", language, width, height);
    tour.visit(this::visitCity);
    tour.visit(this::visitCourse);
    FxThread.waitWhile(() -> tour.shell().scene().lookup("#problem-0") == null);
    tour.visit(this::visitProblem);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitCity() {
    tour.fire("#create-city");
    tour.look("new-city");
    tour.fire("#template-tower");
    look("palette");
    editor().site().select(List.of(0));
    tour.fire("#show-right");
    look("building");
  }

  private void visitCourse() {
    tour.shell().workshop().begin("course");
    tour.look("new-course");
    tour.fire("#template-hazards");
    look("course");
    tour.fire("#show-left");
    Site site = editor().site();
    site.select(List.of(indexOf("rolling-pin")));
    for (Tool tool : Tool.values()) {
      site.tool().set(tool);
      look(Words.keyOf(tool));
    }
    site.select(List.of(indexOf("start")));
    new Held(site).move(new Vec3(0, 9, 0));
    site.history().commit("move", site.level());
    site.select(List.of(indexOf("rolling-pin")));
    tour.fire("#show-right");
    look("pin");
  }

  private void visitProblem() {
    double span = editor().view().orbit().now().span();
    tour.fire("#problem-0");
    look("problem");
    assertThat(editor().site().selected()).containsExactly(indexOf("start"));
    assertThat(editor().view().orbit().now().span()).isLessThan(span / 2);
  }

  private int indexOf(String stock) {
    SceneLevel level = editor().draft().state();
    return level.items().stream().map(level.format()::stockOf).toList().indexOf(stock);
  }

  private void look(String screen) {
    Offscreen.layOut(tour.shell().scene());
    tour.shell().frame(0);
    tour.look(screen);
  }

  private SceneEditor editor() {
    return (SceneEditor) tour.shell().editor().orElseThrow();
  }
}
