package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import toybench.app.ImportMaps;
import toybench.editors.Workshop;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;

/** What comes from other tools and other people: models, maps and zipped packs. */
final class ForeignFiles {
  private ForeignFiles() {}

  static boolean model(Attempt attempt, List<Path> samples) throws IOException {
    assertThat(samples).as("models to damage").isNotEmpty();
    byte[] bytes = Containers.glb(attempt.damage().oneOf(samples), attempt.damage());
    Model model = GlbReader.inspect(attempt.write("model.glb", bytes)).model();
    Fitting.fit(Slimming.slim(model, "model.glb", Allowance.HERO, Progress.UNWATCHED), 1, 1);
    return true;
  }

  static boolean tiled(Attempt attempt) throws IOException {
    Damage damage = attempt.damage();
    return imports(
        attempt,
        damage.below(2) == 0
            ? attempt.write("map.tmx", damage.text(Samples.utf8(ImportMaps.CAVE)))
            : attempt.json("map.tmj", Samples.utf8(Samples.TILED_JSON)));
  }

  static boolean ldtk(Attempt attempt) throws IOException {
    return imports(attempt, attempt.json("map.ldtk", Samples.utf8(ImportMaps.ldtk())));
  }

  static boolean zip(Attempt attempt) throws IOException {
    Path sample = Samples.stored("pack.zip"::equals).getFirst();
    Path zip = attempt.write("pack.zip", Containers.zip(sample, attempt.damage()));
    boolean added = attempt.command("pack", "add", zip);
    assertThat(Samples.filesIn(attempt.folder()))
        .allMatch(file -> file.equals(zip) || file.startsWith(attempt.home().pack()));
    return added;
  }

  private static boolean imports(Attempt attempt, Path map) {
    Path level = attempt.folder().resolve("level.json");
    boolean imported = attempt.command("import", map, "--out", level);
    if (imported) {
      Attempt.mustWork(
          "what an import wrote opens", () -> Workshop.requireOpenable(level, Samples.GAMES.all()));
    }
    return imported;
  }
}
