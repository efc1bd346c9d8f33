package toybench.editors.tables.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;
import toybench.ui.text.Language;

/** A kind of content as a table. A list in its files has no column, and is kept as it is. */
public record Table(ContentKind<?> kind, List<Column> columns) {
  /** Nested records are flattened, and a text by language has a column for each. */
  public static Table of(ContentKind<?> kind) {
    List<Column> columns = new ArrayList<>();
    collect("", kind.type().shape(), null, columns);
    return new Table(kind, List.copyOf(columns));
  }

  /** The name of its folder, such as {@code heroes}. */
  public String id() {
    return kind.location().substring(0, kind.location().length() - 1);
  }

  public Optional<Column> column(String key) {
    return columns.stream().filter(column -> column.key().equals(key)).findFirst();
  }

  @Override
  public String toString() {
    return id();
  }

  private static void collect(
      String path, Shape.Fields shape, @Nullable String group, List<Column> columns) {
    for (Shape.Field field : shape.fields()) {
      String key = JsonSource.child(path, field.name());
      switch (field.shape()) {
        case Shape.Fields inner -> collect(key, inner, field.optional() ? key : group, columns);
        case Shape.Entries(Shape.Words text) -> {
          for (Language language : Language.values()) {
            columns.add(new Column(key + "." + language, text, true, language, group));
          }
        }
        case Shape.Entries _, Shape.Items _, Shape.Anything _ -> {}
        default -> columns.add(new Column(key, field.shape(), field.optional(), null, group));
      }
    }
  }
}
