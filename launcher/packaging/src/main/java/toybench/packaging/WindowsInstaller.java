package toybench.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * An .msi. A Windows program either always has a console or never has one, so there are two: one
 * for the Start menu and for links, and one that the command on the PATH runs.
 */
record WindowsInstaller(Product product) implements Installer {
  @Override
  public String appName() {
    return product.launcher().title();
  }

  @Override
  public String appVersion() {
    return product.version();
  }

  @Override
  public List<String> prepareImage(Path resources) throws IOException {
    String name = product.launcher().name();
    Path console = resources.resolve("console.properties");
    product.write("windows/console.properties", console);
    // A folder of its own, so that the PATH gains one command and not the windowed program.
    Path commands = resources.resolve("bin");
    product.write("windows/command.cmd", commands.resolve(name + ".cmd"));
    return List.of(
        "--icon", product.icon("ico").toString(),
        "--add-launcher", name + "-console=" + console,
        "--app-content", commands.toString());
  }

  @Override
  public List<String> prepareInstaller(Path resources) throws IOException {
    Files.writeString(
        resources.resolve("main.wxs"), withIntegration(Resources.jpackageTemplate("main.wxs")));
    // The same in every release, so that a new version replaces the old.
    UUID upgrade = UUID.nameUUIDFromBytes(appName().getBytes(StandardCharsets.UTF_8));
    return List.of(
        "--type",
        "msi",
        "--icon",
        product.icon("ico").toString(),
        "--win-upgrade-uuid",
        upgrade.toString(),
        "--win-menu-group",
        appName(),
        "--win-menu");
  }

  @Override
  public String tools() {
    return "An .msi needs the WiX Toolset (https://wixtoolset.org) on the PATH.";
  }

  /** Adds the link scheme and the PATH entry to jpackage's description of the installer. */
  String withIntegration(String mainWxs) throws IOException {
    return Resources.insertBefore("</Product>", mainWxs, product.fill("windows/integration.xml"));
  }
}
