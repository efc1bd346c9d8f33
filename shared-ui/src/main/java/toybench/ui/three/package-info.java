/**
 * The 3D kit: models, cameras and lights in JavaFX. Scenes stay in glTF's space (right-handed, Y
 * up); only the camera is turned to suit JavaFX.
 */
package toybench.ui.three;
