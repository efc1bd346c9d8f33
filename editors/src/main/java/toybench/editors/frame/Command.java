package toybench.editors.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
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
 * @param step the undo step that it acts on, if any, which the words name as {@code step.NAME}
 */
public record Command(
    String id,
    Runnable action,
    List<KeyCombination> keys,
    BooleanSupplier enabled,
    @Nullable BooleanSupplier ticked,
    Supplier<Optional<String>> step) {

  /** Keys are written as {@link KeyCombination#valueOf} reads them. */
  public static Command of(String id, Runnable action, String... keys) {
    return new Command(
        id,
        action,
        Stream.of(keys).map(KeyCombination::valueOf).toList(),
        () -> true,
        null,
        Optional::empty);
  }

  public static Command toggling(String id, BooleanProperty on, String... keys) {
    return of(id, () -> on.set(!on.get()), keys).tickedIf(on::get);
  }

  public Command enabledIf(BooleanSupplier condition) {
    return new Command(id, action, keys, condition, ticked, step);
  }

  public Command tickedIf(BooleanSupplier condition) {
    return new Command(id, action, keys, enabled, condition, step);
  }

  /** It is enabled while there is such a step, and its menu item names that. */
  Command about(Supplier<Optional<String>> next) {
    return new Command(id, action, keys, () -> next.get().isPresent(), ticked, next);
  }
}
