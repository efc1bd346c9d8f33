package toybench.engine.model.gltf;

import java.util.List;

/**
 * What a GLB file holds, in its own units, before any fitting.
 *
 * @param triangles counted once for each node of the scene that draws them
 * @param min the low x, y, z corner of the box around the drawn vertices, with no clip playing
 * @param max the high corner of that box
 * @param clips the names of the animations, in file order
 * @param textures the number of images, whether or not they are drawn
 */
public record GlbFacts(
    int triangles,
    List<Float> min,
    List<Float> max,
    List<String> clips,
    boolean skinned,
    int textures) {}
