package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import toybench.engine.BadInputException;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.AreaFilter;
import toybench.engine.model.gltf.GlbReader;

/**
 * Brings a model within an allowance, and leaves it only the clips {@code idle} and {@code run}. A
 * model that needs neither comes out as it went in.
 */
public final class Slimming {
  /** Each part is posed by itself, so very many are slow however few their triangles. */
  private static final int MOST_PARTS = 64;

  private Slimming() {}

  /**
   * Reads a GLB file and slims its model.
   *
   * @throws BadInputException that starts with the name
   */
  public static Model read(byte[] glb, String name, Allowance allowance, Progress progress) {
    return slim(GlbReader.read(glb, name), name, allowance, progress);
  }

  /**
   * Slims a model. The result has a size, so {@link Fitting} takes it.
   *
   * @throws BadInputException that starts with the name
   */
  public static Model slim(Model model, String name, Allowance allowance, Progress progress) {
    try {
      Model moving = Gaits.of(model);
      Model light =
          isLight(moving, allowance)
              ? withSmallTextures(moving, allowance.textureSide(), progress)
              : Rebuilding.rebuild(moving, allowance, progress);
      Model slimmed = Gaits.standingAtRest(light);
      Fitting.requireSize(Fitting.standing(slimmed).bounds());
      progress.reach(1);
      return slimmed;
    } catch (BadInputException failure) {
      throw new BadInputException(name + ": " + failure.getMessage(), failure);
    } catch (OutOfMemoryError failure) {
      throw new BadInputException(
          name + ": there is too little memory to simplify it; export it with fewer faces",
          failure);
    }
  }

  private static boolean isLight(Model model, Allowance allowance) {
    return model.triangleCount() <= allowance.triangles()
        && model.parts().size() <= MOST_PARTS
        // A part may hold any number of vertices that none of its triangles use.
        && model.parts().stream().mapToInt(part -> part.geometry().vertexCount()).sum()
            <= 3 * allowance.triangles()
        && model.parts().stream().map(Part::surface).distinct().count() <= allowance.surfaces();
  }

  private static Model withSmallTextures(Model model, int side, Progress progress) {
    Map<Pixels, Pixels> shrunk = new HashMap<>();
    List<Part> parts = new ArrayList<>();
    for (Part part : model.parts()) {
      progress.reach((double) parts.size() / model.parts().size());
      Surface surface = part.surface();
      if (surface.texture() != null) {
        Pixels small =
            shrunk.computeIfAbsent(surface.texture(), large -> AreaFilter.shrink(large, side));
        surface = new Surface(surface.tint(), small, surface.gloss(), surface.doubleSided());
      }
      parts.add(new Part(part.node(), part.geometry(), surface, part.skin()));
    }
    return new Model(model.nodes(), List.copyOf(parts), model.clips());
  }
}
