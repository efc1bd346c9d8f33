package toybench.launcher.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipFiles;
import toybench.engine.archive.ZippedPack;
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

  /** Finds each game's part of the named folder or zip or, with none named, of the user's pack. */
  Function<Game<?>, Pack> packs(@Nullable Path named) {
    if (named != null && ZipFiles.isMeant(named)) {
      ZippedPack zip = ZippedPack.read(named, games);
      return game -> zip.pack(game.content().builtIn());
    }
    if (named != null && !Files.isDirectory(named)) {
      throw new BadInputException("the pack " + named + " is not a folder or a zip");
    }
    return game ->
        games.layout().pack(named == null ? home.pack() : named, game.content().builtIn());
  }
}
