package toybench.games.oddarms.view.looks;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.Slot;

/**
 * Fits the few slots that are asked for, as the content has them and with no player's imports. Use
 * it on the JavaFX thread; a thread of its own reads the files.
 */
public final class Rack implements AutoCloseable {
  /**
   * A slot's fitted model.
   *
   * @param trouble why it is only a stand-in, if it is
   */
  public record Piece(Model model, Optional<String> trouble) {}

  private record Order(Hanger hanger, CompletableFuture<Piece> piece) {}

  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("rack").daemon().factory());
  private final Map<Slot, Order> orders = new HashMap<>();
  private volatile boolean closed;

  /** Starts to fit a slot, unless its look and its file are as they were. */
  public void order(Slot slot, Look look, Content content) {
    Hanger hanger = Hanger.of(look, content);
    Order last = orders.get(slot);
    if (closed || (last != null && last.hanger().equals(hanger))) {
      return;
    }
    if (last != null) {
      // A dragged slider then queues nothing up.
      last.piece().cancel(false);
    }
    orders.put(
        slot, new Order(hanger, CompletableFuture.supplyAsync(() -> make(slot, hanger), worker)));
  }

  /** Empty until the slot's last order is ready. */
  public Optional<Piece> piece(Slot slot) {
    return Optional.ofNullable(orders.get(slot))
        .map(Order::piece)
        .filter(CompletableFuture::isDone)
        .map(CompletableFuture::join);
  }

  @Override
  public void close() {
    closed = true;
    orders.clear();
    worker.shutdownNow();
  }

  private Piece make(Slot slot, Hanger hanger) {
    try {
      Model model = hanger.detailed().load(Wardrobe.allowance(slot), _ -> stopIfClosed());
      return new Piece(hanger.fit(slot, hanger.upright(model)), Optional.empty());
    } catch (BadInputException failure) {
      return new Piece(
          hanger.fit(slot, StandIn.model()), Optional.of(String.valueOf(failure.getMessage())));
    }
  }

  private void stopIfClosed() {
    if (closed) {
      throw new CancellationException();
    }
  }
}
