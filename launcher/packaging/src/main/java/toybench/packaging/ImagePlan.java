package toybench.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.json.ShapeCheck;
import toybench.engine.json.Shapes;

/**
 * What {@code jlink.json} asks for.
 *
 * @param modules the runtime's modules; those that they require come with them
 * @param options passed to jlink as they stand
 */
public record ImagePlan(List<String> modules, List<String> options, Launcher launcher) {
  static final String FILE = "jlink.json";

  /**
   * The program that starts the app.
   *
   * @param name the command, which also names the package
   * @param jvmOptions one option each, or {@code @FILE} for the lines of a file in the checkout
   */
  public record Launcher(String name, String mainClass, List<String> jvmOptions) {
    /** The name as menus show it. */
    String title() {
      return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
  }

  /** Reads a checkout's plan, with each {@code @FILE} replaced by its options. */
  static ImagePlan read(Path root) throws IOException {
    if (!Files.isRegularFile(root.resolve(FILE))) {
      throw new BadInputException(FILE + " is missing from " + root);
    }
    JsonSource source = JsonSource.parse(FILE, Files.readAllBytes(root.resolve(FILE)));
    List<Problem> problems = ShapeCheck.problems(source.root(), Shapes.of(ImagePlan.class), source);
    if (!problems.isEmpty()) {
      throw new InvalidDocumentException(problems);
    }
    ImagePlan plan = Json.bind(source.root(), ImagePlan.class);
    if (plan.modules.isEmpty()) {
      throw invalid(source, "modules", "name at least one module");
    }
    Launcher launcher = plan.launcher;
    // Debian's rule for package names is the strictest of the three systems'.
    if (!launcher.name.matches("[a-z][a-z0-9-]+")) {
      throw invalid(
          source,
          "launcher.name",
          "found \"%s\"; allowed: a small letter, then small letters, digits or hyphens"
              .formatted(launcher.name));
    }
    List<String> jvmOptions = expand(launcher.jvmOptions, root, source);
    return new ImagePlan(
        plan.modules, plan.options, new Launcher(launcher.name, launcher.mainClass, jvmOptions));
  }

  private static List<String> expand(List<String> options, Path root, JsonSource source)
      throws IOException {
    List<String> expanded = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      String option = options.get(i);
      String path = JsonSource.item("launcher.jvmOptions", i);
      if (option.startsWith("-")) {
        expanded.add(option);
      } else if (!option.startsWith("@")) {
        throw invalid(source, path, "found \"" + option + "\"; allowed: -OPTION or @FILE");
      } else if (Files.isRegularFile(root.resolve(option.substring(1)))) {
        Files.readAllLines(root.resolve(option.substring(1))).stream()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .forEach(expanded::add);
      } else {
        throw invalid(source, path, "there is no file " + option.substring(1));
      }
    }
    return expanded;
  }

  private static InvalidDocumentException invalid(JsonSource source, String path, String message) {
    return new InvalidDocumentException(source.problem(path, message));
  }
}
