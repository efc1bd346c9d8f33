package toybench.ui.input;

/**
 * Keys that turn the camera, for a game that binds them. They reach its view through {@link
 * Controls#look}, and never its simulation.
 */
public enum CameraAction {
  TURN_LEFT,
  TURN_RIGHT
}
