package toybench.games.oddarms.view.showroom;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import toybench.engine.content.Asset;
import toybench.engine.model.Model;
import toybench.engine.model.fit.ImportFile;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbWriter;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.Showroom.FittedModel;
import toybench.ui.text.Words;

/** Makes a user's GLB into a file for a pack, as light as its slot needs it to be. */
final class PackModel {
  private static final int FINGERPRINT_DIGITS = 8;

  private PackModel() {}

  static FittedModel of(Path file, Slot slot) {
    String name = Objects.requireNonNullElse(file.getFileName(), file).toString();
    Model model =
        Slimming.read(
            ImportFile.read(file), name, Wardrobe.allowance(slot), _ -> stopIfInterrupted());
    byte[] glb = GlbWriter.write(model);
    String fingerprint = UUID.nameUUIDFromBytes(glb).toString().substring(0, FINGERPRINT_DIGITS);
    String path = "models/%s-%s-%s.glb".formatted(Words.keyOf(slot.kind()), slot.id(), fingerprint);
    // A copied row has its original's simple model, which would show in the Simple set.
    return new FittedModel(
        new TreeMap<>(Map.of(path, new Asset(glb))),
        new TreeMap<>(Map.of("look.detailed", path, "look.simple", path)));
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
