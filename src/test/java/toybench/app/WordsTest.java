package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.editors.tuner.HelpKey;
import toybench.engine.content.Tunable;
import toybench.engine.json.JsonSource;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;

/**
 * Every text is in every language, and every character of it is in a bundled font. Bundles and
 * content files are found among the modules' resources, so a new one is checked unasked.
 */
class WordsTest {
  /** These are declared in English in the code, beside each number. */
  private static final Pattern TRANSLATION_ONLY = Pattern.compile("(help|unit)\\..*");

  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));

  /** As far down as {@code games/NAME/src/main/resources}. */
  private static final int RESOURCES_DEPTH = 5;

  @ParameterizedTest
  @EnumSource
  void everyBundleHasEveryTextWithTheSameBlanks(Language language) throws IOException {
    for (Path bundle : bundles()) {
      Properties english = load(bundle, Language.ENGLISH);
      Properties texts = load(bundle, language);
      assertThat(
              texts.stringPropertyNames().stream()
                  .filter(TRANSLATION_ONLY.asMatchPredicate().negate()))
          .as("%s", bundle)
          .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
      for (String key : english.stringPropertyNames()) {
        String text = texts.getProperty(key);
        assertThat(blanks(text)).as(key).isEqualTo(blanks(english.getProperty(key)));
        assertThat(text).as("MessageFormat would swallow it").doesNotContain("'");
      }
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ENGLISH")
  void everyTunableHasTranslatedHelpAndAUnit(Language language) {
    Words tuner =
        new Words(new SimpleObjectProperty<>(language)).with("toybench.editors.tuner.words");
    for (GameFront<?> front : Shell.installedGames()) {
      Words words = tuner.with(front.words());
      for (Tunable tunable : front.game().content().builtIn().tunables().values()) {
        assertThat(words.find(HelpKey.of(tunable))).as(HelpKey.of(tunable)).isPresent();
        String unit = tunable.range().unit();
        if (!unit.isEmpty()) {
          assertThat(tuner.find("unit." + unit)).as("unit.%s", unit).isPresent();
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyTextOfTheContentIsTranslated(Language language) throws IOException {
    assertThat(contentTexts())
        .isNotEmpty()
        .allMatch(text -> !text.path(language.toString()).asText().isBlank());
  }

  @ParameterizedTest
  @EnumSource
  void theBundledFontsHaveEveryGlyph(Language language) throws IOException, FontFormatException {
    List<String> texts = new ArrayList<>(List.of(language.ownName()));
    for (Path bundle : bundles()) {
      load(bundle, language).values().forEach(text -> texts.add(text.toString()));
    }
    contentTexts().forEach(text -> texts.add(text.path(language.toString()).asText()));
    List<String> files =
        Theme.FONTS.stream().filter(name -> name.startsWith(family(language))).toList();
    assertThat(files).hasSize(2);
    for (String file : files) {
      try (InputStream bytes = Theme.class.getResourceAsStream("fonts/" + file)) {
        Font font = Font.createFont(Font.TRUETYPE_FONT, bytes);
        assertThat(texts.stream().filter(text -> font.canDisplayUpTo(text) >= 0))
            .as("texts that %s cannot draw; see assets/fonts/subset.sh", file)
            .isEmpty();
      }
    }
  }

  private static String family(Language language) {
    return switch (language) {
      case ENGLISH -> "Inter";
      case JAPANESE -> "NotoSansCJKjp";
      case CHINESE -> "NotoSansCJKsc";
    };
  }

  private static int blanks(String pattern) {
    return new MessageFormat(pattern).getFormatsByArgumentIndex().length;
  }

  /** Each bundle's English file. */
  private static List<Path> bundles() throws IOException {
    return resources("words.properties");
  }

  private static Properties load(Path bundle, Language language) throws IOException {
    String suffix = language == Language.ENGLISH ? "" : "_" + language;
    Properties texts = new Properties();
    try (Reader file =
        Files.newBufferedReader(bundle.resolveSibling("words" + suffix + ".properties"))) {
      texts.load(file);
    }
    return texts;
  }

  /** Every object, in every game's content, that holds a text by language code. */
  private static List<JsonNode> contentTexts() throws IOException {
    List<JsonNode> texts = new ArrayList<>();
    for (Path file : resources("content/**.json")) {
      JsonNode root = JsonSource.parse(file.toString(), Files.readAllBytes(file)).root();
      texts.addAll(root.findParents(Language.ENGLISH.toString()));
    }
    return texts;
  }

  private static List<Path> resources(String glob) throws IOException {
    PathMatcher matcher = ROOT.getFileSystem().getPathMatcher("glob:**/" + glob);
    List<Path> found = new ArrayList<>();
    try (Stream<Path> folders =
        Files.find(ROOT, RESOURCES_DEPTH, (path, _) -> path.endsWith("src/main/resources"))) {
      for (Path folder : folders.toList()) {
        try (Stream<Path> files = Files.walk(folder)) {
          files.filter(matcher::matches).forEach(found::add);
        }
      }
    }
    assertThat(found).as(glob).isNotEmpty();
    return found;
  }
}
