package toybench.assets;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import toybench.assets.models.Catalogue;
import toybench.assets.models.ContactSheet;
import toybench.assets.models.ModelSource;
import toybench.assets.models.Portrait;
import toybench.assets.sprites.Sprites;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Model;
import toybench.engine.model.gltf.GlbWriter;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Png;

/**
 * {@code ./studio bake}: rewrites the baked models, portraits and sprites, or draws a contact
 * sheet.
 */
public final class Bake {
  private static final String USAGE =
      "Usage: ./studio bake [--sprites | --sheet OUT.png [MODEL...]]";

  private Bake() {}

  public static void main(String[] args) {
    Path root = Path.of(System.getProperty("toybench.root", "."));
    try {
      if (List.of(args).equals(List.of("--sprites"))) {
        Sprites.bake(root);
      } else {
        Toolkit.start();
        FxThread.run(() -> run(root, List.of(args)));
      }
    } catch (BadInputException problem) {
      exitWith(String.valueOf(problem.getMessage()));
    } finally {
      Platform.exit();
    }
  }

  private static void exitWith(String message) {
    System.err.println(message);
    System.exit(2);
  }

  private static void run(Path root, List<String> args) {
    if (!Toolkit.has3d()) {
      throw new BadInputException("Baking draws pictures, and this display has no 3D.");
    }
    if (args.isEmpty()) {
      bakeAll(root);
    } else if (args.size() >= 2 && args.getFirst().equals("--sheet")) {
      List<String> names = args.subList(2, args.size());
      List<ModelSource> sources =
          names.isEmpty() ? Catalogue.MODELS : names.stream().map(Catalogue::named).toList();
      UserFiles.save(Path.of(args.get(1)), Png.encode(ContactSheet.draw(sources)));
    } else {
      throw new BadInputException(USAGE);
    }
  }

  private static void bakeAll(Path root) {
    for (ModelSource source : Catalogue.MODELS) {
      Model model = source.build();
      UserFiles.save(root.resolve(source.file()), GlbWriter.write(model));
      System.out.printf("%-20s %5d triangles%n", source.name(), model.triangleCount());
    }
    for (Portrait portrait : Catalogue.PORTRAITS) {
      UserFiles.save(root.resolve(portrait.file()), Png.encode(portrait.draw()));
    }
    Sprites.bake(root);
  }
}
