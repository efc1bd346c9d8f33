package toybench.engine.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.json.Decimals;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Dice;
import toybench.engine.testing.CounterGame;

class DocumentTest {
  private static final DocumentType<CounterGame.Rules> TYPE = CounterGame.RULES.type();
  private static final String TEXT =
      """
      {
        "format": "test/counter",
        "version": 1,
        "notes": {
          "by": "Zoë",
          "scale": 0.1
        },
        "round": {
          "seconds": 4.5,
          "step": 2
        },
        "motto": "café // not a comment"
      }
      """;

  static Stream<Arguments> waysOfSaving() {
    String reordered =
        "{motto: 'café // not a comment', \"round\": {\"step\": 2.0, \"seconds\": 45e-1},"
            + " \"version\": 1.0, \"$schema\": \"x\", \"format\": \"test/counter\"}";
    return Stream.of(
        Arguments.of("UTF-8 with a mark", ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_8)),
        Arguments.of("UTF-16LE with a mark", ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_16LE)),
        Arguments.of("UTF-16BE with a mark", TEXT.getBytes(StandardCharsets.UTF_16)),
        Arguments.of("UTF-16LE", TEXT.getBytes(StandardCharsets.UTF_16LE)),
        Arguments.of("UTF-16BE", TEXT.getBytes(StandardCharsets.UTF_16BE)),
        Arguments.of("UTF-32LE", ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_32LE)),
        Arguments.of("ANSI", TEXT.getBytes(Charset.forName("windows-1252"))),
        Arguments.of("CRLF", utf8(TEXT.replace("\n", "\r\n"))),
        Arguments.of("comments", utf8("// a\n" + TEXT.replace("2\n", "2 /* b */ # c\n") + "// d")),
        Arguments.of(
            "trailing commas", utf8(TEXT.replace("2\n", "2,\n").replace("t\"\n", "t\",\n"))),
        Arguments.of("another order and spelling", utf8(reordered)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("waysOfSaving")
  void readsTheSameHoweverItWasSaved(String way, byte[] bytes) {
    assertThat(TYPE.read(JsonSource.parse("f.json", bytes)).value())
        .as(way)
        .isEqualTo(new CounterGame.Rules(new CounterGame.Limits(4.5, 2), "café // not a comment"));
  }

  @Test
  void loadingThenSavingOurOwnOutputChangesNothingAndKeepsTheNotes() {
    assertThat(read(TEXT).toBytes()).asString(StandardCharsets.UTF_8).isEqualTo(TEXT);
  }

  @Test
  void knowsWhetherAFileHasComments() {
    assertThat(JsonSource.parse("f", utf8(TEXT)).hasComments()).isFalse();
    assertThat(JsonSource.parse("f", utf8(TEXT + "// end")).hasComments()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "seconds"  | "secnods"  | f.json:9: round.secnods: unknown key "secnods"; did you mean "seconds"?
          4.5        | 900        | f.json:9: round.seconds: found 900; allowed: a number from 1 to 600 s
          4.5        | 1e999      | f.json:9: round.seconds: found Infinity; allowed: a number from 1 to 600 s
          4.5        | "4.5"      | f.json:9: round.seconds: found the text "4.5"; allowed: a number
          4.5        | null       | f.json:9: round.seconds: found null
          "step": 2  | "step": 2.5 | f.json:10: round.step: found 2.5; allowed: a whole number from 1 to 9
          "step"     | "seconds"  | f.json:10: round.seconds: this key is given twice; the first is on line 9
          4.5,       | 4.5        | f.json:10: round.seconds: not valid JSON
          test/count | test/mount | f.json:2: format: found the text "test/mounter"; allowed: "test/counter"
          "version": 1 | "version": 2 | f.json:3: version: version 2 is from a newer Toybench
          """)
  void anErrorNamesFileLinePathAndCause(String from, String to, String message) {
    assertThatThrownBy(() -> read(TEXT.replace(from, to)))
        .isInstanceOf(InvalidDocumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFileCutOffAnywhereSaysSo() {
    IntStream.range(1, TEXT.lastIndexOf('}'))
        .forEach(length ->
            assertThatThrownBy(() -> read(TEXT.substring(0, length)))
                .hasMessageContaining("cut off"));
    assertThatThrownBy(() -> read("")).hasMessageContaining("empty");
  }

  @Test
  void absurdNestingIsRefused() {
    assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("more than 64 levels");
  }

  @Property(tries = 500, seed = "11")
  void damageGivesAClearRefusalOrADocumentThatSavesAndLoads(@ForAll long seed) {
    Dice dice = new Dice(seed);
    byte[] bytes = utf8(TEXT);
    bytes[dice.below(bytes.length)] = (byte) dice.nextLong();
    try {
      Document<CounterGame.Rules> document = TYPE.read(JsonSource.parse("f.json", bytes));
      assertThat(TYPE.read(JsonSource.parse("f", document.toBytes())).value())
          .isEqualTo(document.value());
    } catch (InvalidDocumentException refusal) {
      assertThat(refusal).hasMessageStartingWith("f.json:");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1.5|1.5", "1,5|1.5", " -,25 |-0.25", "7.|7", "1e2|100"})
  void typedNumbersTakeEitherDecimalMark(String typed, double value) {
    assertThat(Decimals.parse(typed)).hasValue(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "1,000.5", "1,000", "12,500", "10f", "0x10", "ten"})
  void otherTextIsNotANumber(String typed) {
    assertThat(Decimals.parse(typed)).isEmpty();
  }

  private static Document<CounterGame.Rules> read(String text) {
    return TYPE.read(JsonSource.parse("f.json", utf8(text)));
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 2",
    "a, 3",
    "a.b, 6",
    "a.b[1], 8",
    "a.b[1].c, 9",
    "a.b[1].gone, 8",
    "a.b[7], 6",
    "a.z, 5",
    "d[1], 10",
    "da, 2"
  })
  void aProblemIsOnTheLineOfItsValueOrOfTheNearestAroundIt(String path, int line) {
    String text = "\n{\na:\n{\nz: 1},\n'a.b': [\n0,\n{\nc: 1}],\nd: [1, 2]}";
    assertThat(JsonSource.parse("f", utf8(text)).problem(path, "").line()).isEqualTo(line);
  }

  @Test
  void takingDefaultsLeavesTheSourceAsItWas() {
    JsonSource source = JsonSource.parse("f", utf8(TEXT.replace("\"seconds\": 4.5,", "")));
    assertThat(TYPE.read(source, read(TEXT).value()).value()).isEqualTo(read(TEXT).value());
    assertThat(source.root().path("round").has("seconds")).isFalse();
  }
}
