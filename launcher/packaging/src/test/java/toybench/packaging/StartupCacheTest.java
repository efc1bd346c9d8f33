package toybench.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartupCacheTest {
  @TempDir private Path folder;

  @Test
  void aJarLosesItsClassPathAndKeepsTheRestOfItsManifest() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, ".");
    manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
    Path jar = folder.resolve("library.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();

    StartupCache.dropClassPath(jar);

    try (JarFile read = new JarFile(jar.toFile())) {
      assertThat(read.getManifest().getMainAttributes())
          .containsOnlyKeys(Attributes.Name.MANIFEST_VERSION, Attributes.Name.MULTI_RELEASE);
    }
  }
}
