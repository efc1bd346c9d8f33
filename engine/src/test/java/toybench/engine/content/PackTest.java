package toybench.engine.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.json.Problem;
import toybench.engine.testing.CounterGame;

class PackTest {
  private static final String GAME = "{\"format\": \"test/counter\", \"version\": 1, %s}";
  private static final String HAT =
      "{\"format\": \"test/hat\", \"version\": 1, \"size\": %s, \"picture\": \"%s\"}";

  private final Content builtIn = new CounterGame().content().builtIn();
  @TempDir private Path root;
  private Pack pack;

  @BeforeEach
  void findPack() {
    pack = Pack.in(root, builtIn);
  }

  @Test
  void anExportedPackIsTheBuiltInContent() {
    assertThat(pack.export()).contains(root.resolve("counter/hats/cap.json"));
    assertThat(pack.load().whole().overrides(builtIn)).isFalse();
    assertThat(Pack.in(root.resolve("counter"), builtIn).folder()).isEqualTo(pack.folder());
  }

  @Test
  void exportNeverOverwritesAnEditedFile() throws IOException {
    write("game.json", "my work");
    assertThatThrownBy(pack::export).hasMessageContaining("nothing was exported");
    assertThat(pack.folder().toFile().list()).containsExactly("game.json");
    assertThat(pack.path("game.json")).hasContent("my work");
  }

  @Test
  void keysThatAFileLeavesOutKeepTheirBuiltInValues() throws IOException {
    write("game.json", GAME.formatted("\"round\": {\"seconds\": 10}"));
    assertThat(pack.load().whole().numbersChangedFrom(builtIn))
        .isEqualTo(Map.of("round.seconds", 10.0));
  }

  @Test
  void aBrokenFileDisablesOnlyItself() throws IOException {
    write("hats/good.json", HAT.formatted(1, "cap.txt"));
    write("hats/cut.json", "{");
    write("hats/huge.json", HAT.formatted(20, "cap.txt"));
    write("hats/blind.json", HAT.formatted(1, "cup.txt"));
    write("gmae.json", GAME.formatted("\"motto\": \"\""));
    PackContent loaded = pack.load();
    assertThat(loaded.content().all(CounterGame.HATS)).containsOnlyKeys("cap", "good");
    assertThatThrownBy(loaded::whole)
        .hasMessageContainingAll(
            "cut.json:1", "did you mean \"cap.txt\"", "did you mean \"game.json\"", "too big");
  }

  @Test
  void aFileThatWouldFillTheHeapIsLeftOutAndTheSmallOnesAfterItLoad() throws IOException {
    for (String id : List.of("a", "b")) {
      write("hats/" + id + ".json", HAT.formatted(1, id + ".txt"));
      write(id + ".txt", "x".repeat(6000));
    }
    write("hats/c.json", HAT.formatted(1, "cap.txt"));

    PackContent loaded =
        new PackReader(new FolderFiles(pack.folder(), "counter"), builtIn, 10_000).read();

    assertThat(loaded.content().all(CounterGame.HATS)).containsOnlyKeys("a", "c", "cap");
    assertThatThrownBy(loaded::whole).hasMessageContainingAll("b.txt", "too little memory");
  }

