package toybench.games.oddarms.saves;

import java.util.List;
import java.util.stream.Stream;
import toybench.engine.document.DocumentType;
import toybench.games.oddarms.rules.spec.Slot;

/** The stored document: the chosen set, and which slots wear an import. */
public record SavedLooks(ModelSet set, List<Import> imports) {
  public static final DocumentType<SavedLooks> TYPE =
      new DocumentType<>("toybench/odd-arms-looks", 1, SavedLooks.class);
  public static final SavedLooks DEFAULTS = new SavedLooks(ModelSet.DETAILED, List.of());

  /**
   * One import.
   *
   * @param slot such as {@code hero:cat}
   * @param name of the player's file; it is only ever shown
   * @param copy the name of our copy of the model, in the folder {@code imports}
   */
  public record Import(String slot, String name, String copy) {
    public boolean fills(Slot other) {
      return slot.equals(other.toString());
    }
  }

  public SavedLooks with(ModelSet chosen) {
    return new SavedLooks(chosen, imports);
  }

  public SavedLooks with(Import added) {
    return new SavedLooks(set, Stream.concat(imports.stream(), Stream.of(added)).toList());
  }

  public SavedLooks without(Slot slot) {
    return new SavedLooks(set, imports.stream().filter(entry -> !entry.fills(slot)).toList());
  }
}
