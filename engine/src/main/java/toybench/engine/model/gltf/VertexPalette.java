package toybench.engine.model.gltf;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Pixels;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.Vertices.Attribute;

/**
 * Shows vertex colours, which JavaFX lacks, through a generated texture. Each triangle gets a
 * square cell, in which its corners' colours blend, multiplied with the texture that it had.
 */
final class VertexPalette {
  private static final int ATLAS_SIDE = 2048;
  private static final int SMALLEST_CELL = 2;
  private static final int PLAIN_CELL = 8;
  private static final int LARGEST_CELL = 256;

  private final Vertices vertices;
  private final boolean blended;
  private final Budget budget;

  VertexPalette(Vertices vertices, boolean blended, Budget budget) {
    this.vertices = vertices;
    this.blended = blended;
    this.budget = budget;
  }

  /** Returns the surface with the colours in it, and moves the texture coordinates to match. */
  Surface paintOver(Surface surface) {
    int[] corners = cornerColours();
    if (Arrays.stream(corners).allMatch(colour -> colour == corners[0])) {
      int tint = Argb.multiply(surface.tint(), corners[0]);
      return new Surface(tint, surface.texture(), surface.gloss(), surface.doubleSided());
    }
    vertices.unweld();
    Pixels under = vertices.has(Attribute.UV) ? surface.texture() : null;
    return new Surface(
        surface.tint(), atlas(corners, under), surface.gloss(), surface.doubleSided());
  }

  private int[] cornerColours() {
    float[] linear = vertices.get(Attribute.COLOUR);
    int[] colours = budget.ints(vertices.count());
    Arrays.setAll(colours, i -> Argb.fromLinear(linear, i * 4) | (blended ? 0 : Argb.ALPHA));
    int[] indices = vertices.indices();
    int[] corners = budget.ints(indices.length);
    Arrays.setAll(corners, corner -> colours[indices[corner]]);
    return corners;
  }

  private Pixels atlas(int[] corners, @Nullable Pixels under) {
    int triangles = corners.length / 3;
    int columns = (int) Math.ceil(Math.sqrt(triangles));
    int wanted = under == null ? PLAIN_CELL : cellForDetail(under);
    int cell = Math.max(SMALLEST_CELL, Math.min(wanted, ATLAS_SIDE / columns));
    int width = columns * cell;
    int height = Math.ceilDiv(triangles, columns) * cell;
    int[] argb = budget.ints((long) width * height);
    float[] uvs = budget.floats(corners.length * 2L);
    // A margin keeps the neighbours' colours out when the texture is drawn small.
    int margin = cell / PLAIN_CELL;
    int span = cell - 1 - 2 * margin;
    for (int at = 0; at < argb.length; at++) {
      int x = at % width;
      int y = at / width;
      int triangle = Math.min(y / cell * columns + x / cell, triangles - 1);
      float s = Math.clamp((float) (x % cell - margin) / span, 0, 1);
      float t = Math.clamp((float) (y % cell - margin) / span, 0, 1);
      argb[at] = colourAt(corners, triangle * 3, s, t, under);
    }
    for (int corner = 0; corner < corners.length; corner++) {
      int triangle = corner / 3;
      int x = triangle % columns * cell + margin + (corner % 3 == 1 ? span : 0);
      int y = triangle / columns * cell + margin + (corner % 3 == 2 ? span : 0);
      uvs[corner * 2] = (x + 0.5f) / width;
      uvs[corner * 2 + 1] = (y + 0.5f) / height;
    }
    vertices.set(Attribute.UV, uvs);
    return new Pixels(width, height, argb);
  }

  /** A cell that keeps the texture's detail along an average edge. */
  private int cellForDetail(Pixels under) {
    float[] uvs = vertices.get(Attribute.UV);
    double total = 0;
    for (int at = 0; at < uvs.length; at += 6) {
      total += Math.abs(uvs[at + 2] - uvs[at]) * under.width();
      total += Math.abs(uvs[at + 3] - uvs[at + 1]) * under.height();
    }
    return Math.clamp(Math.round(2 * total * 6 / uvs.length), PLAIN_CELL, LARGEST_CELL);
  }

  private int colourAt(int[] corners, int first, float s, float t, @Nullable Pixels under) {
    int colour = Argb.mix(corners[first], corners[first + 1], corners[first + 2], s, t);
    if (under == null) {
      return colour;
    }
    float[] uvs = vertices.get(Attribute.UV);
    int at = first * 2;
    float u = uvs[at] + s * (uvs[at + 2] - uvs[at]) + t * (uvs[at + 4] - uvs[at]);
    float v = uvs[at + 1] + s * (uvs[at + 3] - uvs[at + 1]) + t * (uvs[at + 5] - uvs[at + 1]);
    return Argb.multiply(colour, Textures.sample(under, u, v));
  }
}
