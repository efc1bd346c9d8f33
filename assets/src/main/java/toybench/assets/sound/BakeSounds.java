package toybench.assets.sound;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import toybench.assets.sound.banks.Recipe;

/** The build step that writes each sound beside the module's classes, unless it is up to date. */
public final class BakeSounds {
  private BakeSounds() {}

  /** Takes the folder of compiled classes. */
  public static void main(String[] args) throws IOException {
    bake(Recipe.all(), Path.of(args[0]));
  }

  static void bake(List<Recipe> recipes, Path classes) throws IOException {
    long compiled;
    try (Stream<Path> files = Files.walk(classes.resolve("toybench/assets/sound"))) {
      compiled = files.filter(Files::isRegularFile).mapToLong(BakeSounds::modified).max().orElse(0);
    }
    recipes.parallelStream()
        .filter(recipe -> modified(classes.resolve(recipe.file())) <= compiled)
        .forEach(recipe -> write(recipe, classes.resolve(recipe.file())));
  }

  /** Zero for a file that is not there. */
  private static long modified(Path file) {
    return file.toFile().lastModified();
  }

  private static void write(Recipe recipe, Path file) {
    // A build that is stopped half way must not leave a short file that passes for a fresh one.
    Path partial = file.resolveSibling(recipe.name() + ".partial");
    try {
      Files.createDirectories(file.getParent());
      try (OutputStream out = Files.newOutputStream(partial)) {
        recipe.sound().get().write(out);
      }
      Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file, e);
    }
  }
}
