package toybench.engine.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1+2", "@SUM(A1)", " =A1", "＝1"})
  void textThatLooksLikeAFormulaStaysText(String name) {
    assertThat(Csv.write(List.of(List.of(name, "x")))).isEqualTo("\ufeff'" + name + ",x\r\n");
  }

  @Test
  void negativeNumbersStayNumbers() {
    assertThat(Csv.writeTabbed(List.of(List.of("-3", "-0.5", "-1.0E-4"))))
        .isEqualTo("-3\t-0.5\t-1.0E-4\r\n");
  }

  @Test
  void readsWhatASpreadsheetCopies() {
    assertThat(Csv.readTabbed("name\tspeed\r\n\"Two\nlines\"\t1,5\r\n\t\r\n"))
        .containsExactly(List.of("name", "speed"), List.of("Two\nlines", "1,5"), List.of("", ""));
  }

  @Test
  void aStrayQuoteIsPartOfItsCell() {
    assertThat(Csv.readTabbed("\"Big\" Duck\t2\n\"Open\t3"))
        .containsExactly(List.of("\"Big\" Duck", "2"), List.of("\"Open", "3"));
  }

  @Property(seed = "11", tries = 500)
  void whatIsWrittenReadsBackUnchanged(@ForAll("tables") List<List<String>> rows) {
    assertThat(Csv.read(Csv.write(rows))).isEqualTo(rows);
    assertThat(Csv.readTabbed(Csv.writeTabbed(rows))).isEqualTo(rows);
  }

  @Provide
  Arbitrary<List<List<String>>> tables() {
    Arbitrary<String> cell =
        Arbitraries.strings().withChars("a1.,;'\"=+-@# \t\r\n\\猫").ofMaxLength(5);
    return cell.list().ofMinSize(1).ofMaxSize(4).list().ofMinSize(1).ofMaxSize(4);
  }
}
