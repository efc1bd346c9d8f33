package toybench.games.bisonlaunch.progress;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import toybench.engine.document.SaveFile;

/**
 * Keeps a player's progress on disk. A flight's coins are saved as they are won, on another thread,
 * since a slow disk must not stall the flight. Only sums are added to what the file holds, so two
 * windows keep each other's coins. Use it from one thread.
 */
public final class Bank {
  private final SaveFile<Progress> file;
  private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);
  private long unsavedCoins;
  private long unsavedDistance;

  /** The warnings may come on any thread. */
  public Bank(Path folder, Consumer<String> warnings) {
    file = new SaveFile<>(folder.resolve("progress.json"), Progress.TYPE, Progress.NONE, warnings);
  }

  /** Takes some more coins of a flight, and how far it has come. */
  public void credit(long coins, long distance) {
    unsavedCoins += coins;
    unsavedDistance = Math.max(unsavedDistance, distance);
    saveCoinsSoon();
  }

  /** Starts to save any coins that have come in, unless the disk is still busy with the last. */
  public void saveCoinsSoon() {
    if (unsavedCoins > 0 && saving.isDone()) {
      saving = CompletableFuture.runAsync(takeUnsaved());
    }
  }

  /** Saves all that has come in, and gives the progress as the disk then has it. */
  public Progress settle() {
    saving.join();
    if (unsavedCoins > 0 || unsavedDistance > file.value().best()) {
      takeUnsaved().run();
    } else {
      file.reload();
    }
    return file.value();
  }

  /** Takes an offer if it still stands, and says whether it did. */
  public boolean buy(Offer offer) {
    Progress before = settle();
    if (before.buying(offer).equals(before)) {
      return false;
    }
    file.update(saved -> saved.buying(offer));
    return true;
  }

  private Runnable takeUnsaved() {
    long coins = unsavedCoins;
    long distance = unsavedDistance;
    unsavedCoins = 0;
    unsavedDistance = 0;
    return () -> file.update(saved -> saved.earning(coins, distance));
  }
}
