package toybench.engine.model.gltf;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The public GLB files beside the repository. A test that asks for one skips if it is absent. */
public final class PublicFiles {
  private PublicFiles() {}

  public static byte[] read(String name) throws IOException {
    Path file = Path.of(System.getProperty("toybench.root"), "..", "shared", "glb", name);
    assumeTrue(Files.exists(file), "Skipped: the public file " + file + " is absent");
    return Files.readAllBytes(file);
  }
}
