package toybench.engine.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
  record Diary(List<String> lines) {
    Diary with(String line) {
      return new Diary(Stream.concat(lines.stream(), Stream.of(line)).toList());
    }
  }

  private static final DocumentType<Diary> TYPE = new DocumentType<>("test/diary", 1, Diary.class);

  private final List<String> warnings = new ArrayList<>();
  @TempDir private Path folder;

  @Test
  void whatIsSavedLoadsAgainAndNoTemporaryFileIsLeft() {
    open().update(diary -> diary.with("one"));
    assertThat(open().value().lines()).containsExactly("one");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("diary.json", "diary.json.bak");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aDamagedSaveIsSetAsideAndTheLastGoodCopyLoads() throws IOException {
    open().update(diary -> diary.with("one"));
    Files.writeString(folder.resolve("diary.json"), "{\"format\": \"te");
    assertThat(open().value().lines()).containsExactly("one");
    assertThat(folder.resolve("diary.json.damaged-1")).hasContent("{\"format\": \"te");
    assertThat(open().value().lines()).containsExactly("one");
    assertThat(warnings).singleElement().asString().contains("cut off", "last good copy");
  }

  @Test
  void aNewerSaveIsNeverOverwritten() throws IOException {
    String newer = "{\"format\": \"test/diary\", \"version\": 2}";
    Files.writeString(folder.resolve("diary.json"), newer);
    open().update(diary -> diary.with("one"));
    assertThat(folder.resolve("diary.json")).hasContent(newer);
    assertThat(warnings).singleElement().asString().contains("newer Toybench");
  }

  @Test
  void twoWindowsDoNotUndoEachOther() {
    SaveFile<Diary> first = open();
    open().update(diary -> diary.with("second"));
    first.update(diary -> diary.with("first"));
    assertThat(open().value().lines()).containsExactly("second", "first");
  }

  @Test
  void aFailedWriteIsShownAndTheNextOneMakesUpForIt() throws IOException {
    Path blocked = Files.writeString(folder.resolve("blocked"), "a file where a folder should be");
    SaveFile<Diary> file = open(blocked);
    file.update(diary -> diary.with("one"));
    assertThat(warnings).singleElement().asString().contains("cannot save", "not a folder");
    Files.delete(blocked);
    file.update(diary -> diary.with("two"));
    assertThat(open(blocked).value().lines()).containsExactly("one", "two");
  }

  private SaveFile<Diary> open() {
    return open(folder);
  }

  private SaveFile<Diary> open(Path in) {
    return new SaveFile<>(in.resolve("diary.json"), TYPE, new Diary(List.of()), warnings::add);
  }
}
