/**
 * 3D models as plain data: meshes, skins, clips, and the poses sampled from them. Space is glTF's:
 * right-handed, Y up, front faces counter-clockwise. Touches only JOML.
 */
package toybench.engine.model;
