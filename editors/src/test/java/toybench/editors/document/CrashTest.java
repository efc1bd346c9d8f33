package toybench.editors.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.json.JsonSource;

/** Real processes are killed, or meet real refusals. The timeout only ends a test that hangs. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrashTest {
  private final List<Process> children = new ArrayList<>();

  @TempDir private Path folder;

  @AfterEach
  void endTheChildren() throws InterruptedException {
    for (Process child : children) {
      child.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"type", "type-untitled"})
  void workIsOfferedOnceItsEditorIsKilledAndNotBefore(String job) throws Exception {
    Path file = new Note("saved").writtenTo(folder.resolve("a.json"));
    Recovery recovery = new Recovery(folder.resolve("recovery"));
    Process child = start(List.of(), job, recovery.folder(), file);

    // The typing never pauses, so a copy that waited for a quiet moment would never come.
    int typed = 0;
    int copied = 0;
    for (int copies = 0; copies < 2; ) {
      tell(child, String.valueOf(++typed));
      assertThat(child.inputReader().readLine()).isEqualTo(String.valueOf(typed));
      int now = lastCopied(recovery);
      copies += now > copied ? 1 : 0;
      copied = now;
      Thread.sleep(10);
    }
    assertThat(recovery.abandoned(Assertions::fail)).isEmpty();
    child.destroyForcibly().waitFor();

    List<Recovery.Found> found = recovery.abandoned(Assertions::fail);
    assertThat(found).hasSize(1);
    Draft<Note> draft = Draft.recover(Note.CODEC, found.getFirst().copy());
    assertThat(Integer.parseInt(draft.state().text())).isBetween(copied, typed);
    assertThat(draft.unsaved().get()).isTrue();
    assertThat(draft.path()).isEqualTo(Optional.of(file).filter(_ -> job.equals("type")));
    assertThat(Note.in(file).text()).isEqualTo("saved");
  }

  @Test
  void aFileIsAlwaysOneWholeVersionWheneverItsSaverIsKilled() throws Exception {
    Path file = Typist.version(0).writtenTo(folder.resolve("a.json"));
    List<String> versions =
        IntStream.range(0, 10).mapToObj(each -> Typist.version(each).json()).toList();
    for (int round = 1; round <= 3; round++) {
      Process child = start(List.of(), "save-for-ever", file);
      for (int saves = 0; saves < 3 * round; saves++) {
        assertThat(child.inputReader().readLine()).isNotNull();
        assertThat(versions.indexOf(Files.readString(file))).isNotNegative();
      }
      // The kill comes while a temporary file is there, which is in mid-save.
      while (child.isAlive() && temporaries().isEmpty()) {
        Thread.onSpinWait();
      }
      child.destroyForcibly().waitFor();
      assertThat(versions.indexOf(Files.readString(file))).isNotNegative();

      for (Path left : temporaries()) {
        Files.setLastModifiedTime(left, FileTime.from(Instant.EPOCH));
      }
      Draft.open(Note.CODEC, file).save(file);
      assertThat(folder.toFile().list()).containsExactly("a.json");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void withNoRoomForTheFileTheWorkIsKeptAndALaterSaveWorks() throws Exception {
    Path file = new Note("old").writtenTo(folder.resolve("a.json"));
    List<String> cramped = List.of("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh");
    Process child = start(cramped, "save-twice", file);
    assertRefused(child, file, "File too large");
    assertSavesNow(child, file);
  }

  @ParameterizedTest
  @CsvSource({"'', permission denied", "a.json, the file is read-only"})
  @DisabledOnOs(OS.WINDOWS)
  void aReadOnlyFolderOrFileKeepsTheWorkAndALaterSaveWorks(String name, String cause)
      throws Exception {
    Path file = new Note("old").writtenTo(folder.resolve("a.json"));
    Path locked = folder.resolve(name);
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-x------"));
    Process child =
        start(Files.isWritable(locked) ? unprivileged() : List.of(), "save-twice", file);
    assertRefused(child, file, cause);
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
    assertSavesNow(child, file);
  }

  /** Permissions bind the superuser only once it gives up its right to pass them over. */
  private static List<String> unprivileged() throws IOException, InterruptedException {
    List<String> wrapper =
        List.of("/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override");
    assumeTrue(
        Files.isExecutable(Path.of(wrapper.getFirst()))
            && new ProcessBuilder(Stream.concat(wrapper.stream(), Stream.of("true")).toList())
                    .start()
                    .waitFor()
                == 0,
        "permissions do not bind this user, and setpriv cannot make them");
    return wrapper;
  }

  private void assertRefused(Process child, Path file, String cause) throws IOException {
    assertThat(child.inputReader().readLine()).isEqualTo("cannot save " + file + ": " + cause);
    assertThat(child.inputReader().readLine()).isEqualTo("kept");
    assertThat(file).hasContent(new Note("old").json());
    assertThat(folder.toFile().list()).containsExactly("a.json");
  }

  private static void assertSavesNow(Process child, Path file) throws Exception {
    tell(child, "new");
    assertThat(child.waitFor()).isZero();
    assertThat(Note.in(file).text()).isEqualTo("new");
  }

  private Process start(List<String> wrapper, Object... arguments) throws IOException {
    children.add(Typist.start(wrapper, arguments));
    return children.getLast();
  }

  private static void tell(Process child, String line) throws IOException {
    child.outputWriter().append(line).append('\n').flush();
  }

  private List<Path> temporaries() throws IOException {
    return endingIn(folder, ".tmp");
  }

  private static int lastCopied(Recovery recovery) throws IOException {
    for (Path slot : endingIn(recovery.folder(), ".json")) {
      JsonSource source = JsonSource.parse("copy", Files.readAllBytes(slot));
      if (source.root().has("document")) {
        return source.root().at("/document/text").asInt();
      }
    }
    return 0;
  }

  private static List<Path> endingIn(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
