package toybench.games.lightkeeper.rules.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.bareAt;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.games.lightkeeper.Playtest;

class ContentCheckTest {
  private static final String SOUND = "......\n......\nS.C..G\n######";
  private static final String OUT = bareAt(6, 0);
  private static final String IN = bareAt(1, 0);
  private static final String OUTSIDE = "6, 0 is outside the level, which is 6 by 4";

  static Stream<Arguments> badRows() {
    return Stream.of(
        Arguments.of("S.G\n##", "tiles[1]", "found 2 columns; the first row has 3"),
        Arguments.of("S.G\n#Z#", "tiles[1]", "found \"Z\" in column 1; allowed: . # B"),
        Arguments.of("S G\n###", "tiles[0]", "found \" \" in column 1"),
        Arguments.of("...\n..G", "tiles", "found 0 of \"S\"; a level has exactly one"),
        Arguments.of("...\nSGG", "tiles", "found 2 of \"G\"; a level has exactly one"),
        Arguments.of("#..\nS.G", "tiles[1]", "no headroom over \"S\" in column 0"),
        Arguments.of("S.G\n###", "tiles[0]", "no headroom over \"S\" in column 0"),
        Arguments.of(".X.\nSCG", "tiles[1]", "no headroom over \"C\" in column 1"),
        Arguments.of("SG" + ".".repeat(3999), "tiles", "allowed: 1 to 4000 rows and columns"));
  }

  static Stream<Arguments> badEntities() {
    String door = "'at': %s, 'height': %d, 'price': 1";
    String enemy = "'kind': '%s', 'at': %s, 'to': %s";
    String platform =
        "'kind': 'ledge', 'width': 1, 'height': 1, 'speed': 1, 'pause': 0, 'path': [%s]";
    String area = "'at': %s, 'width': 1, 'height': 1, 'off': 1, 'on': 1".formatted(OUT);
    String light = "'at': %s, 'radius': 2, 'colour': '%s'";
    return Stream.of(
        Arguments.of("doors", door.formatted(OUT, 1), OUTSIDE),
        Arguments.of("doors", door.formatted(bareAt(0, 0), 3), "no room at \"S\" in 0, 2"),
        Arguments.of("doors", door.formatted(bareAt(2, 0), 2), "no room at \"C\" in 2, 2"),
        Arguments.of("enemies", enemy.formatted("beetel", IN, IN), "unknown kind \"beetel\""),
        Arguments.of("enemies", enemy.formatted("beetle", IN, OUT), OUTSIDE),
        Arguments.of("platforms", platform.formatted(""), "needs at least one point"),
        Arguments.of("platforms", platform.formatted(IN + ", " + OUT), OUTSIDE),
        Arguments.of("traps", area, OUTSIDE),
        Arguments.of("winds", area + ", 'push': 1, 'lift': 0", OUTSIDE),
        Arguments.of("signs", "'at': %s, 'text': {'en': 'Hello'}".formatted(OUT), OUTSIDE),
        Arguments.of("lights", light.formatted(OUT, "#ffcc66"), OUTSIDE),
        Arguments.of("lights", light.formatted(IN, "red"), "found the colour \"red\""));
  }

  @Test
  void theBuiltInContentAndASmallLevelHaveNoFlaws() {
    assertThat(Playtest.bareLevel(SOUND).flaws()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void faultyRowsAreRefusedByPlace(String rows, String path, String message) {
    assertRefused(Playtest.bareLevel(rows), path, message);
  }

  @ParameterizedTest
  @MethodSource("badEntities")
  void aFaultyEntityIsRefusedByPlace(String list, String members, String message) {
    assertRefused(
        Playtest.bareLevel(SOUND, "'%s': [{%s}]".formatted(list, members)), list + "[0]", message);
  }

  @Test
  void aLevelWithNoRowsIsRefused() {
    Content content = Playtest.changed(Playtest.bareLevel(SOUND), "'tiles': []");
    assertRefused(content, "tiles", "allowed: 1 to 4000 rows and columns");
  }

  @Test
  void anUnknownBossIsRefusedWithAHint() {
    assertRefused(Playtest.lair("bore"), "boss", "boar");
  }

  @Test
  void aLairThatSticksOutOfTheLevelIsRefused() {
    String boss = "'boss': {'kind': 'boar', 'at': %s, 'width': 16, 'height': 8}".formatted(IN);
    assertRefused(Playtest.bareLevel(SOUND, boss), "boss", "16, 7 is outside the level");
  }

  private static void assertRefused(Content content, String path, String message) {
    assertThat(content.flaws()).hasSize(1);
    Flaw flaw = content.fatalFlaw().orElseThrow();
    assertThat(flaw.file()).isEqualTo("levels/test.json");
    assertThat(flaw.path()).isEqualTo(path);
    assertThat(flaw.message()).contains(message);
  }
}
