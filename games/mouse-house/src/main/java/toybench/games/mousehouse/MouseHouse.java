package toybench.games.mousehouse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.scene.SceneFormat;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.games.mousehouse.bot.RacingBot;
import toybench.games.mousehouse.bot.WinQuest;
import toybench.games.mousehouse.editing.CourseFormat;
import toybench.games.mousehouse.progress.Progress;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.spec.ContentCheck;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Tuning;

/** Race ghost mice from the floor to the golden cheese at the top of a giant room. */
public final class MouseHouse implements Game<Race> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "mouse-house",
          "toybench/games/mousehouse/content",
          List.of(Tuning.KIND, CourseSpec.KIND),
          ContentCheck::flaws);

  private static final SceneFormat SCENE_FORMAT = new CourseFormat();

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public Optional<SceneFormat> sceneFormat() {
    return Optional.of(SCENE_FORMAT);
  }

  @Override
  public int order() {
    return 3;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  @Override
  public List<String> levels(Content content) {
    return CourseSpec.ids(content);
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(
        new GameOption(Mode.OPTION, Stream.of(Mode.values()).map(Mode::toString).toList()));
  }

  @Override
  public List<DocumentType<?>> saves() {
    return List.of(Progress.TYPE);
  }

  @Override
  public Race start(Content content, RunSetup setup) {
    return new Race(content, setup);
  }

  @Override
  public Bot<Race> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> RacingBot.casual(seed);
      case EXPERT -> RacingBot.expert(seed);
    };
  }

  /** Early in a race, while all five mice are close together and most of the room is in view. */
  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(new BenchScene(Map.of(), BotSkill.CASUAL, 6));
  }

  @Override
  public List<Quest<Race>> quests(Content content, RunSetup setup) {
    return List.of(new WinQuest());
  }
}
