package toybench.ui.input;

/** The actions that every game has, besides its own buttons. */
public enum CommonAction {
  UP,
  LEFT,
  DOWN,
  RIGHT,
  PAUSE
}
