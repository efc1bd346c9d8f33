package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

/** Files within the limits that cost the most memory or time. Each seed is one of them. */
final class Extremes {
  private static final int NEARLY_MOST_VALUES = 1_990_000;
  private static final int NEARLY_MOST_MEGABYTES = 31;

  private static final List<Target.Reader> ALL =
      List.of(
          attempt ->
              notes(
                  attempt,
                  ("{" + "k".repeat(200) + ":").repeat(60)
                      + "["
                      + "0,".repeat(100_000)
                      + "]"
                      + "}".repeat(60)),
          Extremes::sharedModel,
          attempt -> replay(attempt, BigFiles.replay(10, 15_000)),
          attempt -> notes(attempt, "[" + "1234,".repeat(NEARLY_MOST_VALUES) + "]"),
          attempt -> notes(attempt, "[" + "{},".repeat(NEARLY_MOST_VALUES) + "]"),
          attempt -> notes(attempt, "[" + "{a:[]},".repeat(NEARLY_MOST_VALUES / 2) + "]"),
          attempt -> replay(attempt, BigFiles.replay(NEARLY_MOST_VALUES / 5, 0)),
          attempt ->
              replay(
                  attempt,
                  BigFiles.replay(1, 0)
                      .replace(
                          "seed:",
                          "notes: {a: '猫"
                              + "x".repeat(44_000_000)
                              + "', hint: '"
                              + "x".repeat(20_000_000)
                              + "'}, seed:")),
          Extremes::zipOfNothing,
          Extremes::vastMap,
          Extremes::heapOfCopies,
          attempt ->
              replay(
                  attempt,
                  BigFiles.replay(1, 0)
                      .replace(
                          "content: []",
                          "notes: '猫', content: [{tick: 0, file: 'a.glb', base64: '"
                              + "A".repeat(44_000_000)
                              + "'}]")));

  private Extremes() {}

  static boolean accepts(Attempt attempt) throws IOException {
    return ALL.get(Math.floorMod(attempt.seed(), ALL.size())).accepts(attempt);
  }

  private static boolean notes(Attempt attempt, String notes) throws IOException {
    Path file = attempt.write("game.json", BigFiles.document("odd-arms/game", "notes: " + notes));
    assertThat(attempt.command("check", file)).as("it fits in memory").isTrue();
    return true;
  }

  private static boolean replay(Attempt attempt, String text) throws IOException {
    return attempt.command("check", attempt.write("replay.json", text));
  }

  private static boolean sharedModel(Attempt attempt) throws IOException {
    attempt.write("pack/odd-arms/models/big.glb", new byte[NEARLY_MOST_MEGABYTES << 20]);
    for (int prop = 0; prop < 30; prop++) {
      attempt.write("pack/odd-arms/props/p" + prop + ".json", BigFiles.prop("models/big.glb"));
    }
    return attempt.command("check", attempt.folder().resolve("pack"));
  }

  private static boolean zipOfNothing(Attempt attempt) {
    Path zip = attempt.folder().resolve("pack.zip");
    BigFiles.zip(
        zip, 8, i -> "odd-arms/music/" + i + ".wav", new byte[NEARLY_MOST_MEGABYTES << 20]);
    return attempt.command("check", zip);
  }

  /** One ball many times in the same place, which no tree of boxes can sort. */
  private static boolean heapOfCopies(Attempt attempt) {
    ModelBuilder heap = new ModelBuilder();
    IntStream.range(0, 300).forEach(_ -> heap.add(0xff8800, Shapes.sphere(1, 32)));
    Slimming.slim(heap.build(), "heap.glb", Allowance.HERO, Progress.UNWATCHED);
    return true;
  }

  private static boolean vastMap(Attempt attempt) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
      byte[] row = new byte[8000 * Integer.BYTES];
      row[0] = 1;
      for (int y = 0; y < 4000; y++) {
        out.write(row);
      }
    }
    String map =
        """
        <map orientation="orthogonal" width="8000" height="4000" tilewidth="16" tileheight="16">
        <layer width="8000" height="4000"><data encoding="base64" compression="zlib">%s</data></layer>
        </map>
        """
            .formatted(Base64.getEncoder().encodeToString(packed.toByteArray()));
    return attempt.command(
        "import", attempt.write("map.tmx", map), "--out", attempt.folder().resolve("level.json"));
  }
}
