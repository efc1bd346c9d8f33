package toybench.engine.model;

import org.jspecify.annotations.Nullable;

/** Triangles with one surface. They follow the skin if there is one, and the node otherwise. */
public record Part(int node, Geometry geometry, Surface surface, @Nullable Skin skin) {}
