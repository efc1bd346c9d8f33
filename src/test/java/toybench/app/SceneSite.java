package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import toybench.editors.document.Draft;
import toybench.editors.scene.SceneGame;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Hand;
import toybench.editors.scene.edit.Orbit;
import toybench.editors.scene.edit.Pointer;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

/** A 3D level under the editor's hand and camera, with no window. */
final class SceneSite {
  final SceneGame game;
  final Draft<SceneLevel> draft;
  final Site site;
  final Orbit orbit;
  final Hand hand;

  SceneSite(SceneGame game, SceneLevel level) {
    this.game = game;
    draft = Draft.fromTemplate(game, level);
    site = new Site(draft.history(), game::content, game.newArt());
    hand = new Hand(site);
    orbit = new Orbit(site::bounds);
    orbit.resize(800, 600);
    orbit.frame(site.bounds(), 1);
  }

  /** The game whose levels are of a kind, with an empty pack in a folder. */
  static SceneGame game(String kind, Path folder) {
    GameFront<?> front =
        Shell.installedGames().stream()
            .filter(
                each -> each.game().sceneFormat().map(SceneFormat::id).equals(Optional.of(kind)))
            .findFirst()
            .orElseThrow();
    return new SceneGame(front, new Words(new SimpleObjectProperty<>(Language.ENGLISH)), folder);
  }

  static SceneSite of(String kind, String template, Path folder) {
    SceneGame game = game(kind, folder);
    return new SceneSite(game, game.format().templates(game.content()).get(template));
  }

  Pointer at(double x, double y, double z) {
    return at(new Vec3(x, y, z));
  }

  Pointer at(Vec3 point) {
    return new Pointer(orbit.now(), orbit.now().project(point).orElseThrow(), false);
  }

  static Pointer shifted(Pointer pointer) {
    return new Pointer(pointer.sight(), pointer.pixel(), true);
  }

  /** Presses at the first pointer, and lets go at the last. */
  void drag(Pointer press, Pointer... way) {
    hand.press(press);
    Stream.of(way).forEach(hand::drag);
    hand.release();
  }

  /** Places something where a point is seen, and leaves it selected. */
  Placing put(String stock, double x, double y, double z) {
    site.choose(
        site.palette().stream().filter(each -> each.id().equals(stock)).findFirst().orElseThrow());
    drag(at(x, y, z));
    site.tool().set(Tool.SELECT);
    return selected();
  }

  /** Drags the end of a handle of the selection some way through the world. */
  void pull(Tool tool, Axis axis, Vec3 by) {
    site.tool().set(tool);
    Vec3 end =
        grips().stream()
            .filter(grip -> grip.axis() == axis)
            .findFirst()
            .orElseThrow()
            .line()
            .getLast();
    drag(at(end), at(end.plus(by)));
  }

  /** Drags the ring round by an angle. */
  void twist(double degrees) {
    site.tool().set(Tool.TURN);
    Vec3 middle = Boxes.middle(site.span().orElseThrow());
    Vec3 end = grips().getFirst().line().getLast();
    drag(at(end), at(middle.plus(end.minus(middle).turned(degrees))));
  }

  List<Grip> grips() {
    return Grip.of(site, orbit.now());
  }

  Placing selected() {
    assertThat(site.selected()).hasSize(1);
    return site.span().orElseThrow();
  }

  List<String> selectedNames() {
    return site.selected().stream().map(site::item).map(game.format()::stockOf).toList();
  }
}
