package toybench.games.mousehouse.view.world;

import java.util.List;
import java.util.Objects;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Surface;

/** Puts all of a model's textures on one sheet, so that its parts can share a mesh. */
final class Atlas {
  private Atlas() {}

  /** The same model to look at. Its textures must not repeat. */
  static Model of(Model model) {
    List<Pixels> textures =
        model.parts().stream()
            .map(part -> part.surface().texture())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (textures.size() < 2) {
      return model;
    }
    int cell =
        textures.stream().mapToInt(one -> Math.max(one.width(), one.height())).max().orElseThrow();
    int columns = 2 * Integer.highestOneBit((int) Math.sqrt(textures.size() - 1));
    int side = columns * cell;
    Pixels sheet = new Pixels(side, side, new int[side * side]);
    for (int pixel = 0; pixel < side * side; pixel++) {
      int x = pixel % side;
      int y = pixel / side;
      // Each is stretched over its cell, and spare cells are filled, so no colour bleeds.
      Pixels texture = textures.get((y / cell * columns + x / cell) % textures.size());
      int row = y % cell * texture.height() / cell;
      sheet.argb()[pixel] =
          texture.argb()[row * texture.width() + x % cell * texture.width() / cell];
    }
    return new Model(
        model.nodes(),
        model.parts().stream().map(part -> moved(part, textures, columns, sheet)).toList(),
        model.clips());
  }

  private static Part moved(Part part, List<Pixels> textures, int columns, Pixels sheet) {
    Surface surface = part.surface();
    if (surface.texture() == null) {
      return part;
    }
    int cell = textures.indexOf(surface.texture());
    int row = cell / columns;
    Geometry geometry = part.geometry();
    float[] uvs = geometry.uvs().clone();
    for (int index = 0; index < uvs.length; index += 2) {
      uvs[index] = (cell % columns + uvs[index]) / columns;
      uvs[index + 1] = (row + uvs[index + 1]) / columns;
    }
    return new Part(
        part.node(),
        new Geometry(geometry.positions(), geometry.normals(), uvs, geometry.indices()),
        new Surface(surface.tint(), sheet, surface.gloss(), surface.doubleSided()),
        part.skin());
  }
}
