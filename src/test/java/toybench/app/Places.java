package toybench.app;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBase;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.launcher.window.Shell;
import toybench.ui.image.Offscreen;

/** Every game and editor, by the way into it from the launcher. */
final class Places {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));

  private static final List<String> DOCUMENTS =
      List.of(
          "games/lightkeeper/src/main/resources/toybench/games/lightkeeper/content/levels/forest.json",
          "games/circuit-puzzle/src/main/resources/toybench/games/circuitpuzzle/content/levels/half-adder.json",
          "games/mouse-house/src/main/resources/toybench/games/mousehouse/content/courses/kitchen.json",
          "src/test/resources/formats/1/bison-pack/bison-launch/chunks/sample.json",
          "src/test/resources/formats/1/city-pack/monster-block/cities/harbour.json");

  private Places() {}

  /** The editors open copies of their documents, which are put in a folder. */
  static SequencedMap<String, Consumer<Shell>> all(Path folder) {
    SequencedMap<String, Consumer<Shell>> places = new LinkedHashMap<>();
    for (Game<?> game : Games.installed().all()) {
      places.put(game.id(), shell -> press(shell, "#game-" + game.id()));
      if (game.tables().isPresent()) {
        places.put(game.id() + " tables", shell -> shell.workshop().openTables(game.id()));
      }
    }
    for (String document : DOCUMENTS) {
      Path source = ROOT.resolve(document);
      Path copy = folder.resolve(source.getFileName());
      UserFiles.save(copy, UserFiles.read(source, 1));
      places.put(copy.getFileName().toString(), shell -> shell.workshop().open(copy));
    }
    places.put("lab", shell -> press(shell, "#create-lab"));
    return places;
  }

  static void press(Shell shell, String button) {
    Offscreen.layOut(shell.scene());
    ((ButtonBase) shell.scene().lookup(button)).fire();
  }
}
