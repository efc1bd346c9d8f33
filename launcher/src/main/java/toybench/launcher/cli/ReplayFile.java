package toybench.launcher.cli;

import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.run.Replay;
import toybench.engine.run.Script;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;

/** A replay that has been read, and found to name only things that its game has. */
record ReplayFile(Replay replay, Script<?> script) {
  static ReplayFile read(JsonSource source, Games games) {
    Replay replay = Replay.TYPE.read(source).value();
    try {
      Game<?> game = games.named(replay.game());
      return new ReplayFile(replay, replay.script(game, game.content().builtIn()));
    } catch (BadInputException unplayable) {
      throw new InvalidDocumentException(
          source.problem("", String.valueOf(unplayable.getMessage())));
    }
  }
}
