package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page shows no code of its own, so it stays true as long as its links do. */
class AddingAGamePageTest {
  private static final Path ROOT =
      Path.of(System.getProperty("toybench.root")).toAbsolutePath().normalize();
  private static final Path PAGE = ROOT.resolve("docs/adding-a-game.md");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#]+)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java/toybench/games/starcatch",
        "resources/toybench/games/starcatch",
        "resources/star-catch"
      })
  void itsLinksLeadToEveryFileOfTheExample(String folder) throws IOException {
    List<Path> linked =
        LINK.matcher(Files.readString(PAGE))
            .results()
            .map(link -> PAGE.resolveSibling(link.group(1)).normalize())
            .toList();
    assertThat(linked).allMatch(Files::exists);
    try (Stream<Path> files = Files.walk(ROOT.resolve("src/test").resolve(folder))) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .filter(file -> !file.endsWith("package-info.java")))
          .isNotEmpty()
          .allMatch(file -> linked.stream().anyMatch(file::startsWith));
    }
  }
}
