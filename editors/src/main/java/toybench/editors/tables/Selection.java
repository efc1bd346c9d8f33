package toybench.editors.tables;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Table;

/**
 * What is selected in a table that has rows.
 *
 * @param withIds whether the rows' ids are selected too, which stand for the whole rows
 * @param row the id of the cursor's row
 * @param column the cursor's; null while it is on the id
 */
record Selection(Block block, boolean withIds, String row, @Nullable Column column) {
  Table table() {
    return block.table();
  }

  Optional<Place> cell() {
    return Optional.ofNullable(column).map(at -> new Place(table(), row, at));
  }
}
