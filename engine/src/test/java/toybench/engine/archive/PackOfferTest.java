package toybench.engine.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static toybench.engine.archive.Zips.GAMES;
import static toybench.engine.archive.Zips.filesIn;
import static toybench.engine.archive.Zips.game;
import static toybench.engine.archive.Zips.hat;
import static toybench.engine.archive.Zips.write;
import static toybench.engine.archive.Zips.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.archive.PackOffer.Receipt;
import toybench.engine.content.Pack;
import toybench.engine.testing.CounterGame;

class PackOfferTest {
  @TempDir private Path folder;
  private Path own;

  @BeforeEach
  void findOwnFolder() {
    own = folder.resolve("pack/counter");
  }

  @Test
  void itCountsWhatIsNewAndSaysWhatChangesBuiltInContent() throws IOException {
    PackOffer offer =
        offer(
            "hats/a.json",
            hat(1, "a.txt"),
            "a.txt",
            "art",
            "hats/cap.json",
            hat(1),
            "game.json",
            game("\"round\": {\"step\": 3}, \"motto\": \"on\""),
            "README",
            "hello");

    GameOffer game = offer.games().getFirst();
    assertThat(game.items()).containsExactly(entry("hats", 1));
    assertThat(game.changedSettings()).isEqualTo(2);
    assertThat(game.otherFiles()).isEqualTo(1);
    assertThat(offer.unused()).containsExactly("counter/README");
    assertThat(offer.arrivals())
        .filteredOn(Arrival::changesBuiltIn)
        .extracting(Arrival::name)
        .containsExactly("game.json");
    assertThat(own).doesNotExist();

    accept(offer);
    assertThat(filesIn(own)).containsOnlyKeys("hats/a.json", "a.txt", "game.json");
  }

  @Test
  void aFileThatDiffersOnlyInItsLayoutIsSkipped() throws IOException {
    write(own.resolve("hats/a.json"), "// mine\r\n" + hat(1).replace(", ", ",\r\n"));

    assertThat(accept(offer("hats/a.json", hat(1))).added()).isEmpty();
  }

  @Test
  void keepingBothFindsAFreeNameOnceHoweverOftenTheZipIsAdded() throws IOException {
    write(own.resolve("hats/A.json"), hat(1));
    write(own.resolve("hats/a-2.json"), hat(1));
    for (int time = 0; time < 2; time++) {
      accept(offer("hats/a.json", hat(2), "hats/a-3.json", hat(0.5)));
    }

    assertThat(filesIn(own))
        .containsOnly(
            entry("hats/A.json", hat(1)),
            entry("hats/a-2.json", hat(1)),
            entry("hats/a-3.json", hat(0.5)),
            entry("hats/a-4.json", hat(2)));
  }

  @Test
  void anItemThatAnotherFileNamesCannotBeRenamedAndByDefaultYoursStays() throws IOException {
    write(own.resolve("hats/a.json"), hat(1));
    write(own.resolve("game.json"), "{ half done");
    Map<String, String> before = filesIn(own);
    PackOffer offer = offer("hats/a.json", hat(2), "game.json", game("\"motto\": \"a\""));

    assertThat(offer.arrivals())
        .extracting(Arrival::choices)
        .containsOnly(List.of(Choice.KEEP_MINE, Choice.REPLACE));
    accept(offer);
    assertThat(filesIn(own)).isEqualTo(before);
  }

  @Test
  void replacingKeepsEveryEarlierFileAsABackupThatIsNotLoaded() throws IOException {
    write(own.resolve("hats/a.json"), hat(0.5));
    offer("hats/a.json", hat(1)).accept(_ -> Choice.REPLACE);
    offer("hats/a.json", hat(2)).accept(_ -> Choice.REPLACE);

    assertThat(filesIn(own))
        .containsOnly(
            entry("hats/a.json", hat(2)),
            entry("hats/a.json.bak", hat(0.5)),
            entry("hats/a.json.2.bak", hat(1)));
    assertThat(
            Pack.in(own, new CounterGame().content().builtIn())
                .load()
                .whole()
                .all(CounterGame.HATS))
        .containsOnlyKeys("a", "cap");
  }

  @Test
  void brokenFilesAreListedAndLeftOut() throws IOException {
    PackOffer offer =
        offer(
            "hats/good.json",
            hat(1),
            "hats/cut.json",
            "{",
            "hats/blind.json",
            hat(1, "no.txt"),
            "hats/new.json",
            hat(1).replace("\"version\": 1", "\"version\": 2"));
    accept(offer);

    assertThat(offer.problems().toString()).contains("cut.json", "blind.json", "newer Toybench");
    assertThat(filesIn(own)).containsOnlyKeys("hats/good.json");
  }

  @Test
  void filesThatDoNotGoWithYoursAreReported() throws IOException {
    write(own.resolve("game.json"), game("\"round\": {\"seconds\": 1}"));

    assertThat(accept(offer("hats/a.json", hat(2))).problems())
        .singleElement()
        .asString()
        .contains("too big");
  }

  @Test
  void aFailedWriteTakesBackThoseBeforeIt() throws IOException {
    write(own.resolve("game.json"), game("\"motto\": \"mine\""));
    write(own.resolve("hats"), "a file where a folder must go");
    Map<String, String> before = filesIn(own);
    PackOffer offer =
        offer(
            "art/a.txt",
            "art",
            "game.json",
            game("\"motto\": \"on\""),
            "hats/a.json",
            hat(1, "art/a.txt"));

    assertThatThrownBy(() -> offer.accept(_ -> Choice.REPLACE))
        .hasMessageContainingAll("cannot save", "Nothing was added");
    assertThat(filesIn(own)).isEqualTo(before);
    assertThat(own.resolve("art")).doesNotExist();
  }

  @Test
  void aFileSavedWhileTheQuestionWasOpenIsNotWrittenOver() throws IOException {
    PackOffer offer = offer("hats/a.json", hat(1));
    write(own.resolve("hats/a.json"), hat(2));

    assertThatThrownBy(() -> accept(offer)).hasMessageContaining("now has that name");
    assertThat(own.resolve("hats/a.json")).hasContent(hat(2));
  }

  private PackOffer offer(String... namesAndTexts) throws IOException {
    return new PackOffer(
        Files.write(folder.resolve("in.zip"), zip(namesAndTexts)), own.getParent(), GAMES);
  }

  private static Receipt accept(PackOffer offer) {
    return offer.accept(arrival -> arrival.choices().getFirst());
  }
}
