package toybench.games.oddarms.view.looks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;

/** A model file of the game or of a pack. */
record StockFile(String name, Asset asset) {
  /** Lives as long as the asset, so that a file is read once however often the game is opened. */
  private record Slimmed(Map<Allowance, Model> models) {}

  /**
   * The file's model, within an allowance.
   *
   * @throws BadInputException that names the file
   */
  Model load(Allowance allowance, Progress progress) {
    return asset
        .derive(Slimmed.class, () -> new Slimmed(new ConcurrentHashMap<>()))
        .models()
        .computeIfAbsent(allowance, _ -> Slimming.read(asset.bytes(), name, allowance, progress));
  }
}
