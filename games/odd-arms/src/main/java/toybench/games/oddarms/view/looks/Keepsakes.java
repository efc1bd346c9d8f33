package toybench.games.oddarms.view.looks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import toybench.engine.BadInputException;
import toybench.engine.document.SaveFile;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.model.gltf.GlbWriter;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;
import toybench.games.oddarms.saves.SavedLooks;

/**
 * What outlasts a restart: the chosen set, and a slimmed copy of each import. What cannot be saved
 * holds until the game is closed, and leaves the disk as it was.
 */
final class Keepsakes {
  private static final Pattern COPY_NAME = Pattern.compile("[0-9a-f-]{36}\\.glb");

  private final Path document;
  private final Path copies;
  private final BiConsumer<Mishap, String> warnings;
  private final SaveFile<SavedLooks> file;
  private final Map<Slot, String> names = new LinkedHashMap<>();
  private final Map<Slot, Model> models = new HashMap<>();
  private final List<String> complaints = new ArrayList<>();
  private ModelSet set;

  Keepsakes(Path folder, BiConsumer<Mishap, String> warnings) {
    this.warnings = warnings;
    document = folder.resolve("looks.json");
    copies = folder.resolve("imports");
    file = open(complaints::add);
    complaints.forEach(complaint -> warnings.accept(Mishap.SAVE_FILE, complaint));
    set = file.value().set();
    for (SavedLooks.Import entry : file.value().imports()) {
      String id = entry.slot().substring(entry.slot().indexOf(':') + 1);
      Stream.of(Slot.hero(id), Slot.weapon(id))
          .filter(entry::fills)
          .forEach(slot -> load(slot, entry));
    }
  }

  ModelSet set() {
    return set;
  }

  Optional<Model> model(Slot slot) {
    return Optional.ofNullable(models.get(slot));
  }

  /** Includes an import whose copy is lost, so that the player can clear it. */
  Map<Slot, String> names() {
    return new LinkedHashMap<>(names);
  }

  void choose(ModelSet chosen) {
    set = chosen;
    save(saved -> saved.with(chosen));
  }

  void keep(Slot slot, Model model, String name) {
    models.put(slot, model);
    names.put(slot, name);
    String copy = UUID.randomUUID() + ".glb";
    try {
      UserFiles.save(copies.resolve(copy), GlbWriter.write(model));
    } catch (BadInputException failure) {
      warnings.accept(Mishap.NOT_SAVED, String.valueOf(failure.getMessage()));
      return;
    }
    save(saved -> saved.without(slot).with(new SavedLooks.Import(slot.toString(), name, copy)));
  }

  void discard(Slot slot) {
    models.remove(slot);
    names.remove(slot);
    save(saved -> saved.without(slot));
  }

  private void load(Slot slot, SavedLooks.Import entry) {
    names.put(slot, entry.name());
    try {
      Path copy =
          copyOf(entry).orElseThrow(() -> new BadInputException(entry.name() + ": it has no copy"));
      byte[] glb = UserFiles.read(copy, GlbReader.MAX_FILE_BYTES / UserFiles.MEGABYTE);
      models.put(
          slot, Slimming.read(glb, entry.name(), Wardrobe.allowance(slot), Progress.UNWATCHED));
    } catch (BadInputException failure) {
      warnings.accept(Mishap.IMPORT_LOST, String.valueOf(failure.getMessage()));
    }
  }

  /** A copy is deleted only once the document on disk has stopped naming it. */
  private void save(UnaryOperator<SavedLooks> change) {
    List<SavedLooks.Import> dropped = new ArrayList<>(file.value().imports());
    complaints.clear();
    file.update(change);
    if (!open(complaints::add).value().equals(file.value())) {
      String cause = complaints.isEmpty() ? document.toString() : complaints.getFirst();
      warnings.accept(Mishap.NOT_SAVED, cause);
      return;
    }
    complaints.forEach(complaint -> warnings.accept(Mishap.SAVE_FILE, complaint));
    dropped.removeAll(file.value().imports());
    dropped.forEach(entry -> copyOf(entry).ifPresent(Keepsakes::delete));
  }

  private SaveFile<SavedLooks> open(Consumer<String> onComplaint) {
    return new SaveFile<>(document, SavedLooks.TYPE, SavedLooks.DEFAULTS, onComplaint);
  }

  /** Empty for a name that we did not make, which could lead out of our folder. */
  private Optional<Path> copyOf(SavedLooks.Import entry) {
    return Optional.of(entry.copy()).filter(COPY_NAME.asMatchPredicate()).map(copies::resolve);
  }

  private static void delete(Path copy) {
    try {
      Files.deleteIfExists(copy);
    } catch (IOException _) {
      // Nothing names it any more, so it costs only its space.
    }
  }
}
