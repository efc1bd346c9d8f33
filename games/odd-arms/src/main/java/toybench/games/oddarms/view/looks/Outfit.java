package toybench.games.oddarms.view.looks;

import java.util.Map;
import java.util.Optional;
import toybench.engine.model.Model;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;

/**
 * The model in each slot at one moment. Each is fitted to its look: centred on the origin's
 * upright, standing on y = 0 and facing +Z. Its only clips, if it has any, are {@code idle} and
 * {@code run}. A slot that has not changed holds the same object from one outfit to the next.
 */
public record Outfit(ModelSet set, Map<Slot, Model> models) {
  /** Before anything has loaded. */
  public static final Outfit NONE = new Outfit(ModelSet.DETAILED, Map.of());

  /** Empty only while the slot's model is still loading. */
  public Optional<Model> of(Slot slot) {
    return Optional.ofNullable(models.get(slot));
  }
}
