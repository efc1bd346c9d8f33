package toybench.games.oddarms.view.custom;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.ImportFile;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.QuarterTurn;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;

/** Reads and slims one file on a thread of its own, once for each allowance that it may meet. */
final class ImportJob {
  /** The share of the work that reading takes. It reports nothing on the way. */
  static final double READING = 0.35;

  /**
   * Two of the largest files at once would not fit in memory, so a job waits for the last to stop.
   */
  private static final Object ONE_AT_A_TIME = new Object();

  /** A model that is ready to wear. */
  record Slimmed(int trianglesInFile, Map<Allowance, Model> models) {
    Model within(Allowance allowance) {
      return Objects.requireNonNull(models.get(allowance));
    }

    Slimmed turned(QuarterTurn turn) {
      Map<Allowance, Model> turned = new HashMap<>(models);
      turned.replaceAll((_, model) -> turn.of(model));
      return new Slimmed(trianglesInFile, turned);
    }
  }

  private final CompletableFuture<Slimmed> result = new CompletableFuture<>();
  private volatile double share;

  ImportJob(Path file, Set<Allowance> allowances) {
    result.completeAsync(
        () -> run(file, allowances),
        task -> Thread.ofPlatform().name("import").daemon().start(task));
  }

  /** The file's name without its folders, which say nothing new and may be long. */
  static String nameOf(Path file) {
    return Objects.requireNonNullElse(file.getFileName(), file).toString();
  }

  CompletableFuture<Slimmed> result() {
    return result;
  }

  /** From 0 to 1. */
  double share() {
    return share;
  }

  void cancel() {
    result.cancel(false);
  }

  private Slimmed run(Path file, Set<Allowance> allowances) {
    byte[] glb = ImportFile.read(file);
    synchronized (ONE_AT_A_TIME) {
      Progress progress = this::reach;
      progress.reach(READING / 4);
      Model model = GlbReader.read(glb, nameOf(file));
      Map<Allowance, Model> models = new HashMap<>();
      double step = (1 - READING) / allowances.size();
      for (Allowance allowance : allowances) {
        double start = READING + step * models.size();
        progress.reach(start);
        models.put(
            allowance,
            Slimming.slim(model, nameOf(file), allowance, progress.between(start, start + step)));
      }
      return new Slimmed(model.triangleCount(), models);
    }
  }

  private void reach(double done) {
    if (result.isCancelled()) {
      throw new CancellationException();
    }
    share = done;
  }
}
