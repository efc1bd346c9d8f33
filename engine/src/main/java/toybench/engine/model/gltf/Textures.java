package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.listed;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Pixels;
import toybench.engine.model.gltf.UvMapping.Sampling;

/** Makes the one texture that each material is drawn with. Other images are never decoded. */
final class Textures {
  private static final int LARGEST_SIDE = 2048;
  private static final int SMALLEST_SIDE = 128;
  private static final long PIXELS_KEPT = 4L * LARGEST_SIDE * LARGEST_SIDE;

  /** Pixel art is enlarged to about this, so that smoothing only softens its edges. */
  private static final int CRISP_SIDE = 512;

  private static final Pixels BLANK = new Pixels(1, 1, new int[] {Argb.WHITE});

  /** EXT_texture_webp. */
  record Webp(@Nullable Integer source) {}

  /** A texture is {@code image × tint + glowImage × glow}; an absent image is white. */
  record Recipe(
      @Nullable Integer image,
      int tint,
      @Nullable Integer glowImage,
      int glow,
      boolean blended,
      float alphaCutoff,
      Sampling sampling) {}

  private final GlTF gltf;
  private final BufferViews views;
  private final Budget budget;
  private final int largestSide;
  private final Map<Integer, Pixels> images = new HashMap<>();
  private final Map<Recipe, Pixels> painted = new HashMap<>();

  Textures(GlTF gltf, BufferViews views, Budget budget) {
    this.gltf = gltf;
    this.views = views;
    this.budget = budget;
    // A file with many textures keeps them all, at a smaller size.
    long count = Math.min(listed(gltf.getImages()).size(), listed(gltf.getMaterials()).size());
    int side = LARGEST_SIDE;
    while (side > SMALLEST_SIDE && count * side * side > PIXELS_KEPT) {
      side /= 2;
    }
    largestSide = side;
  }

  /** The colour at a coordinate, with the texture repeating. */
  static int sample(Pixels pixels, float u, float v) {
    int x = Math.floorMod((int) Math.floor(u * pixels.width()), pixels.width());
    int y = Math.floorMod((int) Math.floor(v * pixels.height()), pixels.height());
    return pixels.argb()[y * pixels.width() + x];
  }

  Sampler sampler(TextureInfo info) {
    Integer sampler = texture(info).getSampler();
    return sampler == null ? new Sampler() : at(gltf.getSamplers(), sampler, "sampler");
  }

  /** The index of a texture's image. A PNG or JPEG is preferred, being quicker to decode. */
  @Nullable Integer source(@Nullable TextureInfo info) {
    if (info == null) {
      return null;
    }
    Texture texture = texture(info);
    Webp webp = GltfJson.extension(texture, "EXT_texture_webp", Webp.class);
    return texture.getSource() == null && webp != null ? webp.source() : texture.getSource();
  }

  Pixels paint(Recipe recipe) {
    return painted.computeIfAbsent(recipe, this::compose);
  }

  private Texture texture(TextureInfo info) {
    return at(gltf.getTextures(), info.getIndex(), "texture");
  }

  private Pixels compose(Recipe recipe) {
    Pixels base = image(recipe.image());
    Pixels glow = image(recipe.glowImage());
    Sampling sampling = recipe.sampling();
    int width = Math.max(base.width(), glow.width());
    int height = Math.max(base.height(), glow.height());
    budget.pixels((long) width * height);
    int crispSide = Math.min(CRISP_SIDE, largestSide);
    int zoom = sampling.crisp() ? Math.max(1, crispSide / Math.max(width, height)) : 1;
    int across = sampling.across().copies();
    int down = sampling.down().copies();
    boolean alphaIsRight =
        recipe.blended() || Arrays.stream(base.argb()).allMatch(argb -> argb >>> 24 == 0xff);
    if (recipe.glow() == 0 && zoom * across * down == 1 && alphaIsRight) {
      return base;
    }

    int tileWidth = width * zoom;
    int tileHeight = height * zoom;
    int[] argb = budget.ints((long) tileWidth * across * tileHeight * down);
    int next = 0;
    for (int y = 0; y < tileHeight * down; y++) {
      float v = reflected(y, tileHeight);
      for (int x = 0; x < tileWidth * across; x++) {
        float u = reflected(x, tileWidth);
        int colour = sample(base, u, v);
        if (recipe.glow() != 0) {
          int light = Argb.multiply(sample(glow, u, v), recipe.glow());
          colour = Argb.brighten(Argb.multiply(colour, recipe.tint()), light);
        }
        argb[next++] = recipe.blended() ? colour : cut(colour, recipe.alphaCutoff());
      }
    }
    return new Pixels(tileWidth * across, tileHeight * down, argb);
  }

  /** The coordinate of a pixel's centre, which runs back again beyond the first tile. */
  private static float reflected(int pixel, int size) {
    return 1 - Math.abs(1 - (pixel + 0.5f) / size);
  }

  private static int cut(int colour, float cutoff) {
    return (colour >>> 24) < cutoff * 255 ? colour & ~Argb.ALPHA : colour | Argb.ALPHA;
  }

  private Pixels image(@Nullable Integer index) {
    return index == null ? BLANK : images.computeIfAbsent(index, this::decode);
  }

  private Pixels decode(int index) {
    Image image = at(gltf.getImages(), index, "image");
    byte[] bytes =
        image.getUri() == null ? views.copy(image.getBufferView()) : views.dataUri(image.getUri());
    return new ImageDecoder("image " + index, largestSide, budget).decode(bytes);
  }
}
