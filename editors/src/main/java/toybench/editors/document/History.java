package toybench.editors.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * A document's states, with no limit on undo. This is the only way to change a document, so no edit
 * can escape it. A gesture previews any number of states, and commits one.
 */
public final class History<D> {
  /** One edit, with the name by which menus call it. */
  private record Step<D>(String name, D before, D after) {}

  private final Deque<Step<D>> done = new ArrayDeque<>();
  private final Deque<Step<D>> undone = new ArrayDeque<>();
  private final ObjectProperty<D> current;
  private final ObjectProperty<D> committed;

  public History(D first) {
    current = new SimpleObjectProperty<>(first);
    committed = new SimpleObjectProperty<>(first);
  }

  /** With the gesture in progress, if there is one. */
  public ObservableValue<D> current() {
    return current;
  }

  /** Without the gesture in progress. */
  public ObservableValue<D> committed() {
    return committed;
  }

  public void preview(D state) {
    current.set(state);
  }

  /** Makes a state the next undo step, unless nothing has changed. */
  public void commit(String name, D state) {
    if (state.equals(committed.get())) {
      cancel();
      return;
    }
    done.push(new Step<>(name, committed.get(), state));
    undone.clear();
    become(state);
  }

  /** Drops the gesture in progress. */
  public void cancel() {
    current.set(committed.get());
  }

  /** The name of the edit that {@link #undo} would take back. */
  public Optional<String> nextUndo() {
    return Optional.ofNullable(done.peek()).map(Step::name);
  }

  public Optional<String> nextRedo() {
    return Optional.ofNullable(undone.peek()).map(Step::name);
  }

  public void undo() {
    if (!done.isEmpty()) {
      undone.push(done.pop());
      become(undone.element().before());
    }
  }

  public void redo() {
    if (!undone.isEmpty()) {
      done.push(undone.pop());
      become(done.element().after());
    }
  }

  private void become(D state) {
    current.set(state);
    committed.set(state);
  }
}
