package toybench.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.BadInputException;

class LicencesTest {
  @TempDir Path folder;

  @Test
  void everyLibraryAndFontOfTheAppIsCredited() throws IOException {
    List<Path> jars = Checkout.app().thirdPartyJars();
    assertThat(Licences.known().report(jars, Checkout.ROOT.resolve("assets/fonts")))
        .contains(jars.stream().map(BuiltApp::name).toList())
        .contains("OpenJDK", "Inter-Regular.otf", "SIL OPEN FONT LICENSE");
  }

  @Test
  void everyLicenceInTheCatalogueHasItsText() throws IOException {
    for (Licences.Library library : Licences.known().libraries()) {
      for (String licence : library.licences()) {
        assertThat(Resources.text("licences/" + licence + ".txt")).isNotBlank();
      }
    }
  }

  @Test
  void onlyBundledLibrariesAreCreditedWithTheNoticesTheyCarry() throws IOException {
    Path jar = Checkout.jar(folder.resolve("jackson-core-9.1.jar"), "META-INF/NOTICE");
    assertThat(Licences.known().report(List.of(jar), folder))
        .contains("jackson-core-9.1.jar", "text of META-INF/NOTICE", "Apache License")
        .doesNotContain("picocli", "Mozilla");
  }

  @Test
  void aLibraryWithNoKnownLicenceIsRefused() {
    List<Path> jars = List.of(folder.resolve("lwjgl-bgfx-3.4.3.jar"));
    assertThatThrownBy(() -> Licences.known().report(jars, folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no licence is known for lwjgl-bgfx-3.4.3.jar");
  }

  @Test
  void aFontThatNoLicenceNamesIsRefused() throws IOException {
    Files.writeString(folder.resolve("LICENSE.txt"), "Bebas Neue, for international use");
    Files.createFile(folder.resolve("BebasNeue-Bold.otf"));
    Files.createFile(folder.resolve("Inter-Bold.otf"));
    assertThatThrownBy(() -> Licences.known().report(List.of(), folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no licence is known for Inter-Bold.otf");
  }

  @Test
  void filesThatWeMayNotPassOnAreCutFromTheirJar() throws IOException {
    Path jar = Checkout.jar(folder.resolve("toolboxfx-1.jar"), "a/Fonts.class", "a/Mazzard.otf");
    Packager.removeFromJar(jar, Licences.known().of(jar).orElseThrow().leaveOut());
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("a/Fonts.class");
    }
  }
}
