package toybench.games.oddarms.view.looks;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;

/**
 * A model file of the game or of a pack.
 *
 * @param asset null if there is no file of the name
 */
record StockFile(String name, @Nullable Asset asset) {
  /** Lives as long as the asset, so that a file is read once however often the game is opened. */
  private record Slimmed(Map<Allowance, Model> models) {}

  static StockFile in(Content content, String name) {
    return new StockFile(name, content.assets().get(name));
  }

  /**
   * The file's model, within an allowance.
   *
   * @throws BadInputException that names the file
   */
  Model load(Allowance allowance, Progress progress) {
    if (asset == null) {
      throw new BadInputException(name + ": there is no such file");
    }
    return asset
        .derive(Slimmed.class, () -> new Slimmed(new ConcurrentHashMap<>()))
        .models()
        .computeIfAbsent(allowance, _ -> Slimming.read(asset.bytes(), name, allowance, progress));
  }
}
