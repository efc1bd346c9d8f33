package toybench.app;

import java.nio.charset.StandardCharsets;
import toybench.engine.document.UserFiles;
import toybench.launcher.store.Home;

/** A pack in which a match of Ragdoll Volleyball is soon over. */
final class ShortMatches {
  private ShortMatches() {}

  static void write(Home home, int points) {
    String json =
        """
        {"format": "toybench/ragdoll-volleyball/game", "version": 1,
         "match": {"points": %d, "touches": 1, "pause": 0.6}, "serve": {"drop": 2}}
        """
            .formatted(points);
    UserFiles.save(
        home.pack().resolve("ragdoll-volleyball/game.json"), json.getBytes(StandardCharsets.UTF_8));
  }
}
