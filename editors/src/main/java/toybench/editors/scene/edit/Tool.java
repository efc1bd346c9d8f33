package toybench.editors.scene.edit;

/** What a press does, and which handles the selection has. */
public enum Tool {
  /** Selects, and moves. */
  SELECT,
  TURN,
  SCALE,
  PLACE,
  PAN
}
