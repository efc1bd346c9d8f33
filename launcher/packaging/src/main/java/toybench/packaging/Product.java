package toybench.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What every installer says about the app.
 *
 * @param root the checkout, which holds the icons
 */
record Product(ImagePlan.Launcher launcher, String version, Path root) {
  static final String VENDOR = "Toybench";
  static final String DESCRIPTION = "Play games, tune them live, and test them with bots";

  /** Reads one of our templates, and fills in its {@code {{placeholders}}}. */
  String fill(String template) throws IOException {
    return Resources.text(template)
        .replace("{{name}}", launcher.name())
        .replace("{{title}}", launcher.title())
        .replace("{{vendor}}", VENDOR)
        .replace("{{description}}", DESCRIPTION);
  }

  void write(String template, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, fill(template));
  }

  Path icon(String extension) {
    return extension.equals("png")
        ? root.resolve("launcher/src/main/resources/toybench/launcher/window/icon.png")
        : root.resolve("launcher/packaging/icon/icon." + extension);
  }
}
