package toybench.assets.sound;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import toybench.assets.sound.banks.Recipe;
import toybench.assets.sound.synth.Stereo;
import toybench.ui.sound.SoundFile;

/** The build step that writes each sound beside the module's classes, unless it is up to date. */
public final class BakeSounds {
  private BakeSounds() {}

  /** Takes the folder of compiled classes, and one for WAV copies, which do not ship. */
  public static void main(String[] args) throws IOException {
    bake(Recipe.all(), Path.of(args[0]), Path.of(args[1]));
  }

  static void bake(List<Recipe> recipes, Path classes, Path wavs) throws IOException {
    Path stamp = classes.resolve("toybench/assets/sounds-baked-from.txt");
    String code = fingerprint(classes);
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(code)) {
      // All of them, so that a sound whose recipe has gone does not ship.
      for (Path stale : filesUnder(classes.resolve("toybench/sounds"))) {
        Files.delete(stale);
      }
      Files.writeString(stamp, code);
    }
    recipes.parallelStream()
        .filter(recipe -> !Files.exists(classes.resolve(recipe.id().resource())))
        .forEach(recipe -> write(recipe, classes, wavs));
  }

  /**
   * Sums up the code that makes and encodes the sounds. Dates will not do: Maven compiles it again
   * after any change in this module or one below it.
   */
  private static String fingerprint(Path classes) throws IOException {
    CRC32 sum = new CRC32();
    for (Path compiled : filesUnder(classes.resolve("toybench/assets/sound"))) {
      sum.update(Files.readAllBytes(compiled));
    }
    try (InputStream encoder = SoundFile.class.getResourceAsStream("SoundFile.class")) {
      sum.update(Objects.requireNonNull(encoder).readAllBytes());
    }
    return Long.toHexString(sum.getValue());
  }

  private static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(Files.createDirectories(folder))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static void write(Recipe recipe, Path classes, Path wavs) {
    Path file = classes.resolve(recipe.id().resource());
    // A build that is stopped half way must not leave a short file that passes for a fresh one.
    Path partial = file.resolveSibling(recipe.name() + ".partial");
    Stereo sound = recipe.sound().get();
    try {
      Path bank = Files.createDirectories(wavs.resolve(recipe.bank()));
      sound.writeWav(bank.resolve(recipe.name() + ".wav"));
      Files.createDirectories(file.getParent());
      Files.write(partial, SoundFile.encode(sound.frames(), sound.looped()));
      Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file, e);
    }
  }
}
