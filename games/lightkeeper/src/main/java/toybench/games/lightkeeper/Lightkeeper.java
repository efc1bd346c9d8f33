package toybench.games.lightkeeper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.tables.TableFormat;
import toybench.engine.tiles.TileFormat;
import toybench.games.lightkeeper.bot.CasualBot;
import toybench.games.lightkeeper.bot.ExpertBot;
import toybench.games.lightkeeper.bot.Quests;
import toybench.games.lightkeeper.editing.LevelFormat;
import toybench.games.lightkeeper.progress.Progress;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.ContentCheck;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tuning;

/** Cross four lands, beat each one's boss, and free the captive beings of light. */
public final class Lightkeeper implements Game<Journey> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "lightkeeper",
          "toybench/games/lightkeeper/content",
          List.of(Tuning.KIND, EnemySpec.KIND, BossSpec.KIND, LevelSpec.KIND),
          ContentCheck::flaws);

  private static final TileFormat TILE_FORMAT = new LevelFormat();

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public int order() {
    return 1;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  @Override
  public List<String> levels(Content content) {
    return LevelSpec.ids(content);
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(
        new GameOption(Mode.OPTION, Stream.of(Mode.values()).map(Mode::toString).toList()));
  }

  @Override
  public Journey start(Content content, RunSetup setup) {
    return new Journey(new Course(content, setup.level(), Mode.of(setup)));
  }

  @Override
  public Bot<Journey> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> CasualBot.withSeed(seed);
      case EXPERT -> new ExpertBot(seed);
    };
  }

  /** The factory has the most that moves and shines: belts, presses, lamps, steam and sparks. */
  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(new BenchScene(Map.of(), "factory", Map.of(), 1, BotSkill.CASUAL, 20));
  }

  @Override
  public List<Quest<Journey>> quests(Content content, RunSetup setup) {
    return Quests.of(new Course(content, setup.level(), Mode.of(setup)));
  }

  @Override
  public Optional<TileFormat> tileFormat() {
    return Optional.of(TILE_FORMAT);
  }

  @Override
  public List<DocumentType<?>> saves() {
    return List.of(Progress.TYPE);
  }

  @Override
  public Optional<TableFormat> tables() {
    return Optional.of(new EnemyTables());
  }
}
