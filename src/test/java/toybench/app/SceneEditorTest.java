package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.SubScene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import toybench.editors.document.FileNames;
import toybench.editors.scene.SceneEditor;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Sight;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Round;
import toybench.games.mousehouse.rules.Race;
import toybench.ui.fx.FxThread;

/** The level editor's 3D mode, with the real mouse and keys. */
class SceneEditorTest extends EditorTest {
  @Test
  void aCourseIsBuiltProvedSavedAndRacedAgainstFourGhosts() {
    click("#create-course");
    click("#template-empty");
    click("#swatch-toaster");
    pointAt(onScreen(new Vec3(0, 0, 10)));
    settle();
    assertThat(inScene("#preview")).isTrue();
    stroke(MouseButton.PRIMARY, onScreen(new Vec3(0, 0, 10)));
    keys(KeyCode.ESCAPE);
    assertThat(selected().at().minus(new Vec3(0, 0, 10)).length()).isLessThan(1);

    pull(Axis.X, new Vec3(20, 0, 0));
    assertThat(selected().at().x()).isBetween(19.0, 21.0);
    click("#turn");
    Vec3 middle = Boxes.middle(selected());
    Vec3 spoke = gripEnd(Axis.Y).minus(middle);
    pull(Axis.Y, spoke.turned(90).minus(spoke));
    assertThat(selected().turn()).isEqualTo(90);
    keys(KeyCode.R);
    pull(Axis.Y, new Vec3(0, 6, 0));
    assertThat(selected().size().y()).isBetween(8.0, 9.0);
    assertThat(menuItem("undo").getText()).isEqualTo("Undo Scale");
    shortcut(KeyCode.Z);
    assertThat(selected().size().y()).isEqualTo(2.5);
    await("the reach of a jump", () -> !editor().view().reach().arcs().isEmpty());

    typeIn("#property-size-x", "9");
    keys(KeyCode.ENTER);
    assertThat(selected().size()).isEqualTo(new Vec3(9, 2.5, 3.5));

    keys(KeyCode.F6);
    await("the proof", () -> shows("#proof-watch"));
    settle();
    assertThat(inScene("#ghost")).isTrue();
    click("#proof-cancel");
    shortcut(KeyCode.S);
    typeIn("#save-title", "mine");
    keys(KeyCode.ENTER);
    String id = FileNames.idOf(editor().draft().path().orElseThrow());
    click("#close");

    click("#game-mouse-house");
    awaitGame();
    interact(() -> find("#course-" + id).requestFocus());
    click("#course-" + id);
    startRound();
    Race race = (Race) session().playback().run().simulation();
    assertThat(race.level()).isEqualTo(id);
    run(20);
    assertThat(race.ghosts().all()).hasSize(4);
    assertThat(race.place()).as("behind them all").isEqualTo(5);
  }

  @Test
  void keysNudgeAlongTheScreenAndAltDragOrbitsWithoutMovingAnything() {
    click("#create-course");
    click("#template-empty");
    click("#swatch-toaster");
    stroke(MouseButton.PRIMARY, onScreen(new Vec3(0, 0, 10)));
    keys(KeyCode.ESCAPE);
    Vec3 placed = selected().at();
    double step = editor().site().step();
    keys(KeyCode.RIGHT);
    keys(KeyCode.UP);
    keys(KeyCode.PAGE_UP);
    assertThat(selected().at()).isEqualTo(placed.plus(new Vec3(step, step, -step)));
    shortcut(KeyCode.Z);
    assertThat(selected().at()).isEqualTo(placed.plus(new Vec3(step, 0, -step)));

    SceneLevel before = editor().draft().state();
    Vec3 right = editor().view().orbit().now().right();
    Point2D toaster = onScreen(Boxes.middle(selected()));
    holding(KeyCode.ALT, () -> stroke(MouseButton.PRIMARY, toaster, toaster.add(120, 0)));
    assertThat(editor().view().orbit().now().right().minus(right).length()).isGreaterThan(0.2);
    assertThat(editor().draft().state()).isEqualTo(before);
  }

  @Test
  void aCityIsChangedFromABlockNumberProvedPlayedAndRecoveredAfterACrash() throws IOException {
    click("#create-city");
    typeIn("#new-seed", "x");
    keys(KeyCode.ENTER);
    assertThat(shows("#new-seed-refusal")).isTrue();
    typeIn("#new-seed", "7");
    keys(KeyCode.ENTER);

    keys(KeyCode.DIGIT2);
    interact(
        () -> assertThat(editor().site().level().settings().path("block").asInt()).isEqualTo(7));

    stroke(MouseButton.PRIMARY, onScreen(Boxes.top(placing("buildings"))));
    keys(KeyCode.DELETE);
    int cars = count("cars");
    stroke(MouseButton.PRIMARY, onScreen(Boxes.top(placing("cars"))));
    shortcut(KeyCode.X);
    Vec3 start = placing("start").at();
    stroke(MouseButton.PRIMARY, onScreen(start), onScreen(start.plus(new Vec3(0, 0, -2.6))));
    Vec3 moved = placing("start").at();
    assertThat(moved.z()).isLessThan(start.z() - 1.5);

    keys(KeyCode.F6);
    await("a way to flatten it", () -> shows("#proof-watch"));

    Sight sight = editor().view().orbit().now();
    keys(KeyCode.F5);
    awaitGame();
    Round round = round();
    assertThat(round.city().buildings()).hasSize(15);
    assertThat(round.cars()).hasSize(cars - 1);
    assertThat(round.monster().z()).isEqualTo(moved.z());
    keys(KeyCode.ESCAPE);
    assertThat(editor().view().orbit().now()).isEqualTo(sight);
    assertThat(selected().at()).isEqualTo(moved);

    SceneLevel edited = editor().draft().state();
    crashAndRecover(edited.toDocument());
    assertThat(editor().draft().state()).isEqualTo(edited);
  }

  private boolean inScene(String query) {
    return this.<SubScene>find("#scene SubScene").getRoot().lookup(query).isVisible();
  }

  private void pull(Axis axis, Vec3 by) {
    Vec3 end = gripEnd(axis);
    stroke(MouseButton.PRIMARY, onScreen(end), onScreen(end.plus(by)));
  }

  private Vec3 gripEnd(Axis axis) {
    return FxThread.call(() -> Grip.of(editor().site(), editor().view().orbit().now())).stream()
        .filter(grip -> grip.axis() == axis)
        .findFirst()
        .orElseThrow()
        .line()
        .getLast();
  }

  private Point2D onScreen(Vec3 point) {
    return FxThread.call(() -> {
      Vec2 pixel = editor().view().orbit().now().project(point).orElseThrow();
      return editor().view().localToScreen(pixel.x(), pixel.y());
    });
  }

  private Placing selected() {
    return FxThread.call(() -> editor().site().span().orElseThrow());
  }

  /** Of the first item in a list. */
  private Placing placing(String list) {
    return editor().site().placing(items(list).findFirst().orElseThrow());
  }

  private int count(String list) {
    return (int) items(list).count();
  }

  private Stream<Item> items(String list) {
    return editor().draft().state().items().stream().filter(item -> item.list().equals(list));
  }

  private SceneEditor editor() {
    return (SceneEditor) shell.editor().orElseThrow();
  }
}
