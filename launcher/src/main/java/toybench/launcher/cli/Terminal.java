package toybench.launcher.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Pack;
import toybench.engine.json.JsonText;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.launcher.store.Home;

/** What every command works with. Answers go to {@code out}, and remarks to {@code err}. */
record Terminal(Home home, Games games, PrintWriter out, PrintWriter err) {
  void printJson(JsonNode line) {
    out.println(JsonText.oneLine(line));
  }

  /** A game's folder in the named pack or, with none named, in the user's own. */
  Pack pack(@Nullable Path named, Game<?> game) {
    if (named != null && !Files.isDirectory(named)) {
      throw new BadInputException("the pack " + named + " is not a folder");
    }
    return Pack.in(named == null ? home.pack() : named, game.content().builtIn());
  }
}
