/**
 * Models in and out of binary glTF (GLB) files. Touches JglTF, Jackson, ImageIO and the mesh
 * decoders, and never needs a display.
 */
package toybench.engine.model.gltf;
