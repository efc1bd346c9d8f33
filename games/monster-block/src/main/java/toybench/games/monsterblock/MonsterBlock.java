package toybench.games.monsterblock;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentSpec;
import toybench.engine.scene.SceneFormat;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.tables.TableFormat;
import toybench.games.monsterblock.bot.CasualBot;
import toybench.games.monsterblock.bot.ExpertBot;
import toybench.games.monsterblock.bot.FlattenQuest;
import toybench.games.monsterblock.editing.CityFormat;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.ContentCheck;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;

/** Flatten as much of a toy city as you can before time runs out. */
public final class MonsterBlock implements Game<Round> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "monster-block",
          "toybench/games/monsterblock/content",
          List.of(Tuning.KIND, MonsterSpec.KIND, CitySpec.KIND),
          ContentCheck::flaws);

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public List<Action> buttons() {
    return List.of(Action.values());
  }

  /** The block that the seed lays out, and then the pack's cities. */
  @Override
  public List<String> levels(Content content) {
    return Stream.concat(
            Stream.of(CitySpec.NUMBERED_BLOCK), content.all(CitySpec.KIND).keySet().stream())
        .distinct()
        .toList();
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of(new GameOption(MonsterSpec.OPTION, MonsterSpec.ids(content)));
  }

  @Override
  public Round start(Content content, RunSetup setup) {
    String monster = setup.option(MonsterSpec.OPTION);
    if (!inCity(setup)) {
      return new Round(content, monster, setup.seed());
    }
    return new Round(
        content, monster, Objects.requireNonNull(content.all(CitySpec.KIND).get(setup.level())));
  }

  /** Whether a run is in a city, as opposed to on the block that its seed lays out. */
  public static boolean inCity(RunSetup setup) {
    return !setup.level().equals(CitySpec.NUMBERED_BLOCK);
  }

  /** A numbered block is played for its score, and has no designer to answer. */
  @Override
  public List<Quest<Round>> quests(Content content, RunSetup setup) {
    return inCity(setup) ? List.of(new FlattenQuest()) : List.of();
  }

  @Override
  public Optional<SceneFormat> sceneFormat() {
    return Optional.of(new CityFormat());
  }

  @Override
  public Bot<Round> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> new CasualBot(new Dice(seed)).lateBy(BotSkill.CASUAL_DELAY_SECONDS);
      case EXPERT -> new ExpertBot();
    };
  }

  /** The block of the day: 20260314 on 14 March 2026, everywhere in the world. */
  @Override
  public long defaultSeed(LocalDate utcDate) {
    return Long.parseLong(utcDate.format(DateTimeFormatter.BASIC_ISO_DATE));
  }

  @Override
  public String seedName() {
    return "block";
  }

  /** Three thrown cars fell three buildings within a second, while half the city stands. */
  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(new BenchScene(Map.of(), BotSkill.EXPERT, 10));
  }

  @Override
  public Optional<TableFormat> tables() {
    return Optional.of(new MonsterTables());
  }
}
