package toybench.games.bisonlaunch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.RunSetup;
import toybench.engine.tables.TableFormat;
import toybench.engine.tiles.TileFormat;
import toybench.games.bisonlaunch.bot.CasualBot;
import toybench.games.bisonlaunch.bot.ExpertBot;
import toybench.games.bisonlaunch.bot.IdleBot;
import toybench.games.bisonlaunch.editing.ChunkFormat;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.ContentCheck;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/** Fire a luchador bison out of the ring, and keep him up by bouncing off gummy bears. */
public final class BisonLaunch implements Game<Flight> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "bison-launch",
          "toybench/games/bisonlaunch/content",
          List.of(Tuning.KIND, UpgradeSpec.KIND, ChunkSpec.KIND),
          ContentCheck::flaws);

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public int order() {
    return 4;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  /** The endless track, and then each chunk, which can be flown over and over to try it. */
  @Override
  public List<String> levels(Content content) {
    return Stream.concat(Stream.of(Track.ENDLESS), content.all(ChunkSpec.KIND).keySet().stream())
        .distinct()
        .toList();
  }

  /** How many steps of each upgrade he has. */
  @Override
  public List<GameOption> options(Content content) {
    return UpgradeSpec.all(content).entrySet().stream()
        .map(upgrade ->
            new GameOption(
                upgrade.getKey(),
                IntStream.rangeClosed(0, upgrade.getValue().steps())
                    .mapToObj(String::valueOf)
                    .toList()))
        .toList();
  }

  @Override
  public List<DocumentType<?>> saves() {
    return List.of(Progress.TYPE);
  }

  @Override
  public Flight start(Content content, RunSetup setup) {
    return new Flight(content, setup);
  }

  @Override
  public Bot<Flight> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> new IdleBot(seed);
      case CASUAL -> CasualBot.of(seed);
      case EXPERT -> new ExpertBot();
    };
  }

  /** Fully upgraded, at full speed. */
  @Override
  public Benchmarks benchmarks(Content content) {
    Map<String, String> upgrades =
        options(content).stream()
            .collect(Collectors.toMap(GameOption::name, option -> option.values().getLast()));
    return new Benchmarks(new BenchScene(Map.of(), null, upgrades, 1, BotSkill.EXPERT, 20));
  }

  @Override
  public Optional<TileFormat> tileFormat() {
    return Optional.of(new ChunkFormat());
  }

  /** The endless track is dealt from all of the chunks. */
  @Override
  public Optional<ContentKind<?>> separateLevels() {
    return Optional.empty();
  }

  @Override
  public Optional<TableFormat> tables() {
    return Optional.of(new ShopTables());
  }
}
