package toybench.ui.three;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import javafx.scene.paint.Color;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Surface;

/**
 * A model that never turns, in two halves. A matte face that is square to an axis is lit alike all
 * over, so its light is worked into its paint once, and it costs no lighting on any pixel.
 *
 * @param painted those faces, to be drawn {@link Unlit}
 * @param rest what must still be lit
 */
public record Prelit(Model painted, Model rest) {
  private static final float SQUARE = 0.9999f;

  public static Prelit of(Model model, LightRig lights) {
    Pose pose = new Pose(model);
    List<Part> painted = new ArrayList<>();
    List<Part> rest = new ArrayList<>();
    for (Part part : model.parts()) {
      float[] normals = new float[part.geometry().normals().length];
      pose.deform(part, new float[normals.length], normals);
      int[] corners = part.geometry().indices();
      Map<Point3D, List<Integer>> byFacing =
          IntStream.range(0, part.geometry().triangleCount())
              .boxed()
              .collect(
                  Collectors.groupingBy(
                      triangle ->
                          part.surface().gloss() > 0
                              ? Point3D.ZERO
                              : facing(normals, corners, triangle),
                      LinkedHashMap::new,
                      Collectors.toList()));
      byFacing.forEach((facing, triangles) -> {
        if (facing.equals(Point3D.ZERO)) {
          rest.add(cut(part, triangles, part.surface()));
        } else {
          painted.add(cut(part, triangles, under(part.surface(), lights.on(facing))));
        }
      });
    }
    return new Prelit(
        new Model(model.nodes(), painted, List.of()), new Model(model.nodes(), rest, List.of()));
  }

  /** The axis that all three corners' normals lie along, or else zero. */
  private static Point3D facing(float[] normals, int[] corners, int triangle) {
    for (int axis = 0; axis < 3; axis++) {
      float sum = 0;
      for (int corner = 0; corner < 3; corner++) {
        sum += normals[3 * corners[3 * triangle + corner] + axis];
      }
      if (Math.abs(sum) > 3 * SQUARE) {
        double sign = Math.signum(sum);
        return new Point3D(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
      }
    }
    return Point3D.ZERO;
  }

  private static Part cut(Part part, List<Integer> triangles, Surface surface) {
    Geometry whole = part.geometry();
    int[] indices =
        triangles.stream()
            .flatMapToInt(
                triangle -> Arrays.stream(whole.indices(), 3 * triangle, 3 * triangle + 3))
            .toArray();
    return new Part(
        part.node(),
        new Geometry(whole.positions(), whole.normals(), whole.uvs(), indices),
        surface,
        part.skin());
  }

  private static Surface under(Surface surface, Color light) {
    int tint = surface.tint();
    int red = (int) Math.round((tint >> 16 & 0xff) * light.getRed());
    int green = (int) Math.round((tint >> 8 & 0xff) * light.getGreen());
    int blue = (int) Math.round((tint & 0xff) * light.getBlue());
    return new Surface(
        (tint & 0xff000000) | red << 16 | green << 8 | blue,
        surface.texture(),
        0,
        surface.doubleSided());
  }
}
