package toybench.games.circuitpuzzle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.bot.CasualBot;
import toybench.games.circuitpuzzle.bot.ExpertBot;
import toybench.games.circuitpuzzle.bot.WinQuest;
import toybench.games.circuitpuzzle.progress.BoardInHand;
import toybench.games.circuitpuzzle.progress.Progress;
import toybench.games.circuitpuzzle.rules.ContentCheck;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** Restore the flow of current through wires and logic gates. */
public final class CircuitPuzzle implements Game<Puzzle> {
  private static final ContentSpec CONTENT =
      new ContentSpec(
          "circuit-puzzle",
          "toybench/games/circuitpuzzle/content",
          List.of(Tuning.KIND, LevelSpec.KIND),
          ContentCheck::flaws);

  @Override
  public ContentSpec content() {
    return CONTENT;
  }

  @Override
  public int order() {
    return 2;
  }

  @Override
  public List<Move.Kind> buttons() {
    return List.of(Move.Kind.values());
  }

  @Override
  public List<String> levels(Content content) {
    return Stream.concat(LevelSpec.ids(content).stream(), Stream.of(Puzzle.ENDLESS))
        .distinct()
        .toList();
  }

  @Override
  public Optional<ContentKind<?>> separateLevels() {
    return Optional.of(LevelSpec.KIND);
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of();
  }

  @Override
  public Puzzle start(Content content, RunSetup setup) {
    return new Puzzle(content, setup);
  }

  @Override
  public Bot<Puzzle> bot(BotSkill skill, long seed) {
    return switch (skill) {
      case IDLE -> Bot.idle();
      case CASUAL -> new CasualBot(seed);
      case EXPERT -> new ExpertBot(seed);
    };
  }

  /** The expert has built its circuit among the obstacles, and a long hold keeps it running. */
  @Override
  public Benchmarks benchmarks(Content content) {
    return new Benchmarks(
        new BenchScene(
            Map.of("play.holdSeconds", 10.0), "the-guards", Map.of(), 1, BotSkill.EXPERT, 13));
  }

  @Override
  public List<Quest<Puzzle>> quests(Content content, RunSetup setup) {
    return List.of(new WinQuest());
  }

  @Override
  public List<DocumentType<?>> saves() {
    return List.of(Progress.TYPE, BoardInHand.TYPE);
  }
}
