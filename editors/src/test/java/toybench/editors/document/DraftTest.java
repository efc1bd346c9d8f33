package toybench.editors.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.content.Pack;
import toybench.engine.document.UserFiles;

class DraftTest {
  @TempDir private Path folder;
  private Path file = Path.of("");

  @BeforeEach
  void writeAFile() throws IOException {
    file = new Note("first").writtenTo(folder.resolve("a.json"));
  }

  @Test
  void undoingBackToTheSavedStateLeavesNothingUnsaved() {
    Draft<Note> draft = Note.edited(file, "mine");
    assertThat(draft.unsaved().get()).isTrue();
    draft.history().undo();
    assertThat(draft.unsaved().get()).isFalse();
    draft.history().redo();
    draft.save(file);
    assertThat(draft.unsaved().get()).isFalse();
    assertThat(draft.checkDisk()).isFalse();
    assertThat(folder.toFile().list()).containsExactly("a.json");
  }

  @Test
  void aCleanDraftTakesAChangeOnDiskAsAnUndoStep() throws IOException {
    Draft<Note> draft = Draft.open(Note.CODEC, file);
    new Note("theirs").writtenTo(file);
    assertThat(draft.checkDisk()).isTrue();
    assertThat(draft.state().text()).isEqualTo("theirs");
    assertThat(draft.unsaved().get()).isFalse();
    draft.history().undo();
    assertThat(draft.state().text()).isEqualTo("first");
    assertThat(draft.unsaved().get()).isTrue();
  }

  @Test
  void whenBothHaveChangedNeitherIsLost() throws IOException {
    Draft<Note> draft = Note.edited(file, "mine");
    new Note("theirs").writtenTo(file);
    assertThat(draft.checkDisk()).isFalse();
    assertThat(draft.disk().getValue()).isEqualTo(Draft.Disk.CHANGED);
    draft.reload();
    assertThat(draft.state().text()).isEqualTo("theirs");
    draft.history().undo();
    assertThat(draft.state().text()).isEqualTo("mine");
  }

  @Test
  void aChangeSinceTheLastLookAtTheDiskIsBackedUpBySaving() throws IOException {
    Draft<Note> draft = Note.edited(file, "mine");
    draft.checkDisk();
    new Note("theirs").writtenTo(file);
    draft.save(file);
    assertThat(Note.in(file).text()).isEqualTo("mine");
    assertThat(Note.in(folder.resolve("a.json.bak")).text()).isEqualTo("theirs");
  }

  @Test
  void eachDifferentFileThatIsReplacedIsBackedUpOnce() throws IOException {
    for (String text : List.of("one", "one", "two")) {
      new Note(text).writtenTo(file);
      Draft.unsaved(Note.CODEC, new Note("mine")).save(file);
    }
    assertThat(folder.toFile().list()).containsOnly("a.json", "a.json.bak", "a.json.2.bak");
    assertThat(Note.in(folder.resolve("a.json.2.bak")).text()).isEqualTo("two");
  }

  @Test
  void aFileThatBreaksOrGoesLeavesTheDraftUnsavedUntilItIsBack() throws IOException {
    Draft<Note> draft = Draft.open(Note.CODEC, file);
    Files.writeString(file, "{ broken");
    assertStands(draft, Draft.Disk.BROKEN, true);
    Files.delete(file);
    assertStands(draft, Draft.Disk.GONE, true);
    new Note("first").writtenTo(file);
    assertStands(draft, Draft.Disk.SAME, false);
    assertThat(draft.history().nextUndo()).isEmpty();
  }

