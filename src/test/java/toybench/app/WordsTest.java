package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Tunable;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.theme.Theme;

/** Every text is in every language, and every character of it is in a bundled font. */
class WordsTest {
  /** These are declared in English in the code, beside each number. */
  private static final Pattern TRANSLATION_ONLY = Pattern.compile("(help|unit)\\..*");

  private static final String TUNER = "toybench.editors.tuner.words";

  static Stream<String> bundles() {
    return Stream.concat(
        Stream.of("toybench.ui.text.words", "toybench.launcher.words", TUNER),
        Shell.installedGames().stream().map(GameFront::words));
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void chineseHasEveryTextWithTheSameBlanks(String bundle) throws IOException {
    Properties english = load(bundle, "");
    Properties chinese = load(bundle, "_zh");
    assertThat(
            chinese.stringPropertyNames().stream()
                .filter(TRANSLATION_ONLY.asMatchPredicate().negate()))
        .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
    for (String key : english.stringPropertyNames()) {
      assertThat(blanks(chinese.getProperty(key)))
          .as(key)
          .isEqualTo(blanks(english.getProperty(key)));
      assertThat(english.getProperty(key)).as("MessageFormat would swallow it").doesNotContain("'");
    }
  }

  @Test
  void everyTunableHasChineseHelpAndAUnit() throws IOException {
    for (GameFront<?> front : Shell.installedGames()) {
      Properties help = load(front.words(), "_zh");
      for (Tunable tunable : front.game().content().builtIn().tunables().values()) {
        assertThat(help).containsKey("help." + tunable.path());
        if (!tunable.range().unit().isEmpty()) {
          assertThat(load(TUNER, "_zh")).containsKey("unit." + tunable.range().unit());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void theBundledFontsHaveEveryGlyph(String bundle) throws IOException, FontFormatException {
    assertDrawable(load(bundle, "").values(), "Inter");
    assertDrawable(load(bundle, "_zh").values(), "NotoSansCJKsc");
  }

  @Test
  void theyAlsoHaveTheMonstersAndTheLanguagesOwnNames() throws IOException, FontFormatException {
    for (MonsterSpec monster :
        new MonsterBlock().content().builtIn().all(MonsterSpec.KIND).values()) {
      assertDrawable(List.of(monster.name().get("en"), monster.blurb().get("en")), "Inter");
      assertDrawable(List.of(monster.name().get("zh"), monster.blurb().get("zh")), "NotoSansCJKsc");
    }
    assertDrawable(List.of(Language.CHINESE.ownName()), "NotoSansCJKsc");
  }

  private static void assertDrawable(Collection<?> texts, String family)
      throws IOException, FontFormatException {
    List<String> files = Theme.FONTS.stream().filter(name -> name.startsWith(family)).toList();
    assertThat(files).hasSize(2);
    for (String file : files) {
      try (InputStream bytes = Theme.class.getResourceAsStream("fonts/" + file)) {
        Font font = Font.createFont(Font.TRUETYPE_FONT, bytes);
        assertThat(texts).as(file).allMatch(text -> font.canDisplayUpTo(text.toString()) < 0);
      }
    }
  }

  private static int blanks(String pattern) {
    return new MessageFormat(pattern).getFormatsByArgumentIndex().length;
  }

  private static Properties load(String bundle, String suffix) throws IOException {
    Properties texts = new Properties();
    try (InputStream bytes =
        ClassLoader.getSystemResourceAsStream(bundle.replace('.', '/') + suffix + ".properties")) {
      texts.load(new InputStreamReader(bytes, StandardCharsets.UTF_8));
    }
    return texts;
  }
}
