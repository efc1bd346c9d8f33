package toybench.editors.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
  @TempDir private Path folder;
  private Path file = Path.of("");
  private Recovery recovery = new Recovery(file);

  @BeforeEach
  void leaveUnsavedWork() throws IOException {
    file = new Note("first").writtenTo(folder.resolve("a.json"));
    recovery = new Recovery(folder.resolve("recovery"));
    new Autosave(Note.edited(file, "mine"), recovery.newSlot(), Assertions::fail).close();
  }

  @Test
  void undoGoesFromTheRecoveredWorkBackToTheFile() {
    Draft<Note> draft = recovered();
    assertThat(draft.disk().getValue()).isEqualTo(Draft.Disk.SAME);
    draft.history().undo();
    assertThat(draft.state().text()).isEqualTo("first");
  }

  @Test
  void aFileThatChangedAfterTheCrashIsAConflictAndIsBackedUp() throws IOException {
    new Note("theirs").writtenTo(file);
    Draft<Note> draft = recovered();
    assertThat(draft.disk().getValue()).isEqualTo(Draft.Disk.CHANGED);
    draft.save(file);
    assertThat(Note.in(folder.resolve("a.json.bak")).text()).isEqualTo("theirs");
  }

  @Test
  void workWhoseFileHasGoneComesBackUntitled() throws IOException {
    Files.delete(file);
    assertThat(recovered().path()).isEmpty();
  }

  @Test
  void aDamagedCopyIsReportedAndLeftAndHidesNoOther() throws IOException {
    Path damaged = Files.writeString(recovery.newSlot(), "{\"format\": \"toybench/rec");
    List<String> warnings = new ArrayList<>();
    assertThat(recovery.abandoned(warnings::add)).hasSize(1);
    assertThat(warnings).singleElement().asString().contains(damaged.toString(), "cut off");
    assertThat(damaged).exists();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theCopyGoesOnceTheWorkIsSavedOrDiscarded(boolean saved) {
    Draft<Note> draft = recovered();
    Path slot = recovery.abandoned(Assertions::fail).getFirst().slot();
    try (Autosave autosave = new Autosave(draft, slot, Assertions::fail)) {
      if (saved) {
        draft.save(file);
      } else {
        autosave.discard();
      }
    }
    assertThat(slot).doesNotExist();
  }

  @Test
  void aCopyThatCannotBeWrittenIsReportedOnceAndWrittenWhenItCanBe() throws IOException {
    Path inTheWay = Files.createFile(folder.resolve("blocked"));
    Path slot = new Recovery(inTheWay).newSlot();
    List<String> warnings = new CopyOnWriteArrayList<>();
    Autosave autosave = new Autosave(recovered(), slot, warnings::add);
    autosave.close();
    autosave.close();
    assertThat(warnings).singleElement().asString().contains("is a file, not a folder");
    Files.delete(inTheWay);
    autosave.close();
    assertThat(slot).exists();
  }

  private Draft<Note> recovered() {
    Draft<Note> draft =
        Draft.recover(Note.CODEC, recovery.abandoned(Assertions::fail).getFirst().copy());
    assertThat(draft.state().text()).isEqualTo("mine");
    assertThat(draft.unsaved().get()).isTrue();
    return draft;
  }
}
