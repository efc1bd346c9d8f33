package toybench.engine.model.gltf;

import static de.javagl.jgltf.model.GltfConstants.GL_CLAMP_TO_EDGE;
import static de.javagl.jgltf.model.GltfConstants.GL_MIRRORED_REPEAT;
import static de.javagl.jgltf.model.GltfConstants.GL_NEAREST;
import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.gltf.Checks.numbers;

import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import org.jspecify.annotations.Nullable;

/**
 * How a texture lies on a mesh. JavaFX only repeats and smooths textures, so a file's transform and
 * sampler are worked into the coordinates and the pixels.
 *
 * @param set the name of the attribute that holds the coordinates
 */
record UvMapping(String set, Transform transform, Sampling sampling) {
  private static final Transform IDENTITY = new Transform(null, 0, null, null);

  /** KHR_texture_transform. */
  record Transform(
      float @Nullable [] offset,
      float rotation,
      float @Nullable [] scale,
      @Nullable Integer texCoord) {}

  /** A sampler; {@code crisp} asks for square pixels. */
  record Sampling(Wrap across, Wrap down, boolean crisp) {}

  /** What lies beyond a texture's edge. */
  enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR;

    static Wrap of(@Nullable Integer code) {
      return switch (requireNonNullElse(code, 0)) {
        case GL_CLAMP_TO_EDGE -> CLAMP;
        case GL_MIRRORED_REPEAT -> MIRROR;
        default -> REPEAT;
      };
    }

    /** A mirrored texture is stored beside its reflection, and the pair repeats. */
    int copies() {
      return this == MIRROR ? 2 : 1;
    }

    float coordinate(float value) {
      if (!Float.isFinite(value)) {
        return 0;
      }
      return this == CLAMP ? Math.clamp(value, 0, 1) : value / copies();
    }
  }

  static UvMapping of(TextureInfo texture, Sampler sampler) {
    return new UvMapping(
        setOf(texture),
        transformOf(texture),
        new Sampling(
            Wrap.of(sampler.getWrapS()),
            Wrap.of(sampler.getWrapT()),
            requireNonNullElse(sampler.getMagFilter(), 0) == GL_NEAREST));
  }

  static String setOf(TextureInfo texture) {
    int declared = requireNonNullElse(texture.getTexCoord(), 0);
    return "TEXCOORD_" + requireNonNullElse(transformOf(texture).texCoord(), declared);
  }

  float[] apply(float[] uvs, Budget budget) {
    float[] offset = numbers(transform.offset(), "a texture's offset", 0, 0);
    float[] scale = numbers(transform.scale(), "a texture's scale", 1, 1);
    float cos = (float) StrictMath.cos(transform.rotation());
    float sin = (float) StrictMath.sin(transform.rotation());
    float[] mapped = budget.floats(uvs.length);
    for (int at = 0; at < uvs.length; at += 2) {
      float u = uvs[at] * scale[0];
      float v = uvs[at + 1] * scale[1];
      mapped[at] = sampling.across().coordinate(offset[0] + cos * u + sin * v);
      mapped[at + 1] = sampling.down().coordinate(offset[1] - sin * u + cos * v);
    }
    return mapped;
  }

  private static Transform transformOf(TextureInfo texture) {
    return requireNonNullElse(
        GltfJson.extension(texture, "KHR_texture_transform", Transform.class), IDENTITY);
  }
}
