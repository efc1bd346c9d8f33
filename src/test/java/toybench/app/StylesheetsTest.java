package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell's, the editors' and the lab's stylesheets stay on the window while a game is open. */
class StylesheetsTest {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));
  private static final Pattern LONE_CLASS =
      Pattern.compile("(?m)(?:^|,)\\s*\\.([\\w-]+)\\s*(?=[,{])");
  private static final Pattern ANY_CLASS = Pattern.compile("\\.([a-z][\\w-]*)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "launcher/src/main/resources/toybench/launcher/window/shell.css",
        "editors/src/main/resources/toybench/editors/frame/editor.css",
        "editors/src/main/resources/toybench/editors/lab/lab.css"
      })
  void noneRestylesAClassThatAGameUses(String sheet) throws IOException {
    Set<String> everywhere = classes(ROOT.resolve(sheet), LONE_CLASS);
    // The shell lays these over a game, which may dress them to match.
    everywhere.removeAll(Set.of("play-overlay", "run-badge"));
    assertThat(everywhere).isNotEmpty();
    List<Path> games;
    try (Stream<Path> files = Files.walk(ROOT.resolve("games"))) {
      games =
          files
              .filter(file ->
                  file.toString().endsWith(".css")
                      && !ROOT.relativize(file).toString().contains("target"))
              .toList();
    }
    assertThat(games).isNotEmpty();
    for (Path game : games) {
      assertThat(classes(game, ANY_CLASS).stream().filter(everywhere::contains))
          .as("shared with " + game.getFileName())
          .isEmpty();
    }
  }

  private static Set<String> classes(Path sheet, Pattern pattern) throws IOException {
    return pattern
        .matcher(Files.readString(sheet))
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
