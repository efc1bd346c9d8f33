package toybench.engine.model.gltf;

import org.jspecify.annotations.Nullable;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.Vertices.Attribute;

/**
 * A material, ready to go onto a primitive.
 *
 * @param mapping how the texture lies, if there is one
 * @param blended whether alpha makes it see-through
 */
record Finish(Surface surface, @Nullable UvMapping mapping, boolean blended) {
  @Nullable String uvSet() {
    return mapping == null ? null : mapping.set();
  }

  /** Gives the vertices their final texture coordinates, and returns the surface to match. */
  Surface applyTo(Vertices vertices, Budget budget) {
    if (mapping != null && vertices.has(Attribute.UV)) {
      vertices.set(Attribute.UV, mapping.apply(vertices.get(Attribute.UV), budget));
    }
    return vertices.has(Attribute.COLOUR)
        ? new VertexPalette(vertices, blended, budget).paintOver(surface)
        : surface;
  }
}
