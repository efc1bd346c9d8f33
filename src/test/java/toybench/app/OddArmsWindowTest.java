package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Fight;
import toybench.ui.fx.FxThread;

/** A real window, with the steps that tests of ODD ARMS share. */
abstract class OddArmsWindowTest extends WindowTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(1100, 680);
  }

  void openOddArms() {
    click("#game-odd-arms");
    awaitGame();
  }

  /** From the first step, with the loadout as it stands. */
  void startFight() {
    click("#step-next");
    click("#step-next");
    startRound();
    run(0);
  }

  /** Plays on, with whatever is held, until the result shows. */
  void finishFight() {
    while (fight().outcome() == Outcome.RUNNING) {
      run(5);
    }
    run(2);
    assertThat(shows("#result-screen")).isTrue();
  }

  /** Lets the fight go on until cards are on offer. */
  void runUntilCards() {
    while (fight().levels().offer().isEmpty()) {
      assertThat(fight().outcome()).isEqualTo(Outcome.RUNNING);
      run(0.5);
    }
    run(0.3);
  }

  Fight fight() {
    return (Fight) session().playback().run().simulation();
  }

  /** The triangles of the 3D scene, which tell one model from another. */
  int trianglesOnStage() {
    return FxThread.call(() -> triangles(((SubScene) find(".odd-arms SubScene")).getRoot()));
  }

  /** Puts a partial game.json in the user's pack. */
  void writeTuning(String body) {
    String json = "{\"format\": \"toybench/odd-arms/game\", \"version\": 1, " + body + "}";
    UserFiles.save(packFile("game.json"), json.getBytes(StandardCharsets.UTF_8));
  }

  /** The first crystal is a level, and is collected from anywhere. */
  void makeLevelsQuick() {
    writeTuning("\"level\": {\"first\": 1}, \"crystal\": {\"reach\": 70}");
  }

  Path packFile(String name) {
    return home().pack().resolve("odd-arms").resolve(name);
  }

  private static int triangles(Node node) {
    return switch (node) {
      case MeshView view when view.isVisible() && view.getMesh() instanceof TriangleMesh mesh ->
          mesh.getFaces().size() / mesh.getFaceElementSize();
      case Parent parent when parent.isVisible() ->
          parent.getChildrenUnmodifiable().stream().mapToInt(OddArmsWindowTest::triangles).sum();
      default -> 0;
    };
  }
}
