package toybench.games.oddarms.view.looks;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;
import toybench.ui.text.Words;

/**
 * Keeps the outfit in step with the content, the chosen set and the player's imports. Use it on the
 * JavaFX thread; a thread of its own reads, slims and saves.
 */
public final class Wardrobe implements AutoCloseable {
  /** The bundle with the words about models. */
  public static final String WORDS = "toybench.games.oddarms.view.custom.words";

  private static final int LONGEST_SAVE_SECONDS = 5;

  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("wardrobe").daemon().factory());
  private final ObjectProperty<Outfit> outfit = new SimpleObjectProperty<>(Outfit.NONE);
  private final ObjectProperty<Map<Slot, String>> imported = new SimpleObjectProperty<>(Map.of());
  private final BooleanProperty switching = new SimpleBooleanProperty();
  private final Map<Slot, Hanger> hangers = new LinkedHashMap<>();
  private final Dresser dresser;

  private @Nullable Content shown;
  private boolean loading = true;
  private boolean restocking;
  private boolean stale;
  private int switches;
  private volatile boolean closed;

  /**
   * Loads nothing until it is shown some content.
   *
   * @param warnings gets finished sentences, for a notice
   */
  public Wardrobe(Path dataFolder, Words words, Consumer<String> warnings) {
    Words own = words.with(WORDS);
    dresser =
        new Dresser(
            dataFolder,
            (mishap, cause) -> later(() -> warnings.accept(own.get(mishap.key(), cause))),
            _ -> {
              if (closed) {
                throw new CancellationException();
              }
            });
  }

  /** What the model in a slot may cost to draw. */
  public static Allowance allowance(Slot slot) {
    return switch (slot.kind()) {
      case HERO -> Allowance.HERO;
      case WEAPON -> Allowance.WEAPON;
      case ENEMY -> Allowance.ENEMY;
      case PROP -> Allowance.SCENERY;
    };
  }

  /** Cheap unless a look or its file has changed. A slot that has left keeps its model. */
  public void show(Content content) {
    if (content.equals(shown)) {
      return;
    }
    shown = content;
    for (Map.Entry<Slot, Look> entry : Slot.looks(content).entrySet()) {
      Hanger hanger = Hanger.of(entry.getValue(), content);
      stale |= !hanger.equals(hangers.put(entry.getKey(), hanger));
    }
    restock();
  }

  /** {@link Outfit#NONE} until the first set has loaded. */
  public ObservableValue<Outfit> outfit() {
    return outfit;
  }

  /** True until the first outfit is there, and never again. */
  public boolean loading() {
    return loading;
  }

  /** Changes sets once the whole of the other has loaded. If a file fails, this set stays. */
  public void switchTo(ModelSet set) {
    switches++;
    switching.set(true);
    change(() -> dresser.switchTo(set), () -> switching.set(--switches > 0));
  }

  public ObservableValue<Boolean> switching() {
    return switching;
  }

  /** The slots that wear an import, each with the name of the file that it came from. */
  public ObservableValue<Map<Slot, String>> imported() {
    return imported;
  }

  /** The size that a slot's model is fitted to. */
  public Optional<Look> look(Slot slot) {
    return Optional.ofNullable(hangers.get(slot)).map(Hanger::look);
  }

  /**
   * Puts the player's own model in a slot, in both sets, and keeps a copy.
   *
   * @param model already within the slot's {@link #allowance}
   * @param then runs once it is worn
   */
  public void wear(Slot slot, Model model, String name, Runnable then) {
    change(() -> dresser.wear(slot, model, name), then);
  }

  /** Gives a slot its own model back. */
  public void takeOff(Slot slot) {
    change(() -> dresser.takeOff(slot), () -> {});
  }

  /** Stops loading, but lets a save finish. */
  @Override
  public void close() {
    closed = true;
    worker.shutdown();
    try {
      worker.awaitTermination(LONGEST_SAVE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** One at a time, so that a dragged slider queues nothing up. */
  private void restock() {
    if (restocking || !stale) {
      return;
    }
    restocking = true;
    stale = false;
    Map<Slot, Hanger> stock = new LinkedHashMap<>(hangers);
    change(
        () -> dresser.stock(stock),
        () -> {
          loading = false;
          restocking = false;
          restock();
        });
  }

  private void change(Runnable work, Runnable then) {
    if (closed) {
      return;
    }
    worker.execute(() -> {
      try {
        work.run();
      } catch (CancellationException _) {
        // Closed meanwhile, so nobody waits for the outfit.
      } finally {
        publish(then);
      }
    });
  }

  private void publish(Runnable then) {
    Outfit dressed = dresser.outfit();
    Map<Slot, String> names = Collections.unmodifiableMap(dresser.importNames());
    later(() -> {
      if (!dressed.models().isEmpty()) {
        loading = false;
        if (!dressed.equals(outfit.get())) {
          outfit.set(dressed);
        }
      }
      imported.set(names);
      then.run();
    });
  }

  private void later(Runnable action) {
    Platform.runLater(() -> {
      if (!closed) {
        action.run();
      }
    });
  }
}
