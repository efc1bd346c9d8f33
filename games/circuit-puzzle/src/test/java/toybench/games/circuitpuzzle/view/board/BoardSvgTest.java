package toybench.games.circuitpuzzle.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

class BoardSvgTest {
  private static final String LIVE = "#00ff41";
  private static final String DANGER = "#ff4d5e";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a<b & c>d",
        "\"it's\"",
        "</text><script>1</script>",
        "]]>&amp;",
        "半加算器のスイッチ",
        "灯泡 💡",
        "100%s"
      })
  void labelsAndTheTitleComeBackAsTheText(String text) throws Exception {
    Document svg = parse(BoardSvg.of(labelled(text), text));

    assertThat(texts(svg, "title")).containsExactly(text);
    assertThat(texts(svg, "text")).containsExactly(text, "5 V", text);
    assertThat(texts(svg, "script")).isEmpty();
  }

  @Test
  void whatXmlCannotHoldIsReplaced() throws Exception {
    String text = "a\0b\nc" + (char) 0xD800 + (char) 0xFFFF;

    assertThat(texts(parse(BoardSvg.of(labelled(text), text)), "text"))
        .containsExactly("a b c??", "5 V", "a b c??");
  }

  @Test
  void itNeedsNoOtherFile() {
    String svg = BoardSvg.of(labelled("L"), "Lamp");

    assertThat(svg)
        .contains("monospace")
        .doesNotContain("href", "<image", "<style")
        .doesNotContainPattern("url\\([^#]");
  }

  @Test
  void aConcealedBoardLooksTheSameWhateverItsFault() {
    Board board = Samples.feeding(Samples.BULB);
    Shown broken =
        Samples.shown(board, new LevelSpec.Fault(LevelSpec.FaultKind.BREAK, new Spot(7, 3)));
    Shown shorted =
        Samples.shown(board, new LevelSpec.Fault(LevelSpec.FaultKind.SHORT, new Spot(4, 3)));

    assertThat(BoardSvg.of(broken, ""))
        .isEqualTo(BoardSvg.of(shorted, ""))
        .doesNotContain(LIVE, DANGER);
    assertThat(BoardSvg.of(Samples.shown(board), "")).contains(LIVE).doesNotContain(DANGER);
  }

  @Test
  void anOscillationIsMarkedWhileItRuns() {
    Wire loop =
        new Wire(List.of(new Spot(5, 1), new Spot(5, 3), new Spot(2, 3), new Spot(2, 1)), null);
    Board board =
        new Board(8, 6, List.of(Part.of(PartKind.NOT, new Spot(3, 1))), List.of(loop), List.of());
    Circuit circuit = new Circuit(board, List.of(), Samples.ELECTRICS);

    assertThat(BoardSvg.of(new Shown(circuit.step(circuit.cold(0)), List.of(), 0, false), ""))
        .contains(DANGER);
  }

  @Test
  void aFaultyBoardIsStillDrawn() throws Exception {
    for (long seed = 0; seed < 25; seed++) {
      assertThat(texts(parse(BoardSvg.of(Samples.jumble(seed), "")), "text"))
          .contains("AND", "OR", "NOT", "XOR");
    }
  }

  private static Shown labelled(String label) {
    return Samples.shown(
        Samples.feeding(
            new Part(PartKind.BULB, Samples.BULB.at(), label, null, null, null, null, null, null)));
  }

  private static Document parse(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
  }

  private static List<String> texts(Document svg, String tag) {
    NodeList nodes = svg.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> nodes.item(index).getTextContent())
        .toList();
  }
}
