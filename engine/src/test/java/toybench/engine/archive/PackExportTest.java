package toybench.engine.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static toybench.engine.archive.Zips.GAMES;
import static toybench.engine.archive.Zips.hat;
import static toybench.engine.archive.Zips.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackExportTest {
  @TempDir private Path folder;

  @Test
  void itLeavesOutClutterAndLinksThatLeadOutAndNamesWhatIsBroken() throws IOException {
    for (String name : List.of("a.json", "a.json.bak", ".a.json.swp", "a.json~", "aux.json")) {
      write(inPack("hats/" + name), hat(1));
    }
    write(inPack("hats/cut.json"), "{");
    Files.createSymbolicLink(inPack("link.txt"), Files.writeString(folder.resolve("private"), "x"));
    PackExport export = export();
    export.save(folder.resolve("out.zip"));

    assertThat(ZipFiles.read(folder.resolve("out.zip")))
        .extracting(file -> file.name)
        .containsExactly("counter/hats/a.json", "counter/hats/aux.json", "counter/hats/cut.json");
    assertThat(export.fileCount()).isEqualTo(3);
    assertThat(export.problems())
        .hasSize(3)
        .asString()
        .contains("cut.json", "leads out", "Windows");
  }

  @Test
  void theSameFilesGiveTheSameZipEvenIfTheLastOneLiesAmongThem() throws IOException {
    write(inPack("hats/a.json"), hat(1));
    export().save(inPack("first.zip"));
    Files.setLastModifiedTime(inPack("hats/a.json"), FileTime.fromMillis(0));
    export().save(folder.resolve("second.zip"));

    assertThat(folder.resolve("second.zip")).hasSameBinaryContentAs(inPack("first.zip"));
  }

  @Test
  void anEmptyPackIsRefused() throws IOException {
    write(inPack("game.json.bak"), "old");

    assertThatThrownBy(this::export).hasMessageContaining("nothing to export");
  }

  @Test
  void itNeverSavesOverAnotherKindOfFile() throws IOException {
    write(inPack("hats/a.json"), hat(1));

    assertThatThrownBy(() -> export().save(inPack("hats/a.json")))
        .hasMessageContaining("not a zip");
    assertThat(inPack("hats/a.json")).hasContent(hat(1));
  }

  private Path inPack(String name) {
    return folder.resolve("pack/counter").resolve(name);
  }

  private PackExport export() {
    Path root = folder.resolve("pack");
    return new PackExport(root, GAMES.layout().packs(root), GAMES);
  }
}
