package toybench.games.oddarms.view.parts;

import java.util.SortedMap;
import javafx.beans.value.ObservableValue;
import toybench.games.oddarms.rules.Specs;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.ui.text.Words;

/** Turns content and figures into text that follows the language. */
public final class Texts {
  private Texts() {}

  /** One of a content file's own translations, or something else if it has none. */
  public static ObservableValue<String> translated(
      Words words, SortedMap<String, String> byLanguage, String otherwise) {
    return words.following(() -> words.choose(byLanguage, otherwise));
  }

  /** The name of a hero or a weapon. */
  public static ObservableValue<String> name(Words words, Specs specs, Slot slot) {
    SortedMap<String, String> names =
        slot.kind() == Slot.Kind.HERO
            ? specs.hero(slot.id()).name()
            : specs.weapon(slot.id()).name();
    return translated(words, names, slot.id());
  }
}
