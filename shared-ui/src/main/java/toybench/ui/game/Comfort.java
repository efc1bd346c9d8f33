package toybench.ui.game;

/** The player's settings that a view should honour. They may change in any frame. */
public interface Comfort {
  /** No shake, no debris and no scaling of the interface. */
  boolean reducedMotion();

  boolean shake();
}
