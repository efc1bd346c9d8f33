package toybench.engine.tables;

import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;

/**
 * A game's tables: a kind of content is a table, each of its files a row, and each key a column.
 */
public interface TableFormat {
  /** Kinds that are folders, in the order of their tabs. */
  List<ContentKind<?>> kinds();

  /**
   * The texts that a column may hold, if it names something else, as a loadout names its hero.
   *
   * @param key the column's dotted path, such as {@code look.detailed}
   * @return nothing, for a column that may hold any text
   */
  default List<String> choices(ContentKind<?> kind, String key, Content content) {
    return List.of();
  }

  /** The run that shows a row best. The content has the row, and no fatal flaw. */
  default Tryout tryout(ContentKind<?> kind, String id, Content content) {
    return Tryout.USUAL;
  }
}
