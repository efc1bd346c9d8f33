package toybench.ui.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Changes, stores and checks a game's key bindings. */
public record Keymap(List<ActionBinding> bindings) {
  /** How many keys an action can have. */
  public static final int SLOTS = 2;

  /** The shell's own keys, and the code of any key that JavaFX cannot name. */
  public static final Set<KeyCode> RESERVED =
      Set.of(KeyCode.ESCAPE, KeyCode.F1, KeyCode.F11, KeyCode.UNDEFINED);

  /** Of two bindings of one action the later counts, so a game can replace the common ones. */
  public Keymap {
    SequencedMap<Enum<?>, ActionBinding> byAction = new LinkedHashMap<>();
    for (ActionBinding binding : bindings) {
      byAction.putLast(binding.action(), binding);
    }
    bindings = List.copyOf(byAction.values());
  }

  /**
   * This keymap with the stored keys of some actions. Names that it does not know are passed over.
   */
  public Keymap withStored(Map<String, List<String>> stored) {
    return replacing(binding -> {
      List<String> names = stored.get(binding.name());
      return names == null ? binding.keys() : names.stream().flatMap(Keymap::keyNamed).toList();
    });
  }

  /** What to store: the actions whose keys differ from some defaults. */
  public SortedMap<String, List<String>> storedOver(Keymap defaults) {
    SortedMap<String, List<String>> stored = new TreeMap<>();
    for (ActionBinding binding : bindings) {
      if (!defaults.bindings.contains(binding)) {
        stored.put(binding.name(), binding.keys().stream().map(KeyCode::name).toList());
      }
    }
    return stored;
  }

  /** This keymap with a key in one slot of an action or, for null, with that slot emptied. */
  public Keymap with(Enum<?> action, int slot, @Nullable KeyCode key) {
    return replacing(binding -> {
      if (!binding.action().equals(action)) {
        return binding.keys();
      }
      return IntStream.range(0, SLOTS)
          .mapToObj(each -> each == slot ? Optional.ofNullable(key) : binding.key(each))
          .flatMap(Optional::stream)
          .distinct()
          .toList();
    });
  }

  /** The keys that more than one action has, with those actions. */
  public SortedMap<KeyCode, List<ActionBinding>> conflicts() {
    SortedMap<KeyCode, List<ActionBinding>> byKey = new TreeMap<>();
    for (ActionBinding binding : bindings) {
      binding
          .keys()
          .forEach(key -> byKey.computeIfAbsent(key, _ -> new ArrayList<>()).add(binding));
    }
    byKey.values().removeIf(actions -> actions.size() < 2);
    return byKey;
  }

  private Keymap replacing(Function<ActionBinding, List<KeyCode>> keys) {
    return new Keymap(
        bindings.stream()
            .map(each -> new ActionBinding(each.action(), keys.apply(each), each.padButton()))
            .toList());
  }

  private static Stream<KeyCode> keyNamed(String name) {
    return Stream.of(KeyCode.values()).filter(key -> key.name().equalsIgnoreCase(name));
  }
}
