package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.launcher.store.Home;

class PackCommandsTest {
  @TempDir private Path folder;

  @Test
  void aZipPlaysAndChecksAsItsFolderDoes() {
    story("ann").walk("walk", "forest");
    assertThat(run("ann", "pack", "export", zip()).out()).contains("Exported 1 file");

    assertThat(run("bob", "check", zip()).exit()).isZero();
    assertThat(run("bob", "list", "--pack", zip()).out()).contains("| walk");
    assertThat(run("bob", "sim", "lightkeeper", "--level=walk", "--json", "--pack", zip()).line())
        .isEqualTo(run("ann", "sim", "lightkeeper", "--level=walk", "--json").line());
    assertThat(folder.resolve("bob")).doesNotExist();
  }

  @Test
  void addingKeepsBothLevelsAndReplacesOnlyWhenTold() {
    story("ann").walk("walk", "forest");
    story("ann").order("walk");
    story("ann").walk("stroll", "forest");
    story("bob").walk("stroll", "cave");
    story("bob").order("stroll");
    run("ann", "pack", "export", zip());

    assertThat(run("bob", "pack", "add", zip()).out())
        .contains("stroll.json as stroll-2.json", "kept your lightkeeper/game.json", "2 added");
    Cli replaced = run("bob", "pack", "add", zip(), "--replace");
    assertThat(replaced.out()).contains("yours is now game.json.bak");
    assertThat(replaced.err()).contains("count as tuned");
    assertThat(run("bob", "check", folder.resolve("bob/pack")).exit()).isZero();
  }

  @Test
  void aBrokenFileIsNamedByEveryCommandAndTheRestIsAdded() throws IOException {
    story("ann").walk("walk", "forest");
    Files.writeString(folder.resolve("ann/pack/lightkeeper/levels/cut.json"), "{");

    assertThat(run("ann", "pack", "export", zip()).err()).contains("cut.json");
    run("bob", "check", zip()).refused("cut.json:1");
    run("bob", "sim", "lightkeeper", "--pack", zip()).refused("cut.json:1");
    run("bob", "pack", "add", zip()).refused("cut.json:1", "1 added");
  }

  @Test
  void whatIsNoPackIsRefusedInPlainWords() throws IOException {
    run("ann", "pack").refused("subcommand");
    run("ann", "pack", "export", zip()).refused("nothing to export");
    run("ann", "pack", "add", zip()).refused("no such file");
    Files.writeString(zip(), "<html>");
    run("ann", "check", zip()).refused("not a zip");
    run("ann", "list", "--pack", zip()).refused("not a zip");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lightkeeper", "odd-arms"})
  void aRenamedFolderIsNotTakenForAnotherGameThatAlsoHasEnemies(String game) throws IOException {
    run("ann", "export", game, folder);
    Path renamed = Files.move(folder.resolve(game), folder.resolve("my mod"));
    Files.delete(renamed.resolve("game.json"));

    assertThat(run("ann", "check", renamed).out()).contains("No problems");
    assertThat(run("ann", "list", "--pack", renamed).exit()).isZero();

    Files.writeString(renamed.resolve("game.json"), "{");
    assertThat(run("ann", "check", renamed).out()).hasLineCount(1);
  }

  private Cli run(String user, Object... arguments) {
    return Cli.run(folder.resolve(user), arguments);
  }

  private TinyStory story(String user) {
    return new TinyStory(new Home(folder.resolve(user)));
  }

  private Path zip() {
    return folder.resolve("our pack.zip");
  }
}