  @Test
  void filesThatNeedEachOtherLoadTogether() throws IOException {
    write("hats/huge.json", HAT.formatted(20, "cap.txt"));
    write("game.json", GAME.formatted("\"round\": {\"seconds\": 30}"));
    assertThat(pack.load().whole().tunables()).containsKey("hats.huge.size");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../secret.txt",
        "a/../../secret.txt",
        "/etc/hostname",
        "C:/x",
        "..\\\\x",
        "link.txt"
      })
  void aPathNeverLeavesThePack(String path) throws IOException {
    write("hats/spy.json", HAT.formatted(1, path));
    Files.createSymbolicLink(
        pack.path("link.txt"), Files.writeString(root.resolve("secret.txt"), "x"));
    PackContent loaded = pack.load();
    assertThat(loaded.content().assets()).containsOnlyKeys("cap.txt");
    assertThat(loaded.problems()).singleElement().extracting(Problem::path).isEqualTo("picture");
  }

  @Test
  void tuningChecksKeyRangeAndTheGamesOwnRules() {
    assertThatThrownBy(() -> builtIn.tuned(Map.of("round.secs", 3.0)))
        .hasMessageContaining("did you mean \"round.seconds\"");
    assertThatThrownBy(() -> builtIn.tuned(Map.of("round.step", 1.5)))
        .hasMessageContaining("a whole number from 1 to 9");
    assertThatThrownBy(() -> builtIn.tuned(Map.of("hats.cap.size", 9.0)))
        .hasMessageContaining("too big");
  }

  @Test
  void keepingSavesOnlyTheEditsAndKeepsNotesAndACopyOfComments() throws IOException {
    String mine = "// mine\n" + GAME.formatted("\"notes\": {\"a\": 1}, \"motto\": \"go\"");
    write("game.json", mine);
    LiveContent live = new LiveContent(pack, pack.load().whole(), Map.of("round.step", 5.0));
    live.edit(Map.of("round.seconds", 10.0));
    assertThat(live.commentedFiles()).containsExactly("game.json");
    live.keep();
    assertThat(live.edits()).isEmpty();
    assertThat(pack.load().whole().numbersChangedFrom(builtIn)).containsOnlyKeys("round.seconds");
    assertThat(pack.path("game.json")).content().contains("\"a\": 1", "\"go\"");
    assertThat(pack.path("game.json.bak")).hasContent(mine);
    assertThat(live.reload(pack.load())).isFalse();
  }

  @Test
  void keepingNeverSavesOverABrokenFile() throws IOException {
    LiveContent live = new LiveContent(pack, builtIn, Map.of());
    live.edit(Map.of("round.seconds", 10.0));
    write("game.json", "{ half done");
    assertThatThrownBy(live::keep).hasMessageContaining("Fix this first");
    assertThat(pack.path("game.json")).hasContent("{ half done");
    assertThat(live.edits()).hasSize(1);
  }

  @Test
  void aReloadKeepsEditsButAValueChangedOnDiskWins() throws IOException {
    LiveContent live = new LiveContent(pack, builtIn, Map.of());
    live.edit(Map.of("round.seconds", 10.0, "round.step", 4.0));
    write("game.json", GAME.formatted("\"round\": {\"seconds\": 20}"));
    live.reload(pack.load());
    assertThat(live.current().get(CounterGame.RULES).round())
        .isEqualTo(new CounterGame.Limits(20, 4));
  }

  @Test
  void aFileBrokenWhileTheGameRunsKeepsItsLastGoodValues() throws IOException {
    write("game.json", GAME.formatted("\"round\": {\"seconds\": 20}"));
    LiveContent live = new LiveContent(pack, pack.load().whole(), Map.of());
    write("game.json", "{");
    live.reload(pack.load());
    assertThat(live.current().get(CounterGame.RULES).round().seconds()).isEqualTo(20);
  }

  @Test
  void theWatcherReloadsOnceAChangeHasSettledEvenInAFolderThatWasNotThere() throws IOException {
    List<PackContent> reloads = new ArrayList<>();
    try (PackWatcher watcher = new PackWatcher(pack, reloads::add)) {
      watcher.poll();
      write("hats/new.json", HAT.formatted(1, "cap.txt"));
      watcher.poll();
      assertThat(reloads).isEmpty();
      watcher.poll();
      watcher.poll();
    }
    assertThat(reloads).hasSize(1);
    assertThat(reloads.getFirst().whole().all(CounterGame.HATS)).containsKey("new");
  }

  @Test
  void aFileFromOutsideThePackIsWatchedAndKeepsItsLastGoodValues() throws IOException {
    Path outside = Files.writeString(root.resolve("top hat.json"), HAT.formatted(1, "cap.txt"));
    Pack both = pack.with("hats/top.json", outside);
    LiveContent live = new LiveContent(both, both.load().whole(), Map.of());

    try (PackWatcher watcher = new PackWatcher(both, live::reload)) {
      for (String text : List.of(HAT.formatted(1.5, "cap.txt"), "{")) {
        Files.writeString(outside, text);
        watcher.poll();
        watcher.poll();
        assertThat(live.current().all(CounterGame.HATS).get("top").size()).isEqualTo(1.5);
      }
    }
    assertThat(both.load().problems())
        .extracting(Problem::file)
        .containsExactly(outside.toString());
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(pack.path(name).getParent());
    Files.writeString(pack.path(name), text);
  }
}
