package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import toybench.editors.document.Codec;
import toybench.editors.document.Draft;
import toybench.editors.document.History;

/** What must hold of every editor's document, whatever is done to it. */
record EditingLaws<D>(Codec<D> codec, Path file) {
  private static final int EDITS_BETWEEN_SAVES = 25;

  /**
   * Makes edits, and then undoes and redoes them all.
   *
   * @param edit does one whole thing that a user could, to the draft's history
   * @param inspection is shown each new state
   * @return how many undo steps there were
   */
  int check(Draft<D> draft, int edits, Runnable edit, Consumer<D> inspection) {
    return check(draft, edits, edit, inspection, this::checkSaving);
  }

  /** For a document of many files: {@code saving} saves the draft, and checks what is on disk. */
  int check(
      Draft<D> draft, int edits, Runnable edit, Consumer<D> inspection, Consumer<Draft<D>> saving) {
    History<D> history = draft.history();
    List<D> states = new ArrayList<>(List.of(draft.state()));
    List<String> texts = new ArrayList<>(List.of(text(draft.state())));
    for (int count = 1; count <= edits; count++) {
      edit.run();
      assertThat(draft.state()).isEqualTo(history.committed().getValue());
      if (!draft.state().equals(states.getLast())) {
        states.add(draft.state());
        texts.add(text(draft.state()));
        inspection.accept(draft.state());
      }
      if (count % EDITS_BETWEEN_SAVES == 0) {
        saving.accept(draft);
      }
    }
    // An edit that made two steps, or an empty one, would put the history out of step with these.
    for (String text : texts.reversed().subList(1, texts.size())) {
      history.undo();
      assertThat(text(draft.state())).isEqualTo(text);
    }
    assertThat(history.nextUndo()).isEmpty();
    for (D state : states.subList(1, states.size())) {
      history.redo();
      assertThat(draft.state()).isEqualTo(state);
    }
    assertThat(history.nextRedo()).isEmpty();
    assertThat(text(draft.state())).isEqualTo(texts.getLast());
    return states.size() - 1;
  }

  private void checkSaving(Draft<D> draft) {
    byte[] bytes = codec.write(draft.state()).toBytes();
    draft.save(file);
    assertThat(file).hasBinaryContent(bytes);
    Draft<D> loaded = Draft.open(codec, file);
    assertThat(loaded.state()).isEqualTo(draft.state());
    loaded.save(file);
    assertThat(file).hasBinaryContent(bytes);
  }

  private String text(D state) {
    return new String(codec.write(state).toBytes(), StandardCharsets.UTF_8);
  }
}
