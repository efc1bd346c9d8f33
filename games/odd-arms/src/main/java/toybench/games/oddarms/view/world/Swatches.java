package toybench.games.oddarms.view.world;

import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector3f;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;

/** Reads colours off a model, whose vertices are in the model's space. */
final class Swatches {
  private static final int SAMPLES = 16;

  private Swatches() {}

  /** Its colours, as 0xRRGGBB, each about as often as its share of the surface. */
  static int[] of(Model model) {
    double total = 0;
    for (Part part : model.parts()) {
      for (int triangle = 0; triangle < part.geometry().triangleCount(); triangle++) {
        total += area(part.geometry(), triangle);
      }
    }
    int[] colours = new int[SAMPLES];
    Arrays.fill(colours, Paint.CREAM);
    int found = 0;
    double passed = 0;
    for (Part part : model.parts()) {
      for (int triangle = 0; triangle < part.geometry().triangleCount(); triangle++) {
        passed += area(part.geometry(), triangle);
        while (found < SAMPLES && passed > total * (found + 0.5) / SAMPLES) {
          colours[found++] = colour(part, part.geometry().indices()[3 * triangle]);
        }
      }
    }
    return colours;
  }

  /** The middle of what is painted a warm white, which on a lamp is its bulb. */
  static Optional<Vector3f> whiteSpot(Model model) {
    Vector3f sum = new Vector3f();
    int count = 0;
    for (Part part : model.parts()) {
      for (int vertex = 0; vertex < part.geometry().vertexCount(); vertex++) {
        int colour = colour(part, vertex);
        if (warmWhite(colour)) {
          sum.add(point(part.geometry(), vertex));
          count++;
        }
      }
    }
    return count == 0 ? Optional.empty() : Optional.of(sum.div(count));
  }

  private static boolean warmWhite(int rgb) {
    int red = rgb >> 16;
    int blue = rgb & 0xFF;
    return Math.min(red, rgb >> 8 & 0xFF) >= 0xF0 && blue >= 0xD0 && red - blue >= 8;
  }

  private static int colour(Part part, int vertex) {
    Pixels texture = part.surface().texture();
    int texel = Paint.WHITE;
    if (texture != null) {
      float[] uvs = part.geometry().uvs();
      int column = Math.floorMod((int) (uvs[2 * vertex] * texture.width()), texture.width());
      int row = Math.floorMod((int) (uvs[2 * vertex + 1] * texture.height()), texture.height());
      texel = texture.argb()[row * texture.width() + column];
    }
    int tinted = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      tinted |= ((texel >> shift & 0xFF) * (part.surface().tint() >> shift & 0xFF) / 0xFF) << shift;
    }
    return tinted;
  }

  private static double area(Geometry geometry, int triangle) {
    Vector3f first = point(geometry, geometry.indices()[3 * triangle]);
    Vector3f second = point(geometry, geometry.indices()[3 * triangle + 1]);
    Vector3f third = point(geometry, geometry.indices()[3 * triangle + 2]);
    return second.sub(first).cross(third.sub(first)).length() / 2;
  }

  private static Vector3f point(Geometry geometry, int vertex) {
    float[] positions = geometry.positions();
    return new Vector3f(
        positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }
}
