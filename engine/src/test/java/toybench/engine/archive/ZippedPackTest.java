package toybench.engine.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.entry;
import static toybench.engine.archive.Zips.GAMES;
import static toybench.engine.archive.Zips.filesIn;
import static toybench.engine.archive.Zips.game;
import static toybench.engine.archive.Zips.hat;
import static toybench.engine.archive.Zips.zip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipRefusal.Reason;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.testing.CounterGame;

class ZippedPackTest {
  private static final int FLAGS = 8;
  private static final int METHOD = 10;
  private static final int CHECKSUM = 16;
  private static final int SIZE = 24;

  private final Content builtIn = new CounterGame().content().builtIn();

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "counter/",
        "My pack/counter/",
        "counter/counter/",
        "./Counter/",
        "my mod/",
        "",
        "a\\counter\\"
      })
  void aGamesFolderIsFoundHoweverItIsWrapped(String top) throws IOException {
    ZippedPack pack =
        read(
            zip(
                top + "hats/top.json", hat(1, "art/top.txt"),
                top + "art/top.txt", "tall",
                top + "game.json", game("\"motto\": \"on\""),
                top + "hats/", "",
                top + ".DS_Store", "x",
                "__MACOSX/" + top + "hats/._top.json", "x"));

    assertThat(pack.problems()).isEmpty();
    assertThat(pack.files("counter")).containsOnlyKeys("hats/top.json", "art/top.txt", "game.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"top.json", "best hats/top.JSON", "counter/top.json"})
  void aBareDocumentGoesWhereItsFormatSays(String name) throws IOException {
    assertThat(read(zip(name, hat(1))).files("counter")).containsOnlyKeys("hats/top.json");
  }

  @Test
  void namesAreReadAsWindowsAndMacOsWriteThem() throws IOException {
    // Written as Latin-1, the bytes of UTF-8 go in without the flag that marks them.
    String unmarked =
        new String("he\u0301.json".getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    for (byte[] zip :
        List.of(
            zip("hé.json", hat(1)),
            zip(Charset.forName("IBM437"), "hé.json", hat(1)),
            zip(StandardCharsets.ISO_8859_1, unmarked, hat(1)))) {
      assertThat(read(zip).files("counter")).containsOnlyKeys("hats/hé.json");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "../out.json, leads out",
    "counter/hats/../../../out.json, leads out",
    "counter\\..\\..\\out.json, leads out",
    "/counter/hats/a.json, absolute",
    "C:\\counter\\hats\\a.json, absolute",
    "counter/hats/nul.json, Windows",
    "counter/hats/why?.json, Windows",
    "counter/hats./a.json, Windows",
    "counter/1/2/3/4/5/6/7/8/a.txt, folders deep"
  })
  void aFileWhoseNameNoPackMayHaveIsLeftOutWithTheCause(String name, String cause)
      throws IOException {
    ZippedPack pack = read(zip(name, hat(1), "counter/hats/good.json", hat(1)));

    assertThat(pack.files("counter")).containsOnlyKeys("hats/good.json");
    assertThat(pack.problems()).singleElement().asString().contains(name, cause);
  }

  @Test
  void namesThatDifferOnlyByCaseAreBothLeftOut() throws IOException {
    ZippedPack pack = read(zip("counter/hats/a.json", hat(1), "counter/hats/A.json", hat(2)));

    assertThat(pack.games()).isEmpty();
    assertThat(pack.problems()).hasSize(2).allMatch(each -> each.message().contains("by case"));
  }

  @Test
  void aZipThatCannotBeUsedIsRefusedWithTheCause() throws IOException {
    byte[] good = zip("a.json", hat(1));
    String[] many =
        IntStream.rangeClosed(0, ZipFiles.MAX_ENTRIES)
            .boxed()
            .flatMap(number -> Stream.of(number + ".txt", ""))
            .toArray(String[]::new);

    assertThat(refusal(new byte[0])).isEqualTo(Reason.NOT_A_ZIP);
    assertThat(refusal(hat(1).getBytes(StandardCharsets.UTF_8))).isEqualTo(Reason.NOT_A_ZIP);
    assertThat(refusal(Arrays.copyOf(good, good.length - 30))).isEqualTo(Reason.DAMAGED);
    assertThat(refusal(withField(good, CHECKSUM, 7))).isEqualTo(Reason.DAMAGED);
    assertThat(refusal(withField(good, SIZE, 7))).isEqualTo(Reason.DAMAGED);
    assertThat(refusal(withField(good, SIZE, ZipFiles.MAX_BYTES + 1))).isEqualTo(Reason.TOO_LARGE);
    assertThat(refusal(withField(good, FLAGS, 1))).isEqualTo(Reason.ENCRYPTED);
    assertThat(refusal(withField(good, METHOD, 14))).isEqualTo(Reason.UNKNOWN_COMPRESSION);
    assertThat(refusal(zip(many))).isEqualTo(Reason.TOO_MANY_FILES);
    assertThat(refusal(zip("holiday.jpg", "", "package.json", "{}"))).isEqualTo(Reason.NO_CONTENT);
  }

  @Test
  void keepingInAZipSaysWhyItCannotAndLosesNothing() throws IOException {
    byte[] bytes = zip("game.json", game("\"motto\": \"on\""), "music/theme.wav", "la");
    Pack pack = read(bytes).pack(builtIn);
    LiveContent live = new LiveContent(pack, pack.load().whole(), Map.of());
    live.edit(Map.of("round.seconds", 10.0));

    assertThatThrownBy(live::keep).hasMessageContaining("is a zip, which is only read");
    assertThat(live.edits()).hasSize(1);
    assertThat(folder.resolve("pack.zip")).hasBinaryContent(bytes);
    assertThat(pack.file("music/theme.wav").orElseThrow()).hasContent("la");
  }

  @Test
  void aMutatedZipIsRefusedOrAddsOnlySoundFilesInsideThePack() throws IOException {
    byte[] good =
        zip(
            "p/counter/hats/top.json", hat(1, "top.txt"),
            "p/counter/top.txt", "tall",
            "p/game.json", game("\"motto\": \"on\""));
    Random random = new Random(6);
    int added = 0;
    for (int round = 0; round < 600; round++) {
      byte[] bytes =
          Arrays.copyOf(good, round % 10 == 0 ? 1 + random.nextInt(good.length) : good.length);
      for (int change = random.nextInt(3); change >= 0; change--) {
        bytes[random.nextInt(bytes.length)] =
            (byte) (random.nextBoolean() ? random.nextInt() : "./\\:\0".charAt(random.nextInt(5)));
      }
      Path home = folder.resolve("home" + round);
      try {
        new PackOffer(save(bytes), home.resolve("pack"), GAMES)
            .accept(each -> each.choices().getFirst());
        assertThat(Pack.in(home.resolve("pack"), builtIn).load().problems()).isEmpty();
        assertThat(filesIn(home).keySet()).allMatch(name -> name.startsWith("pack/counter/"));
        added++;
      } catch (BadInputException refused) {
        assertThat(refused).as("round %d", round).isInstanceOf(ZipRefusal.class);
        assertThat(home).doesNotExist();
      }
    }
    assertThat(added).isBetween(50, 550);
  }

  /** Changes four bytes of the first entry in the zip's directory. */
  private static byte[] withField(byte[] zip, int offset, int value) {
    int entry = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(entry + offset, value)
        .array();
  }

  private Reason refusal(byte[] bytes) {
    return catchThrowableOfType(ZipRefusal.class, () -> read(bytes)).reason();
  }

  private ZippedPack read(byte[] bytes) throws IOException {
    return ZippedPack.read(save(bytes), GAMES);
  }

  private Path save(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("pack.zip"), bytes);
  }
}
