package toybench.packaging;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import toybench.engine.BadInputException;
import toybench.engine.json.Suggestions;

/** The Java runtime that ships with the app, linked as {@code jlink.json} says. */
record RuntimeImage(ImagePlan plan, BuiltApp app) {

  /** Refuses a plan whose app would fail on a user's machine for want of a module or a class. */
  void check() throws IOException {
    if (!app.hasClass(plan.launcher().mainClass())) {
      throw refusal("launcher.mainClass", "the app has no class " + plan.launcher().mainClass());
    }
    List<String> linked = linkedModules();
    List<String> lacking = neededModules().stream().filter(name -> !linked.contains(name)).toList();
    if (!lacking.isEmpty()) {
      throw refusal("modules", "the app also needs " + String.join(", ", lacking));
    }
  }

  void link(Path output, Platform platform) throws IOException {
    List<String> arguments = new ArrayList<>(plan.options());
    arguments.addAll(List.of("--module-path", JdkTool.pathList(app.javafx())));
    arguments.addAll(List.of("--add-modules", String.join(",", plan.modules())));
    arguments.addAll(List.of("--output", output.toString()));
    boolean linux = platform.family() == Platform.Family.LINUX;
    if (linux) {
      arguments.add("--exclude-resources=glob:/javafx.*/*.so");
    }
    try {
      JdkTool.JLINK.run(arguments);
    } catch (BadInputException failure) {
      throw new BadInputException(ImagePlan.FILE + ": " + failure.getMessage(), failure);
    }
    if (linux) {
      unpackJavafxNatives(output.resolve("lib"));
    }
  }

  /** Left inside their modules, they would be copied to ~/.openjfx and outlive the package. */
  private void unpackJavafxNatives(Path folder) throws IOException {
    for (Path path : app.javafx()) {
      try (ZipFile jar = new ZipFile(path.toFile())) {
        for (ZipEntry entry : jar.stream().toList()) {
          if (entry.getName().matches("[^/]+\\.so")) {
            try (InputStream library = jar.getInputStream(entry)) {
              Files.copy(library, folder.resolve(entry.getName()));
            }
          }
        }
      }
    }
  }

  private List<String> linkedModules() {
    ModuleFinder finder =
        ModuleFinder.compose(
            ModuleFinder.of(app.javafx().toArray(Path[]::new)), ModuleFinder.ofSystem());
    List<String> known =
        finder.findAll().stream().map(module -> module.descriptor().name()).sorted().toList();
    for (String name : plan.modules()) {
      if (!known.contains(name)) {
        throw refusal(
            "modules", "unknown module \"" + name + "\"; " + Suggestions.hint(name, known));
      }
    }
    return Configuration.empty()
        .resolve(finder, ModuleFinder.of(), plan.modules())
        .modules()
        .stream()
        .map(ResolvedModule::name)
        .toList();
  }

  /** The modules that our classes reach, directly or through a library. */
  private List<String> neededModules() {
    List<String> arguments = new ArrayList<>();
    // Libraries refer to optional parts that we leave out, such as TilesFX to javafx.web.
    arguments.addAll(List.of("--print-module-deps", "--ignore-missing-deps", "-quiet"));
    arguments.addAll(List.of("--multi-release", String.valueOf(Runtime.version().feature())));
    if (!app.javafx().isEmpty()) {
      arguments.addAll(List.of("--module-path", JdkTool.pathList(app.javafx())));
    }
    arguments.addAll(List.of("--class-path", JdkTool.pathList(app.classPath())));
    app.ownJars().forEach(jar -> arguments.add(jar.toString()));
    return List.of(JdkTool.JDEPS.run(arguments).lines().toList().getLast().split(","));
  }

  private static BadInputException refusal(String path, String message) {
    return new BadInputException(ImagePlan.FILE + ": " + path + ": " + message);
  }
}
