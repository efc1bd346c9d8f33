package toybench.games.ragdollvolleyball;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;
import toybench.games.ragdollvolleyball.bot.CasualBot;
import toybench.games.ragdollvolleyball.bot.ExpertBot;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Tuning;

/** Drag a floppy athlete by the torso, and knock the ball over the net with whatever gets there. */
public final class RagdollVolleyball implements Game<Match> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "ragdoll-volleyball",
          "toybench/games/ragdollvolleyball/content",
          List.of(Tuning.KIND),
          _ -> List.of());

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public int order() {
    return 5;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  @Override
  public List<String> levels(Content content) {
    return List.of("gym");
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(
        new GameOption(Rival.OPTION, Stream.of(Rival.values()).map(Rival::toString).toList()));
  }

  @Override
  public Match start(Content content, RunSetup setup) {
    return new Match(content, setup);
  }

  @Override
  public Bot<Match> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> new CasualBot(seed).lateBy(BotSkill.CASUAL_DELAY_SECONDS);
      case EXPERT -> new ExpertBot(seed);
    };
  }

  /** Two good players can keep a match going for longer than the usual ten minutes. */
  @Override
  public double timeLimitSeconds() {
    return 1800;
  }

  /** A rally, with both athletes on the move. */
  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(new BenchScene(Map.of(), BotSkill.EXPERT, 3));
  }
}
