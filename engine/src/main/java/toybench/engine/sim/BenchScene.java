package toybench.engine.sim;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a bot's run, to measure from.
 *
 * @param numbers the tunables that it changes, by key
 * @param level null for the default
 * @param options the player's choices that are not the defaults
 * @param atSeconds game time; the run must go on for some seconds after it
 */
public record BenchScene(
    Map<String, Double> numbers,
    @Nullable String level,
    Map<String, String> options,
    long seed,
    BotSkill bot,
    double atSeconds) {

  public BenchScene {
    numbers = Collections.unmodifiableMap(new TreeMap<>(numbers));
    options = Collections.unmodifiableMap(new TreeMap<>(options));
  }

  /** On the default level, with the default choices and seed 1. */
  public BenchScene(Map<String, Double> numbers, BotSkill bot, double atSeconds) {
    this(numbers, null, Map.of(), 1, bot, atSeconds);
  }
}
