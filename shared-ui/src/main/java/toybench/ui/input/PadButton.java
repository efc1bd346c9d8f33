package toybench.ui.input;

/** A gamepad's buttons. The four under the right thumb are named by place, not by their print. */
public enum PadButton {
  SOUTH,
  EAST,
  WEST,
  NORTH,
  LEFT_SHOULDER,
  RIGHT_SHOULDER,
  START,
  UP,
  LEFT,
  DOWN,
  RIGHT
}
