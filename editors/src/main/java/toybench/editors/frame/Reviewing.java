package toybench.editors.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import toybench.ui.widget.Notices;

/**
 * Checks a document in the background after each edit, and keeps the problems list up to date.
 *
 * @param <F> one finding, as the document's game gives it
 */
public final class Reviewing<D, F> implements AutoCloseable {
  private static final long WAIT_FOR_MORE_EDITS_MILLIS = 80;

  private final Notices notices;
  private final ObservableValue<D> document;
  private final Function<D, List<F>> check;
  private final Function<F, ProblemList.Item> describe;
  private final Consumer<List<F>> mark;
  private final ProblemList list;
  private final Background background = new Background("review");

  /**
   * Begins with the document as it is.
   *
   * @param check may be called from any thread
   * @param mark shows the findings on the work area
   */
  public Reviewing(
      Setting<D> setting,
      Function<D, List<F>> check,
      Function<F, ProblemList.Item> describe,
      Consumer<List<F>> mark) {
    this.check = check;
    this.describe = describe;
    this.mark = mark;
    notices = setting.host().notices();
    document = setting.draft().history().committed();
    list = new ProblemList(setting.words());
    document.subscribe(_ -> again());
  }

  public Region node() {
    return list.node();
  }

  /** For when the rules have changed, and the document has not. */
  public void again() {
    D state = document.getValue();
    background.ask(
        WAIT_FOR_MORE_EDITS_MILLIS,
        ticket -> {
          List<F> findings = check.apply(state);
          ticket.report(() -> show(findings));
        });
  }

  /** Runs an action if the game can run a state. If not, says why, and goes to the problem. */
  public void ifPlayable(D state, Runnable action) {
    Optional<ProblemList.Item> fatal =
        check.apply(state).stream().map(describe).filter(ProblemList.Item::fatal).findFirst();
    if (fatal.isPresent()) {
      notices.warn(fatal.get().text());
      fatal.get().goTo().run();
    } else {
      action.run();
    }
  }

  @Override
  public void close() {
    background.close();
  }

  private void show(List<F> findings) {
    mark.accept(findings);
    list.show(findings.stream().map(describe).toList());
  }
}
