package toybench.packaging;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.BadInputException;

/** {@code ./studio package}: makes the app image and this system's installer in target/dist. */
public final class Packager {
  private static final String USAGE =
      """
      Usage: studio package [--image-only]
      Builds the app image and this system's installer from jlink.json into target/dist.
        --image-only   Skip the installer.\
      """;

  private final Path root;
  private final Path work;
  private final Path dist;
  private final Platform platform = Platform.current();
  private final ImagePlan plan;
  private final BuiltApp app;
  private final Installer installer;

  private Packager(Path root) throws IOException {
    this.root = root;
    work = root.resolve("target/packaging");
    dist = root.resolve("target/dist");
    plan = ImagePlan.read(root);
    app = BuiltApp.in(root.resolve("launcher/target"), platform);
    Product product = new Product(plan.launcher(), app.version(), root);
    installer =
        switch (platform.family()) {
          case LINUX -> new LinuxInstaller(product);
          case WINDOWS -> new WindowsInstaller(product);
          case MACOS -> new MacInstaller(product);
        };
  }

  public static void main(String[] arguments) {
    List<String> options = List.of(arguments);
    if (options.contains("--help") || options.contains("-h")) {
      System.out.println(USAGE);
      return;
    }
    Path root = Path.of(System.getProperty("toybench.root")).toAbsolutePath();
    try (FileChannel _ = Rebuild.lock(root)) {
      if (!options.stream().allMatch("--image-only"::equals)) {
        throw new BadInputException("cannot use '" + String.join(" ", options) + "'.\n" + USAGE);
      }
      new Packager(root).run(options.isEmpty());
    } catch (BadInputException refusal) {
      System.err.println("studio: " + refusal.getMessage());
      System.exit(2);
    } catch (IOException failure) {
      System.err.println("studio: cannot package: " + failure);
      System.exit(2);
    }
  }

  private void run(boolean withInstaller) throws IOException {
    Licences licences = Licences.known();
    String credits = licences.report(app.thirdPartyJars(), root.resolve("assets/fonts"));
    RuntimeImage runtime = new RuntimeImage(plan, app);
    runtime.check();

    delete(work);
    Path resources = Files.createDirectories(work.resolve("resources"));
    System.err.println("Linking the runtime...");
    runtime.link(work.resolve("runtime"), platform);
    gatherInput(licences, credits);

    delete(dist);
    System.err.println("Making the app image...");
    makeImage(resources);
    Path image = dist.resolve(installer.imageFolder());
    Optional<StartupCache> cache = installer.startupCache(image);
    if (cache.isPresent()) {
      System.err.println("Making the start-up cache...");
      cache.get().make(work);
    }
    System.out.println(image);
    if (withInstaller) {
      System.err.println("Making the installer...");
      System.out.println(makeInstaller(resources));
    }
    delete(work);
  }

  /** Fills the folder that becomes the image's "app": jars and licences. */
  private void gatherInput(Licences licences, String credits) throws IOException {
    Path input = Files.createDirectories(work.resolve("input"));
    for (Path jar : app.classPath()) {
      Path copy = Files.copy(jar, input.resolve(BuiltApp.name(jar)));
      String leaveOut = licences.of(jar).map(Licences.Library::leaveOut).orElse(null);
      if (leaveOut != null) {
        removeFromJar(copy, leaveOut);
      }
    }
    Files.copy(root.resolve("LICENSE"), input.resolve("LICENSE.txt"));
    Files.writeString(input.resolve("THIRD-PARTY.txt"), credits);
  }

  private void makeImage(Path resources) throws IOException {
    List<String> arguments = commonArguments(resources, dist);
    arguments.addAll(List.of("--type", "app-image"));
    arguments.addAll(List.of("--runtime-image", work.resolve("runtime").toString()));
    arguments.addAll(List.of("--input", work.resolve("input").toString()));
    arguments.addAll(List.of("--main-jar", BuiltApp.name(app.mainJar())));
    arguments.addAll(List.of("--main-class", plan.launcher().mainClass()));
    for (String option : plan.launcher().jvmOptions()) {
      // jpackage splits an option at its spaces unless it is quoted.
      arguments.addAll(
          List.of("--java-options", option.contains(" ") ? '"' + option + '"' : option));
    }
    arguments.addAll(installer.prepareImage(resources));
    JdkTool.JPACKAGE.run(arguments);
  }

  private Path makeInstaller(Path resources) throws IOException {
    Path output = work.resolve("installer");
    List<String> arguments = commonArguments(resources, output);
    arguments.addAll(List.of("--app-image", dist.resolve(installer.imageFolder()).toString()));
    arguments.addAll(List.of("--license-file", root.resolve("LICENSE").toString()));
    arguments.addAll(installer.prepareInstaller(resources));
    try {
      JdkTool.JPACKAGE.run(arguments);
    } catch (BadInputException failure) {
      throw new BadInputException(
          failure.getMessage() + "\n" + installer.tools() + " The app image is ready without it.",
          failure);
    }
    try (Stream<Path> made = Files.list(output)) {
      Path file = made.findFirst().orElseThrow();
      String name = BuiltApp.name(file).replace(installer.appVersion(), app.version());
      return Files.move(file, dist.resolve(name));
    }
  }

  private List<String> commonArguments(Path resources, Path output) {
    return new ArrayList<>(
        List.of(
            "--name", installer.appName(),
            "--app-version", installer.appVersion(),
            "--vendor", Product.VENDOR,
            "--copyright", "The Toybench authors",
            "--description", Product.DESCRIPTION,
            "--resource-dir", resources.toString(),
            "--dest", output.toString()));
  }

  static void removeFromJar(Path jar, String glob) throws IOException {
    try (FileSystem contents = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(contents.getPath("/"))) {
      PathMatcher unwanted = contents.getPathMatcher("glob:" + glob);
      for (Path entry : entries.filter(unwanted::matches).toList()) {
        Files.delete(entry);
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        // On Windows the launchers are read-only, and cannot be deleted as they are.
        if (!path.toFile().canWrite() && !Files.isSymbolicLink(path)) {
          path.toFile().setWritable(true);
        }
        Files.delete(path);
      }
    }
  }
}
