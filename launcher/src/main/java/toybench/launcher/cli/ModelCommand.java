package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.ImportFile;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Png;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;

@Command(
    name = "model",
    description = "Loads a GLB file as an import would, and says what is in it.")
final class ModelCommand implements Runnable {
  private static final ModelPicture PICTURE =
      new ModelPicture(800, 800, 35, 20, Color.web("#f6eedb"));

  private final Terminal terminal;

  @Parameters(paramLabel = "FILE.glb", description = "The model.")
  private Path file = Path.of("");

  @Option(names = "--json", description = "Prints one line of JSON.")
  private boolean json;

  @Option(
      names = "--shot",
      paramLabel = "OUT.png",
      description = "Also draws it, slimmed as a hero.")
  private @Nullable Path picture;

  ModelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    GlbReader.Inspection inspection = GlbReader.inspect(ImportFile.read(file), file.toString());
    if (picture != null) {
      Model slimmed =
          Slimming.slim(inspection.model(), file.toString(), Allowance.HERO, Progress.UNWATCHED);
      draw(Fitting.fit(slimmed, 1, 1), picture);
    }
    ObjectNode facts = Json.tree(inspection.facts());
    if (json) {
      terminal.printJson(facts);
    } else {
      facts.forEachEntry(
          (name, value) -> terminal.out().println(name + ": " + JsonText.oneLine(value)));
    }
  }

  private static void draw(Model model, Path out) {
    Toolkit.start();
    if (!FxThread.call(Toolkit::has3d)) {
      throw new BadInputException("cannot draw the model: this display has no 3D (OpenGL)");
    }
    UserFiles.save(out, Png.encode(FxThread.call(() -> PICTURE.render(new ModelView(model)))));
  }
}
