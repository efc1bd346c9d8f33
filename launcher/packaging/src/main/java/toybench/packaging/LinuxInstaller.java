package toybench.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A .deb. The command, the menu entry and the icons are ordinary files of the package under /usr,
 * so dpkg removes them, and its triggers register the link scheme wherever there is a desktop.
 */
record LinuxInstaller(Product product) implements Installer {
  @Override
  public String appName() {
    return product.launcher().name();
  }

  @Override
  public String appVersion() {
    return product.version();
  }

  @Override
  public List<String> prepareImage(Path resources) {
    return List.of("--icon", product.icon("png").toString());
  }

  @Override
  public Optional<StartupCache> startupCache(Path image) {
    return Optional.of(
        new StartupCache(image.resolve("bin/" + appName()), image.resolve("lib/app")));
  }

  @Override
  public List<String> prepareInstaller(Path resources) throws IOException {
    product.write("linux/control", resources.resolve("control"));

    Path share = resources.resolve("usr/share");
    product.write("linux/app.desktop", share.resolve("applications/" + appName() + ".desktop"));
    copyIcon("png", share.resolve("icons/hicolor/256x256/apps"));
    copyIcon("svg", share.resolve("icons/hicolor/scalable/apps"));
    String quoted = "'" + resources.toString().replace("'", "'\\''") + "'";
    Files.writeString(
        resources.resolve(appName() + "-post-image.sh"),
        product
            .fill("linux/post-image.sh")
            .replace("{{resources}}", quoted)
            .replace("{{jarTime}}", StartupCache.JAR_TIME.toString()));
    return List.of("--type", "deb");
  }

  @Override
  public String tools() {
    return "A .deb needs dpkg-deb and fakeroot ('apt install fakeroot').";
  }

  private void copyIcon(String extension, Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.copy(product.icon(extension), folder.resolve(appName() + "." + extension));
  }
}
