package toybench.games.circuitpuzzle.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.progress.BoardInHand;
import toybench.games.circuitpuzzle.progress.Logbook;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.ui.game.GameHost;

/** Saves a run that counts after every move, and often enough in between to keep its clock. */
final class Autosave implements AutoCloseable {
  private static final int TICKS_BETWEEN_SAVES = 3 * Ticks.PER_SECOND;

  private final GameHost host;
  private final Logbook logbook;

  /** A full disk is worth one notice, not one for each move. */
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  /** The run in play, once it has had a tick. */
  private @Nullable Playing playing;

  private int sinceSave;

  /** Its content is that of its last tick, so that an edit after a win takes no credit for it. */
  private record Playing(Puzzle puzzle, Content content) {}

  Autosave(GameHost host) {
    this.host = host;
    logbook = new Logbook(host.dataFolder(), this::warn);
  }

  Logbook logbook() {
    return logbook;
  }

  /** The inputs that bring a fresh run to the board in hand; none, after a notice, if none do. */
  List<InputFrame> inputsFor(Puzzle fresh) {
    RunSetup setup = host.flow().setup();
    BoardInHand saved = logbook.board(setup.level());
    if (!saved.begun() || (fresh.endless() && saved.seed() != setup.seed())) {
      return List.of();
    }
    Optional<List<InputFrame>> inputs = saved.inputsFor(fresh);
    if (inputs.isEmpty()) {
      host.notices().warn(host.words().get("save.changed"));
    }
    return inputs.orElse(List.of());
  }

  /** Call it when a run begins, or makes way for the title. */
  void letGo() {
    playing = null;
  }

  /** The first tick saves too, which is how a restart clears the board in hand. */
  void onTick(Puzzle puzzle, Content content) {
    boolean first = playing == null;
    playing = new Playing(puzzle, content);
    sinceSave++;
    if (first || sinceSave >= TICKS_BETWEEN_SAVES || !puzzle.attempt().happenings().isEmpty()) {
      save();
    }
  }

  void save() {
    sinceSave = 0;
    Playing run = playing;
    if (run != null) {
      host.flow()
          .inputsToSave()
          .ifPresent(
              inputs -> logbook.keep(run.content(), host.flow().setup(), run.puzzle(), inputs));
    }
  }

  @Override
  public void close() {
    save();
    letGo();
    logbook.close();
  }

  private void warn(String message) {
    if (warned.add(message)) {
      Platform.runLater(() -> host.notices().warn(message));
    }
  }
}