  @Test
  void commentsAreKeptInABackup() throws IOException {
    String commented = "// by me\n" + new Note("first").json();
    Files.writeString(file, commented);
    Draft<Note> draft = Note.edited(file, "mine");
    assertThat(draft.commented()).containsExactly("a.json");
    draft.save(file);
    assertThat(draft.commented()).isEmpty();
    draft.save(file);
    assertThat(folder.resolve("a.json.bak")).hasContent(commented);
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileWithAMarkAndWindowsLineEndsOpensAndIsSavedPlain(String charset) throws IOException {
    Note note = new Note("森 é");
    Files.writeString(file, "\uFEFF" + note.json().replace("\n", "\r\n"), Charset.forName(charset));
    Draft<Note> draft = Draft.open(Note.CODEC, file);
    assertThat(draft.checkDisk()).isFalse();
    draft.save(file);
    assertThat(Files.readString(file)).isEqualTo(note.json());
  }

  @Test
  void aNewerVersionIsRefusedUntouched() throws IOException {
    String newer = new Note("first").json().replace("1", "2");
    Files.writeString(file, newer);
    assertThatThrownBy(() -> Note.in(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("newer Toybench");
    assertThat(file).hasContent(newer);
  }

  @Test
  void whatAPackWouldRefuseForItsSizeIsNotSaved() {
    Draft<Note> draft =
        Note.edited(file, "x".repeat(Pack.MAX_DOCUMENT_MEGABYTES * UserFiles.MEGABYTE));
    assertThatThrownBy(() -> draft.save(file)).hasMessageContaining("limit of 16 MB");
    assertThat(Note.in(file).text()).isEqualTo("first");
    assertThat(draft.unsaved().get()).isTrue();
  }

  @Test
  void aReadOnlyFileSystemIsNamedAndTheWorkCanBeSavedElsewhere() throws IOException {
    Path zip = folder.resolve("a.zip");
    FileSystems.newFileSystem(zip, Map.of("create", "true")).close();
    Draft<Note> draft = Note.edited(file, "mine");
    try (FileSystem locked = FileSystems.newFileSystem(zip, Map.of("accessMode", "readOnly"))) {
      assertThatThrownBy(() -> draft.save(locked.getPath("levels/b.json")))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("read-only");
    }
    assertThat(draft.path()).contains(file);
    draft.save(file);
    assertThat(Note.in(file).text()).isEqualTo("mine");
  }

  @Test
  void aSaveSweepsUpOnlyOurOwnOldTemporaryFiles() throws IOException {
    Path old = Files.createFile(UserFiles.temporaryBeside(file));
    Path inUse = Files.createFile(UserFiles.temporaryBeside(file));
    Path foreign = Files.createFile(folder.resolve(".notes.tmp"));
    Files.setLastModifiedTime(old, FileTime.from(Instant.EPOCH));
    Files.setLastModifiedTime(foreign, FileTime.from(Instant.EPOCH));
    Note.edited(file, "mine").save(file);
    assertThat(List.of(old, inUse, foreign))
        .filteredOn(Files::exists)
        .containsExactly(inUse, foreign);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "..",
        "../../up",
        "CON",
        "a:b*c?\\d",
        "森の道",
        "❤️",
        "İstanbul",
        "हिन्दी",
        "tab\tand\nline",
        "-a-",
        "x.json",
        "𠮷"
      })
  void anyTitleGivesANameThatEverySystemCanHold(String title) {
    for (String each : List.of(title, title.repeat(200))) {
      String id = FileNames.idFor(each, "k3x9");
      assertThat(id).matches(FileNames::isId).endsWith("k3x9");
      assertThat((id + ".json.99.bak").getBytes(StandardCharsets.UTF_8)).hasSizeLessThan(256);
    }
  }

  @Test
  void aNameKeepsItsTitlesWordsAndIsNoPathOrDevice() {
    assertThat(FileNames.idFor("  My First Level! ", "k3x9")).isEqualTo("my-first-level-k3x9");
    assertThat(List.of("", "nul", "COM1", "a/b", ".a", "a.b")).noneMatch(FileNames::isId);
  }

  private static void assertStands(Draft<Note> draft, Draft.Disk disk, boolean unsaved) {
    assertThat(draft.checkDisk()).isFalse();
    assertThat(draft.disk().getValue()).isEqualTo(disk);
    assertThat(draft.unsaved().get()).isEqualTo(unsaved);
    assertThat(draft.state().text()).isEqualTo("first");
  }
}
