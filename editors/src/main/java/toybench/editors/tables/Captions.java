package toybench.editors.tables;

import java.util.Comparator;
import java.util.List;
import toybench.editors.sheet.Numbers;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Table;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;

/** What tables and columns are called. Where the words have no name for one, its key speaks. */
record Captions(Words words) {
  String of(Table table) {
    return words.find("table." + table.id()).orElse(table.id());
  }

  /** With its language, unless that is the user's own. */
  String of(Column column) {
    return isTranslation(column)
        ? words.get("column.in", title(column), detail(column))
        : title(column);
  }

  String title(Column column) {
    return words.find("column." + column.field()).orElse(column.field());
  }

  /** Its unit, or the language of a translation. */
  String detail(Column column) {
    return isTranslation(column)
        ? words.get("language." + column.language())
        : column.range().map(range -> Numbers.unit(range, words)).orElse("");
  }

  String help(Table table, Column column) {
    if (isTranslation(column)) {
      return words.get("sheet.translation");
    }
    return words
        .find("help." + table.kind().location() + column.key())
        .or(() -> column.range().map(Shape.Numeric::help))
        .or(() -> words.find("column." + column.field() + ".help"))
        .orElse("");
  }

  /** A table's columns as they are shown: the name, then what bears on play, then long texts. */
  List<Column> inOrder(Table table) {
    return table.columns().stream().sorted(Comparator.comparingInt(this::rank)).toList();
  }

  boolean isName(Column column) {
    return column.field().equals("name") && !isTranslation(column);
  }

  private boolean isTranslation(Column column) {
    return column.language() != null && column.language() != words.language();
  }

  private int rank(Column column) {
    if (isName(column)) {
      return 0;
    }
    if (column.language() == null) {
      return column.namesFile() ? 2 : 1;
    }
    return isTranslation(column) ? 4 : 3;
  }
}
