package toybench.engine.csv;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Rows of cells as a CSV file, or with tabs, as spreadsheets put them on the clipboard.
 *
 * <p>A cell that a spreadsheet would take for a formula is written after an apostrophe, and reading
 * takes that off again.
 */
public final class Csv {
  private static final CsvMapper MAPPER =
      CsvMapper.builder()
          .enable(CsvParser.Feature.WRAP_AS_ARRAY)
          .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
          .build();

  /** Excel reads a file without it in the system's old code page. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /** Text that already starts with apostrophes gets one more, so that it too reads back whole. */
  private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+\\-@＝＋－＠].*", Pattern.DOTALL);

  private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  private Csv() {}

  /** The text of a CSV file, to be saved as UTF-8. */
  public static String write(List<List<String>> rows) {
    return BYTE_ORDER_MARK + join(rows, ',');
  }

  public static String writeTabbed(List<List<String>> rows) {
    return join(rows, '\t');
  }

  public static List<List<String>> read(String text) {
    return split(text, ',');
  }

  /** As spreadsheets save a CSV file where the comma is the decimal mark. */
  public static List<List<String>> readWithSemicolons(String text) {
    return split(text, ';');
  }

  public static List<List<String>> readTabbed(String text) {
    return split(text, '\t');
  }

  private static String join(List<List<String>> rows, char separator) {
    List<List<String>> guarded =
        rows.stream().map(row -> row.stream().map(Csv::guard).toList()).toList();
    try {
      return MAPPER.writer(schema(separator)).writeValueAsString(guarded);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<List<String>> split(String text, char separator) {
    String body = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    return cells(body, separator).stream()
        .map(row -> Arrays.stream(row).map(Csv::unguard).toList())
        .toList();
  }

  private static List<String[]> cells(String text, char separator) {
    try (MappingIterator<String[]> rows =
        MAPPER.readerFor(String[].class).with(schema(separator)).readValues(text)) {
      return rows.readAll();
    } catch (IOException strayQuote) {
      // Some spreadsheets copy a cell such as "Big" Duck with no quoting at all.
      return text.lines().map(line -> line.split(String.valueOf(separator), -1)).toList();
    }
  }

  private static CsvSchema schema(char separator) {
    return CsvSchema.emptySchema().withColumnSeparator(separator).withLineSeparator("\r\n");
  }

  private static String guard(String cell) {
    return needsGuard(cell) ? "'" + cell : cell;
  }

  private static String unguard(String cell) {
    return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean needsGuard(String cell) {
    return FORMULA.matcher(cell).matches() && !NUMBER.matcher(cell).matches();
  }
}
