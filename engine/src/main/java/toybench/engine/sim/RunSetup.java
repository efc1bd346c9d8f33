package toybench.engine.sim;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.json.Suggestions;

/** What a run starts from, besides content. It has a value for every option of its game. */
public record RunSetup(long seed, String level, SortedMap<String, String> options) {
  /** The largest seed, and the most negative: every JSON reader holds these exactly. */
  public static final long MAX_SEED = 999_999_999_999_999L;

  public RunSetup {
    if (seed > MAX_SEED || seed < -MAX_SEED) {
      throw new BadInputException("the seed " + seed + " is out of range; allowed: 15 digits");
    }
    options = Collections.unmodifiableSortedMap(new TreeMap<>(options));
  }

  /**
   * Checks a player's choices against what a game offers, and fills in the rest.
   *
   * @throws BadInputException for a level, option or value that the game does not have
   */
  public static RunSetup choose(
      Game<?> game,
      Content content,
      long seed,
      @Nullable String level,
      Map<String, String> choices) {
    List<GameOption> offered = game.options(content);
    List<String> names = offered.stream().map(GameOption::name).toList();
    choices.keySet().forEach(name -> oneOf("option", name, names));
    SortedMap<String, String> options = new TreeMap<>();
    for (GameOption option : offered) {
      options.put(option.name(), oneOf(option.name(), choices.get(option.name()), option.values()));
    }
    return new RunSetup(seed, oneOf("level", level, game.levels(content)), options);
  }

  public String option(String name) {
    return Objects.requireNonNull(options.get(name), name);
  }

  public RunSetup withOption(String name, String value) {
    SortedMap<String, String> changed = new TreeMap<>(options);
    changed.put(name, value);
    return new RunSetup(seed, level, changed);
  }

  public RunSetup withLevel(String changed) {
    return new RunSetup(seed, changed, options);
  }

  public RunSetup withSeed(long changed) {
    return new RunSetup(changed, level, options);
  }

  private static String oneOf(String what, @Nullable String chosen, List<String> allowed) {
    if (chosen == null) {
      return allowed.getFirst();
    }
    if (!allowed.contains(chosen)) {
      throw new BadInputException(
          "unknown " + what + " \"" + chosen + "\"; " + Suggestions.hint(chosen, allowed));
    }
    return chosen;
  }
}
