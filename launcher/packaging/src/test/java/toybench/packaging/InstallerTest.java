package toybench.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

class InstallerTest {
  private final Product product =
      new Product(new ImagePlan.Launcher("toys", "a.Main", List.of()), "0.3.1", Checkout.ROOT);

  @TempDir Path resources;

  @Test
  void onlyThisPlatformsNativesShip() {
    Stream<String> jars =
        Stream.of(
            "lwjgl-3.jar",
            "lwjgl-3-natives-linux.jar",
            "lwjgl-3-natives-macos.jar",
            "lwjgl-3-natives-macos-arm64.jar");
    assertThat(jars.filter(new Platform(Platform.Family.MACOS, true)::uses))
        .containsExactly("lwjgl-3.jar", "lwjgl-3-natives-macos-arm64.jar");
  }

  @Test
  void theDebHasAMenuEntryThatTakesLinks() throws IOException {
    new LinuxInstaller(product).prepareInstaller(resources);
    assertThat(resources.resolve("usr/share/applications/toys.desktop"))
        .content()
        .contains(
            "Exec=/opt/toys/bin/toys --from-desktop %U",
            "MimeType=x-scheme-handler/toybench;", "Icon=toys");
    assertThat(resources.resolve("usr/share/icons/hicolor/256x256/apps/toys.png")).isNotEmptyFile();
    assertThat(resources.resolve("toys-post-image.sh"))
        .content()
        .contains("usr/bin/toys")
        .doesNotContain("{{");
  }

  @Test
  void theMsiSendsLinksToTheWindowAndCommandsToTheConsole() throws Exception {
    WindowsInstaller installer = new WindowsInstaller(product);
    String wxs = installer.withIntegration("<Wix><Product></Product></Wix>");
    assertThat(find("/Wix/Product//RegistryValue[@Key='shell\\open\\command']/@Value", wxs))
        .isEqualTo("\"[INSTALLDIR]Toys.exe\" --from-desktop -- \"%1\"");
    assertThat(find("//Environment[@Name='PATH']/@Value", wxs)).isEqualTo("[INSTALLDIR]bin");

    assertThat(installer.prepareImage(resources))
        .anyMatch(word -> word.startsWith("toys-console="));
    assertThat(resources.resolve("bin/toys.cmd")).content().contains("..\\toys-console.exe\" %*");
  }

  @Test
  void theMacAppTakesLinksAndShowsItsTrueVersion() throws Exception {
    MacInstaller installer = new MacInstaller(product);
    String plist =
        installer.withIntegration(
            "<plist><dict><string>DEPLOY_BUNDLE_SHORT_VERSION</string><dict></dict></dict></plist>");
    assertThat(find("/plist/dict/array/dict/array/string", plist)).isEqualTo("toybench");
    assertThat(find("/plist/dict/string", plist)).isEqualTo("0.3.1");
    assertThat(installer.appVersion()).isEqualTo("1.3.1");
  }

  private static String find(String path, String xml) throws XPathExpressionException {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(xml)));
  }
}
