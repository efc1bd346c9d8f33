package toybench.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A .pkg, because a .dmg has no way to put a command on the PATH. */
record MacInstaller(Product product) implements Installer {
  @Override
  public String appName() {
    return product.launcher().title();
  }

  /** jpackage refuses a version that starts with 0 here, so the build number runs one ahead. */
  @Override
  public String appVersion() {
    String[] parts = product.version().split("\\.", 2);
    return (Integer.parseInt(parts[0]) + 1) + "." + parts[1];
  }

  @Override
  public String imageFolder() {
    return appName() + ".app";
  }

  @Override
  public List<String> prepareImage(Path resources) throws IOException {
    Files.writeString(
        resources.resolve("Info.plist"),
        withIntegration(Resources.jpackageTemplate("Info-lite.plist.template")));
    return List.of(
        "--icon", product.icon("icns").toString(),
        "--mac-package-identifier", identifier(),
        "--mac-app-category", "games");
  }

  @Override
  public List<String> prepareInstaller(Path resources) throws IOException {
    product.write("macos/postinstall", resources.resolve("postinstall"));
    return List.of("--type", "pkg", "--mac-package-identifier", identifier());
  }

  @Override
  public String tools() {
    return "A .pkg needs pkgbuild and productbuild ('xcode-select --install').";
  }

  /** Adds the link scheme, and the version that people see, to jpackage's Info.plist. */
  String withIntegration(String infoPlist) throws IOException {
    return Resources.insertBefore("</dict>", infoPlist, product.fill("macos/links.xml"))
        .replace("DEPLOY_BUNDLE_SHORT_VERSION", product.version());
  }

  private String identifier() {
    return "toybench." + product.launcher().name();
  }
}
