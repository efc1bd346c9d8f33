package toybench.games.monsterblock.view.world;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;

/** Prepares the chosen monster off the UI thread. Only the latest choice is ever handed over. */
final class FigureLoader {
  private record Files(Asset model, @Nullable Asset fallback) {}

  private record Prepared(Figure figure, Optional<String> failure) {}

  private final Executor background;
  private final Consumer<String> modelFailed;
  private @Nullable Files chosen;
  private @Nullable CompletableFuture<Prepared> pending;

  FigureLoader(Executor background, Consumer<String> modelFailed) {
    this.background = background;
    this.modelFailed = modelFailed;
  }

  /** Starts on a monster, unless its files are those already chosen. */
  void choose(MonsterSpec spec, Content content) {
    String fallback = spec.fallbackModel();
    Files files =
        new Files(content.asset(spec.model()), fallback == null ? null : content.asset(fallback));
    if (!files.equals(chosen)) {
      chosen = files;
      cancel();
      pending = CompletableFuture.supplyAsync(() -> prepare(spec, content), background);
    }
  }

  boolean loading() {
    return pending != null;
  }

  /** The chosen figure, once, when it is ready. */
  @Nullable Figure take() {
    if (pending == null || !pending.isDone()) {
      return null;
    }
    Prepared prepared = pending.join();
    pending = null;
    prepared.failure().ifPresent(modelFailed);
    return prepared.figure();
  }

  void cancel() {
    if (pending != null) {
      pending.cancel(false);
      pending = null;
    }
  }

  private static Prepared prepare(MonsterSpec spec, Content content) {
    return new Prepared(new Figure(Rig.of(spec, content).orElse(null)), Rig.failure(spec, content));
  }
}
