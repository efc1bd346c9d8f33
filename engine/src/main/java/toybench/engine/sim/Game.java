package toybench.engine.sim;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.scene.SceneFormat;
import toybench.engine.tables.TableFormat;
import toybench.engine.tiles.TileFormat;

/** A game without its look: found by {@link java.util.ServiceLoader}, and playable headless. */
public interface Game<S extends Simulation<S>> {
  ContentSpec content();

  /** The constants of the game's button enum, in order. Replays store their names. */
  List<? extends Enum<?>> buttons();

  /** The ids of the levels; the first is the default. */
  List<String> levels(Content content);

  List<GameOption> options(Content content);

  S start(Content content, RunSetup setup);

  /** A new bot for one run. */
  Bot<S> bot(BotSkill skill, long seed);

  default String id() {
    return content().gameId();
  }

  /** Where it stands in the launcher and in lists: the lowest first, and equals by id. */
  default int order() {
    return 0;
  }

  /** The seed to use when none is given. */
  default long defaultSeed(LocalDate utcDate) {
    return 1;
  }

  /** What links call the seed. */
  default String seedName() {
    return "seed";
  }

  /** When a headless run that has not finished is stopped. */
  default double timeLimitSeconds() {
    return 600;
  }

  /** What {@code bench} measures. By default it is the casual bot's run, a second in. */
  default Benchmarks benchmarks(Content content) {
    return new Benchmarks(new BenchScene(Map.of(), BotSkill.CASUAL, 1));
  }

  /**
   * What {@code prove} can search a level for, the win first; nothing, in a game it cannot search.
   */
  default List<Quest<S>> quests(Content content, RunSetup setup) {
    return List.of();
  }

  /** The formats of the files that it keeps for its user, for {@code check} to know. */
  default List<DocumentType<?>> saves() {
    return List.of();
  }

  /** How the level editor works on its levels, if they are made of tiles. */
  default Optional<TileFormat> tileFormat() {
    return Optional.empty();
  }

  /** How the level editor works on its levels, if they are things standing in space. */
  default Optional<SceneFormat> sceneFormat() {
    return Optional.empty();
  }

  /**
   * The folder of levels of which a run reads only its own, so that a change to one leaves the runs
   * of the others ranked. By default it is the level editor's. A game that mixes its levels returns
   * none.
   */
  default Optional<ContentKind<?>> separateLevels() {
    return tileFormat()
        .<ContentKind<?>>map(TileFormat::kind)
        .or(() -> sceneFormat().map(SceneFormat::kind));
  }

  /** How the loadout editor works on its heroes, enemies and the like, if it has any. */
  default Optional<TableFormat> tables() {
    return Optional.empty();
  }
}
