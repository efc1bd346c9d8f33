package toybench.app;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.engine.document.UserFiles;
import toybench.launcher.store.Home;

/** Lightkeeper's files for a test: levels that take a second to win, and saved games. */
record TinyStory(Home home) {
  private static final String LEVEL =
      """
      {"format": "toybench/lightkeeper/level", "version": 1, "zone": "%s",
       "name": {"en": "Short walk", "ja": "短い散歩", "zh": "短途"},
       "tiles": [%s, "%s", %s]%s}
      """;
  private static final String LAIR =
      """
      , "signs": [{"at": {"x": 2, "y": 13}, "control": "jump", "text": {
        "en": "Stomp the boar when it is dazed", "ja": "イノシシが目を回したら踏もう", "zh": "趁野猪晕眩时踩它"}}],
      "boss": {"kind": "boar", "at": {"x": 8, "y": 0}, "width": 28, "height": 14}
      """;
  private static final int COLUMNS = 40;

  /** A level whose cage is a few steps to the right, past a coin and a star. */
  void walk(String id, String zone) {
    level(id, zone, "..............S.o*....G", "");
  }

  /** As {@link #walk}, with nothing on the way. */
  void bareWalk(String id) {
    level(id, "forest", "..............S.......G", "");
  }

  /** A level that starts at a sign, a few steps to the left of the boar's lair. */
  void lair(String id) {
    level(id, "forest", "..S...................................G", LAIR);
  }

  /** Changes the story's order, which makes every run a tuned one. */
  void order(String... ids) {
    write(
        pack().resolve("game.json"),
        "{\"format\": \"toybench/lightkeeper/game\", \"version\": 1, \"story\": [\"%s\"]}"
            .formatted(String.join("\", \"", ids)));
  }

  /** Saves a game in which some levels have been won. */
  void won(String... ids) {
    String cleared =
        Stream.of(ids)
            .map("{\"level\": \"%s\", \"mode\": \"normal\", \"seconds\": 204}"::formatted)
            .collect(Collectors.joining(", "));
    write(
        save(),
        """
        {"format": "toybench/lightkeeper-progress", "version": 1, "cleared": [%s],
         "stars": [], "achievements": ["forest", "hoarder"], "colours": []}
        """
            .formatted(cleared));
  }

  Path save() {
    return home.gameData("lightkeeper").resolve("progress.json");
  }

  private void level(String id, String zone, String row, String more) {
    String text =
        LEVEL.formatted(
            zone, rows(".", 13), row + ".".repeat(COLUMNS - row.length()), rows("#", 4), more);
    write(pack().resolve("levels/" + id + ".json"), text);
  }

  private Path pack() {
    return home.pack().resolve("lightkeeper");
  }

  private static String rows(String tile, int count) {
    return String.join(", ", Collections.nCopies(count, '"' + tile.repeat(COLUMNS) + '"'));
  }

  private static void write(Path file, String text) {
    UserFiles.save(file, text.getBytes(StandardCharsets.UTF_8));
  }
}
