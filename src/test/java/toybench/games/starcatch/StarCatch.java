package toybench.games.starcatch;

import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;
import toybench.games.starcatch.bot.Chaser;
import toybench.games.starcatch.rules.Action;
import toybench.games.starcatch.rules.Sky;
import toybench.games.starcatch.rules.Tuning;

/** Catch as many falling stars as you can. */
public final class StarCatch implements Game<Sky> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "star-catch", "toybench/games/starcatch/content", List.of(Tuning.KIND), _ -> List.of());

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  @Override
  public List<String> levels(Content content) {
    return List.of("night");
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of();
  }

  @Override
  public Sky start(Content content, RunSetup setup) {
    return new Sky(content, setup);
  }

  @Override
  public Bot<Sky> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> new Chaser(false).lateBy(BotSkill.CASUAL_DELAY_SECONDS);
      case EXPERT -> new Chaser(true);
    };
  }
}
