package toybench.ui.input;

/** What a player can play with. */
public enum Device {
  KEYBOARD,
  GAMEPAD,
  TOUCH
}
