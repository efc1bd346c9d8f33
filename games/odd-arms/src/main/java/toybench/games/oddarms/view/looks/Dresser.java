package toybench.games.oddarms.view.looks;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Progress;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;

/** The wardrobe's slow half: it loads and fits the models. Only the wardrobe's thread uses it. */
final class Dresser {
  private record Loaded(StockFile file, Model model) {}

  private record Fitted(Model source, Look look, Model model) {}

  private final Path folder;
  private final BiConsumer<Mishap, String> warnings;
  private final Progress progress;
  private final Map<Slot, Fitted> fitted = new HashMap<>();
  private Map<Slot, Hanger> hangers = Map.of();
  private Map<Slot, Loaded> loaded = Map.of();
  private @Nullable Keepsakes keepsakes;

  Dresser(Path folder, BiConsumer<Mishap, String> warnings, Progress progress) {
    this.folder = folder;
    this.warnings = warnings;
    this.progress = progress;
  }

  /** Loads what is new in the current set. A file that fails gets a stand-in. */
  void stock(Map<Slot, Hanger> stock) {
    hangers = stock;
    loaded =
        load(
            keepsakes().set(),
            failure -> {
              warnings.accept(Mishap.STAND_IN, String.valueOf(failure.getMessage()));
              return StandIn.model();
            });
  }

  void switchTo(ModelSet set) {
    if (set == keepsakes().set()) {
      return;
    }
    try {
      loaded =
          load(
              set,
              failure -> {
                throw failure;
              });
      keepsakes().choose(set);
    } catch (BadInputException failure) {
      warnings.accept(Mishap.SET_STAYS, String.valueOf(failure.getMessage()));
    }
  }

  void wear(Slot slot, Model model, String name) {
    keepsakes().keep(slot, model, name);
  }

  void takeOff(Slot slot) {
    keepsakes().discard(slot);
  }

  Map<Slot, String> importNames() {
    return keepsakes().names();
  }

  /** Fits only the slots whose model or look has changed. */
  Outfit outfit() {
    Map<Slot, Model> models = new HashMap<>();
    hangers.forEach((slot, hanger) -> {
      Loaded stock = loaded.get(slot);
      if (stock != null) {
        models.put(slot, fit(slot, stock.model(), hanger));
      }
    });
    return new Outfit(keepsakes().set(), Map.copyOf(models));
  }

  private Map<Slot, Loaded> load(ModelSet set, Function<BadInputException, Model> onFailure) {
    Map<Slot, Loaded> next = new HashMap<>();
    for (Map.Entry<Slot, Hanger> entry : hangers.entrySet()) {
      progress.reach((double) next.size() / hangers.size());
      Slot slot = entry.getKey();
      StockFile file = entry.getValue().file(set);
      Loaded known = loaded.get(slot);
      if (known == null || !known.file().equals(file)) {
        try {
          known = new Loaded(file, file.load(Wardrobe.allowance(slot), progress));
        } catch (BadInputException failure) {
          known = new Loaded(file, onFailure.apply(failure));
        }
      }
      next.put(slot, known);
    }
    return next;
  }

  /** An import was turned by its player, so the look's own turns are not for it. */
  private Model fit(Slot slot, Model stock, Hanger hanger) {
    Optional<Model> imported = keepsakes().model(slot);
    Model source = imported.orElse(stock);
    Fitted known = fitted.get(slot);
    if (known == null || !known.source().equals(source) || !known.look().equals(hanger.look())) {
      Model upright = imported.orElseGet(() -> hanger.upright(stock));
      known = new Fitted(source, hanger.look(), hanger.fit(slot, upright));
      fitted.put(slot, known);
    }
    return known.model();
  }

  /** Opened on first use, which keeps the disk off the JavaFX thread. */
  private Keepsakes keepsakes() {
    if (keepsakes == null) {
      keepsakes = new Keepsakes(folder, warnings);
    }
    return keepsakes;
  }
}
