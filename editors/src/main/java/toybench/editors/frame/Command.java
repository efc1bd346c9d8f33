package toybench.editors.frame;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that a menu, a key and a button can all do.
 *
 * @param id the words name it as {@code command.ID}, and its menu item is {@code menu-ID}
 * @param keys the first is the one that the menu shows
 * @param ticked null, unless it is a switch
 */
public record Command(
    String id,
    Runnable action,
    List<KeyCombination> keys,
    BooleanSupplier enabled,
    @Nullable BooleanSupplier ticked) {

  /** Keys are written as {@link KeyCombination#valueOf} reads them. */
  public static Command of(String id, Runnable action, String... keys) {
    return new Command(
        id, action, Stream.of(keys).map(KeyCombination::valueOf).toList(), () -> true, null);
  }

  public static Command toggling(String id, BooleanProperty on, String... keys) {
    return of(id, () -> on.set(!on.get()), keys).tickedIf(on::get);
  }

  public Command enabledIf(BooleanSupplier condition) {
    return new Command(id, action, keys, condition, ticked);
  }

  public Command tickedIf(BooleanSupplier condition) {
    return new Command(id, action, keys, enabled, condition);
  }
}
