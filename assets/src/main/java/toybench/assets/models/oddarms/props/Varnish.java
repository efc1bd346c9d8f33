package toybench.assets.models.oddarms.props;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.kit.ModelBuilder;

/**
 * Gives a painted model gloss, and turns each of its paints into a ramp of shades. JavaFX has no
 * reflections or ambient occlusion, so metal gets bands of light and dark by the way it faces, and
 * other paint darkens toward the bench. Nor does anything glow, so lit paint is shaded as if it
 * faced the light.
 */
final class Varnish {
  private static final int RAMP_PIXELS = 32;
  private static final float GLOSS = 0.55f;

  /** The share of a ramp left unused at each end, where the texture wraps round. */
  private static final double MARGIN = 0.1;

  /** The share of a model's height over which paint comes out of the shade. */
  private static final double SHADED_SHARE = 0.45;

  private static final Vector3dc WINDOW = new Vector3d(-0.4, 0.72, 0.56).normalize();
  private static final float[] TOWARD_THE_LIGHT = {-0.28f, 0.96f, 0};
  private static final List<Double> METAL = List.of(0.7, 0.8, 0.5, 0.62, 0.95, 1.0, 1.4);
  private static final List<Double> PAINT = List.of(0.82, 0.97, 1.0);

  private Varnish() {}

  static Model over(ModelBuilder builder) {
    Model model = builder.build();
    Part part = model.parts().getFirst();
    Geometry mesh = part.geometry();
    List<Integer> vertexColours =
        IntStream.range(0, mesh.vertexCount()).mapToObj(vertex -> colourAt(part, vertex)).toList();
    List<Integer> colours = vertexColours.stream().distinct().toList();
    double shadeHeight = SHADED_SHARE * new Pose(model).bounds().height();
    float[] normals = mesh.normals().clone();
    float[] uvs = new float[mesh.uvs().length];
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      int colour = vertexColours.get(vertex);
      double along =
          Paint.isMetal(colour)
              ? (new Vector3d(normal(mesh, vertex)).dot(WINDOW) + 0.5) / 1.5
              : mesh.positions()[3 * vertex + 1] / shadeHeight;
      uvs[2 * vertex] = (colours.indexOf(colour) + 0.5f) / colours.size();
      uvs[2 * vertex + 1] = (float) (MARGIN + (1 - 2 * MARGIN) * Math.clamp(along, 0, 1));
      if (Paint.isLit(colour)) {
        System.arraycopy(TOWARD_THE_LIGHT, 0, normals, 3 * vertex, 3);
      }
    }
    Geometry varnished = new Geometry(mesh.positions(), normals, uvs, mesh.indices());
    return Refit.textured(model, varnished, ramps(colours), GLOSS);
  }

  private static Vector3f normal(Geometry mesh, int vertex) {
    float[] normals = mesh.normals();
    return new Vector3f(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
  }

  private static int colourAt(Part part, int vertex) {
    Pixels palette = Objects.requireNonNull(part.surface().texture());
    int x = (int) (part.geometry().uvs()[2 * vertex] * palette.width());
    int y = (int) (part.geometry().uvs()[2 * vertex + 1] * palette.height());
    return palette.argb()[y * palette.width() + x] & 0xFFFFFF;
  }

  private static Pixels ramps(List<Integer> colours) {
    int width = RAMP_PIXELS * colours.size();
    int[] argb = new int[width * RAMP_PIXELS];
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int colour = colours.get(pixel % width / RAMP_PIXELS);
      int row = pixel / width;
      double along = ((row + 0.5) / RAMP_PIXELS - MARGIN) / (1 - 2 * MARGIN);
      double brightness = between(Paint.isMetal(colour) ? METAL : PAINT, along);
      argb[pixel] = 0xFF000000 | Paint.shaded(colour, brightness);
    }
    return new Pixels(width, RAMP_PIXELS, argb);
  }

  private static double between(List<Double> stops, double along) {
    double place = Math.clamp(along, 0, 1) * (stops.size() - 1);
    int stop = Math.min((int) place, stops.size() - 2);
    return stops.get(stop) + (place - stop) * (stops.get(stop + 1) - stops.get(stop));
  }
}
