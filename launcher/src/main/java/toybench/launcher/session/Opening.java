package toybench.launcher.session;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.run.Challenge;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;

/**
 * How to open a game.
 *
 * @param seed null for the game's default
 * @param choices the options given; the rest are as the player last chose them
 * @param skipTitle whether to start the run at once
 * @param bot plays instead of the player, if not null
 * @param challenge the link that is being followed, if any
 */
public record Opening(
    LiveContent content,
    @Nullable Long seed,
    @Nullable String level,
    Map<String, String> choices,
    boolean skipTitle,
    @Nullable BotSkill bot,
    @Nullable Challenge challenge) {

  /** The title screen, with nothing chosen. */
  public static Opening atTitle(LiveContent content) {
    return new Opening(content, null, null, Map.of(), false, null, null);
  }

  /** The title screen, on a challenge's seed. */
  public static Opening atTitle(LiveContent content, Challenge challenge) {
    return new Opening(content, challenge.seed(), null, Map.of(), false, null, challenge);
  }

  /**
   * The setup that this comes to.
   *
   * @param remembered earlier choices; those that the game no longer offers are passed over
   * @throws BadInputException for a level or a given option that the game does not have
   */
  public RunSetup setup(Game<?> game, Map<String, String> remembered) {
    Map<String, String> options = offered(game, content.current(), remembered);
    options.putAll(choices);
    long chosen = seed != null ? seed : game.defaultSeed(LocalDate.now(ZoneOffset.UTC));
    return RunSetup.choose(game, content.current(), chosen, level, options);
  }

  /** The challenge's score, on the challenge's seed. */
  OptionalLong scoreToBeat(long playedSeed) {
    return challenge != null && challenge.seed() == playedSeed
        ? OptionalLong.of(challenge.beat())
        : OptionalLong.empty();
  }

  /** A setup, less the level and the choices that some changed content no longer has. */
  static RunSetup stillOffered(Game<?> game, Content content, RunSetup setup) {
    String level = game.levels(content).contains(setup.level()) ? setup.level() : null;
    return RunSetup.choose(
        game, content, setup.seed(), level, offered(game, content, setup.options()));
  }

  private static Map<String, String> offered(
      Game<?> game, Content content, Map<String, String> wanted) {
    Map<String, String> options = new TreeMap<>();
    for (GameOption option : game.options(content)) {
      String value = wanted.get(option.name());
      if (value != null && option.values().contains(value)) {
        options.put(option.name(), value);
      }
    }
    return options;
  }
}
