package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.require;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import toybench.engine.BadInputException;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

/**
 * Reads self-contained GLB files. Any file that cannot be used gives a {@link BadInputException}
 * whose message starts with the file's name. Any thread may call it.
 */
public final class GlbReader {
  public static final int MAX_FILE_BYTES = 100 << 20;

  /** A model, and what its file said. */
  public record Inspection(Model model, GlbFacts facts) {}

  private GlbReader() {}

  /** A model that ships with the app, by its path among some class's resources. */
  public static Model builtIn(Class<?> owner, String path) {
    try (InputStream in = owner.getResourceAsStream(path)) {
      return read(Objects.requireNonNull(in, path).readAllBytes(), path);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static Model read(byte[] bytes, String name) {
    return inspect(bytes, name).model();
  }

  public static Inspection inspect(byte[] bytes, String name) {
    requireSize(bytes.length, name);
    try {
      return inspect(GlbFile.parse(bytes));
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  /** Reads from disk, refusing a file that is too large without loading it. */
  public static Inspection inspect(Path file) {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new BadInputException(name + ": this is a folder, not a GLB file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      requireSize(Files.size(file), name);
      // A pipe has no size to check beforehand.
      byte[] bytes =
          Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes(MAX_FILE_BYTES + 1);
      return inspect(bytes, name);
    } catch (NoSuchFileException e) {
      throw new BadInputException(name + ": there is no such file", e);
    } catch (IOException e) {
      throw new BadInputException(name + ": the file cannot be read (" + e.getMessage() + ")", e);
    }
  }

  private static Inspection inspect(GlbFile file) {
    Budget budget = new Budget();
    NodeTree tree = new NodeTree(file.gltf());
    BufferViews views = new BufferViews(file, budget);
    Accessors accessors = new Accessors(file.gltf(), views, budget);
    Materials materials = new Materials(file.gltf(), new Textures(file.gltf(), views, budget));
    Primitives primitives = new Primitives(accessors, views, budget);
    List<Part> parts =
        new SceneParts(file.gltf(), tree, accessors, primitives, materials, budget).read();
    require(!parts.isEmpty(), "its scene has no triangles to draw");
    List<Clip> clips = new Animations(tree, accessors, budget).read(file.gltf());
    Model model = new Model(tree.nodes(), parts, clips);

    Bounds box = new Pose(model).bounds();
    require(
        Float.isFinite(box.width() + box.height() + box.depth()),
        "its vertices lie too far away to be drawn");
    return new Inspection(
        model,
        new GlbFacts(
            model.triangleCount(),
            List.of(box.minX(), box.minY(), box.minZ()),
            List.of(box.maxX(), box.maxY(), box.maxZ()),
            clips.stream().map(Clip::name).toList(),
            model.skinned(),
            listed(file.gltf().getImages()).size()));
  }

  private static void requireSize(long bytes, String name) {
    require(
        bytes <= MAX_FILE_BYTES,
        "%s: the file is larger than the limit of %d MB",
        name,
        MAX_FILE_BYTES >> 20);
  }
}
