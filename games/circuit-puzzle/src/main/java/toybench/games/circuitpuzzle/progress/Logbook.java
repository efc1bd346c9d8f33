package toybench.games.circuitpuzzle.progress;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import toybench.engine.content.Content;
import toybench.engine.document.SaveFile;
import toybench.engine.run.Replay;
import toybench.engine.sim.Edition;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;

/**
 * Keeps the progress, and a board in hand for each level. Use it from one thread: it answers from
 * memory, and writes on a thread of its own, so that a slow disk never holds up a frame.
 */
public final class Logbook implements AutoCloseable {
  private final Path folder;
  private final Consumer<String> warnings;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
  private final SaveFile<Progress> progressFile;
  private final Map<String, Shelf> shelves = new HashMap<>();
  private Progress progress;

  /** A level's file, and the board that it holds or soon will. */
  private static final class Shelf {
    private final SaveFile<BoardInHand> file;
    private volatile BoardInHand board;

    Shelf(SaveFile<BoardInHand> file) {
      this.file = file;
      board = file.value();
    }

    /** Writes that fall behind skip to the newest board. */
    void write() {
      BoardInHand newest = board;
      if (!newest.equals(file.value())) {
        file.update(_ -> newest);
      }
    }
  }

  /** The warnings may come from any thread. */
  public Logbook(Path folder, Consumer<String> warnings) {
    this.folder = folder;
    this.warnings = warnings;
    progressFile =
        new SaveFile<>(folder.resolve("progress.json"), Progress.TYPE, Progress.NONE, warnings);
    progress = progressFile.value();
  }

  public Progress progress() {
    return progress;
  }

  public BoardInHand board(String level) {
    return shelf(level).board;
  }

  /** Saves how a run stands, with the input of each of its ticks. */
  public void keep(Content content, RunSetup setup, Puzzle puzzle, List<InputFrame> inputs) {
    Attempt attempt = puzzle.attempt();
    String level = setup.level();
    if (attempt.outcome() == Outcome.WON) {
      int round = puzzle.round();
      Progress.Best result =
          new Progress.Best(Stars.of(attempt).count(), puzzle.score(), Edition.of(content, level));
      boolean endless = puzzle.endless();
      change(saved ->
          endless ? saved.withEndless(round, result.score()) : saved.withSolved(level, result));
    }
    change(saved -> saved.withLast(level));
    if (inputs.size() <= Replay.MAX_TICKS) {
      Shelf shelf = shelf(level);
      shelf.board = BoardInHand.of(setup.seed(), puzzle, inputs);
      writer.execute(shelf::write);
    }
  }

  /** Waits until all is written. */
  @Override
  public void close() {
    writer.close();
  }

  private void change(UnaryOperator<Progress> change) {
    Progress changed = change.apply(progress);
    if (!changed.equals(progress)) {
      progress = changed;
      writer.execute(() -> progressFile.update(change));
    }
  }

  private Shelf shelf(String level) {
    return shelves.computeIfAbsent(
        level,
        _ ->
            new Shelf(
                new SaveFile<>(
                    folder.resolve("boards").resolve(level + ".json"),
                    BoardInHand.TYPE,
                    BoardInHand.NONE,
                    warnings)));
  }
}
