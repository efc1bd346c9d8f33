package toybench.games.bisonlaunch.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.BisonLaunch;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;

/** Flights over one chunk, which has bare ground after the rows that a test gives. */
public final class Strip {
  public static final BisonLaunch GAME = new BisonLaunch();
  public static final Content BUILT_IN = GAME.content().builtIn();
  public static final InputFrame PRESS = InputFrame.NONE.pressing(Action.SLAM);
  private static final String LEVEL = "strip";

  private Strip() {}

  /** Nothing is thinned out of it. */
  public static Content content(String... rows) {
    List<String> tiles =
        Stream.of(rows).map(row -> row + ".".repeat(ChunkSpec.MOST_TILES - row.length())).toList();
    ChunkSpec chunk = new ChunkSpec(new TreeMap<>(Map.of("en", "Strip")), 0, null, 1, tiles);
    String file = ChunkSpec.KIND.file(LEVEL);
    return BUILT_IN
        .withDocument(file, JsonSource.of(file, ChunkSpec.KIND.type().of(chunk).toJson()))
        .tuned(Map.of("track.barrenAt", 1e7));
  }

  public static Flight flight(Content content, Map<String, String> upgrades) {
    return GAME.start(content, RunSetup.choose(GAME, content, 1, LEVEL, upgrades));
  }

  public static Flight flight(String... rows) {
    return flight(content(rows), Map.of());
  }

  /** Holds an input until something of a kind happens, which must be within a minute. */
  public static <H extends Happening> H until(Flight flight, InputFrame input, Class<H> kind) {
    for (int tick = 0; tick < Ticks.of(60); tick++) {
      flight.step(input);
      Optional<H> found =
          flight.happenings().stream().filter(kind::isInstance).map(kind::cast).findFirst();
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new AssertionError("no " + kind.getSimpleName());
  }

  public static void hold(Flight flight, InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      flight.step(input);
    }
  }
}
