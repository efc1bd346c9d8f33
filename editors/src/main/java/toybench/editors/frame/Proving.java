package toybench.editors.frame;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Search;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.space.Vec3;

/**
 * Searches a document for a win in the background. Once asked, it follows the edits until it is
 * cancelled, and it remembers its verdicts, so that undo brings a proof straight back.
 */
public final class Proving<D> implements AutoCloseable {
  public static final double USUAL_SECONDS = 10;
  public static final double LONG_SECONDS = 60;

  private static final int REMEMBERED = 24;
  private static final long WAIT_FOR_MORE_EDITS_MILLIS = 600;
  private static final double REPORT_SECONDS = 0.25;

  /** Where the search stands. */
  public sealed interface Status {
    /** Nobody has asked. */
    record Off() implements Status {}

    /** The document has a problem that keeps the game from running it. */
    record Blocked() implements Status {}

    /** So far, with the seconds that it may take. */
    record Searching(double seconds, double budget, List<Vec3> reached) implements Status {}

    /** Proved, or no way found. */
    record Done(Verdict verdict) implements Status {}
  }

  /** Searches one state of a document, on any thread; empty if the game cannot run it. */
  @FunctionalInterface
  public interface Searcher<D> {
    Optional<Verdict> search(D state, Budget budget, Watcher watcher);
  }

  private final ObservableValue<D> document;
  private final Searcher<D> searcher;
  private final Background background = new Background("prover");
  private final SequencedMap<D, Verdict> verdicts = new LinkedHashMap<>();
  private final ObjectProperty<Status> status = new SimpleObjectProperty<>(new Status.Off());

  public Proving(ObservableValue<D> document, Searcher<D> searcher) {
    this.document = document;
    this.searcher = searcher;
    document.subscribe((_, _) -> follow());
  }

  /** Searches a game's level for its win, with its default seed and options. */
  public static <S extends Simulation<S>> Verdict searchForWin(
      Game<S> game,
      Content builtIn,
      Content content,
      String level,
      Budget budget,
      Watcher watcher) {
    RunSetup setup = RunSetup.choose(game, content, 1, level, Map.of());
    return new Prover<>(game, builtIn, content)
        .prove(setup, game.quests(content, setup).getFirst(), budget, watcher);
  }

  public ObservableValue<Status> status() {
    return status;
  }

  /** The proof of the document as it stands, if there is one. */
  public Optional<Verdict.Proof> proof() {
    return status.get() instanceof Status.Done(Verdict verdict)
        ? verdict.proof()
        : Optional.empty();
  }

  public void prove(double seconds) {
    search(seconds, 0);
  }

  /** Stops searching, and stops following the edits. */
  public void cancel() {
    background.cancel();
    status.set(new Status.Off());
  }

  /** Leaves the processor to a trial run, until {@link #resume}. */
  public void suspend() {
    background.cancel();
  }

  public void resume() {
    if (status.get() instanceof Status.Searching searching) {
      search(searching.budget(), 0);
    }
  }

  /** The rules have changed, so no verdict holds any longer. */
  public void forget() {
    verdicts.clear();
    follow();
  }

  @Override
  public void close() {
    background.close();
  }

  private void follow() {
    if (status.get() instanceof Status.Off) {
      return;
    }
    Verdict known = verdicts.get(document.getValue());
    if (known == null) {
      search(USUAL_SECONDS, WAIT_FOR_MORE_EDITS_MILLIS);
    } else {
      background.cancel();
      conclude(document.getValue(), known);
    }
  }

  private void search(double seconds, long delayMillis) {
    D state = document.getValue();
    status.set(new Status.Searching(0, seconds, List.of()));
    background.ask(
        delayMillis,
        ticket -> {
          Optional<Verdict> verdict =
              searcher.search(state, Budget.ofSeconds(seconds), reporter(ticket, seconds));
          ticket.report(() ->
              verdict.ifPresentOrElse(
                  found -> conclude(state, found), () -> status.set(new Status.Blocked())));
        });
  }

  private Watcher reporter(Background.Ticket ticket, double budget) {
    return new Watcher() {
      private double reported;

      @Override
      public boolean goOn(Search<?> search, double seconds) {
        if (seconds - reported >= REPORT_SECONDS) {
          reported = seconds;
          Status progress = new Status.Searching(seconds, budget, search.reached());
          ticket.report(() -> status.set(progress));
        }
        return ticket.wanted();
      }
    };
  }

  private void conclude(D state, Verdict verdict) {
    verdicts.putLast(state, verdict);
    if (verdicts.size() > REMEMBERED) {
      verdicts.pollFirstEntry();
    }
    status.set(new Status.Done(verdict));
  }
}
