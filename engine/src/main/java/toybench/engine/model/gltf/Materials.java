package toybench.engine.model.gltf;

import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.numbers;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Pixels;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.Textures.Recipe;

/**
 * Reduces physically based materials to paint. Metalness is ignored: with no surroundings to
 * reflect, a metal would be black, so it shows its base colour instead.
 */
final class Materials {
  private static final Finish PLAIN =
      new Finish(new Surface(0xffcccccc, null, 0.2f, false), null, false);

  /** A roughness map is not read; this stands for its average. */
  private static final float MAPPED_ROUGHNESS = 0.6f;

  /** KHR_materials_pbrSpecularGlossiness. */
  record SpecularGlossiness(
      float @Nullable [] diffuseFactor,
      @Nullable TextureInfo diffuseTexture,
      @Nullable Float glossinessFactor,
      @Nullable TextureInfo specularGlossinessTexture) {}

  private record Base(float @Nullable [] colour, @Nullable TextureInfo texture, float gloss) {}

  private final GlTF gltf;
  private final Textures textures;
  private final Map<Integer, Finish> finishes = new HashMap<>();

  Materials(GlTF gltf, Textures textures) {
    this.gltf = gltf;
    this.textures = textures;
  }

  Finish finish(@Nullable Integer material) {
    return material == null
        ? PLAIN
        : finishes.computeIfAbsent(
            material, _ -> convert(at(gltf.getMaterials(), material, "material")));
  }

  private Finish convert(Material material) {
    Base base = base(material);
    int tint = Argb.fromLinear(numbers(base.colour(), "a material's colour", 1, 1, 1, 1), 0);
    boolean blended = "BLEND".equals(material.getAlphaMode());
    // A cutoff of 0 keeps every pixel, which is what an opaque material does.
    float cutoff =
        "MASK".equals(material.getAlphaMode())
            ? requireNonNullElse(material.getAlphaCutoff(), 0.5f)
            : 0;
    tint |= blended ? 0 : Argb.ALPHA;

    float[] emission = numbers(material.getEmissiveFactor(), "a material's emission", 0, 0, 0);
    int glow = Argb.fromLinear(Arrays.copyOf(emission, 4), 0);
    TextureInfo glowTexture = glow == 0 ? null : material.getEmissiveTexture();
    TextureInfo leading = base.texture() != null ? base.texture() : glowTexture;
    float gloss = Math.clamp(Float.isNaN(base.gloss()) ? 0 : base.gloss(), 0, 1);
    boolean doubleSided = requireNonNullElse(material.isDoubleSided(), false);
    if (leading == null) {
      Surface surface = new Surface(Argb.brighten(tint, glow), null, gloss, doubleSided);
      return new Finish(surface, null, blended);
    }

    UvMapping mapping = UvMapping.of(leading, textures.sampler(leading));
    if (glowTexture != null && !UvMapping.setOf(glowTexture).equals(mapping.set())) {
      // One mesh has one set of coordinates, so a glow laid out on another cannot be shown.
      glow = 0;
      glowTexture = null;
    }
    // A glow is added after the tint, so the tint must then go into the texture as well.
    Pixels texture =
        textures.paint(
            new Recipe(
                textures.source(base.texture()),
                glow == 0 ? Argb.WHITE : tint,
                textures.source(glowTexture),
                glow,
                blended,
                cutoff,
                mapping.sampling()));
    Surface surface = new Surface(glow == 0 ? tint : Argb.WHITE, texture, gloss, doubleSided);
    return new Finish(surface, mapping, blended);
  }

  private static Base base(Material material) {
    SpecularGlossiness older =
        GltfJson.extension(
            material, "KHR_materials_pbrSpecularGlossiness", SpecularGlossiness.class);
    if (older != null) {
      float mapped = older.specularGlossinessTexture() == null ? 1 : 1 - MAPPED_ROUGHNESS;
      float gloss = requireNonNullElse(older.glossinessFactor(), 1f) * mapped;
      return new Base(older.diffuseFactor(), older.diffuseTexture(), gloss);
    }
    MaterialPbrMetallicRoughness pbr =
        requireNonNullElse(material.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
    float mapped = pbr.getMetallicRoughnessTexture() == null ? 1 : MAPPED_ROUGHNESS;
    float roughness = requireNonNullElse(pbr.getRoughnessFactor(), 1f) * mapped;
    return new Base(pbr.getBaseColorFactor(), pbr.getBaseColorTexture(), 1 - roughness);
  }
}
