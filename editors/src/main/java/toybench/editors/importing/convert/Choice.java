package toybench.editors.importing.convert;

import toybench.editors.importing.map.Remark;
import toybench.engine.tiles.Swatch;

/** What a layer or a thing becomes. */
public sealed interface Choice {
  Choice AS_LAYER = new AsLayer();
  Choice UNWANTED = new LeaveOut(Remark.Reason.UNWANTED);

  /** One of the game's tiles or entities. */
  record As(Swatch swatch) implements Choice {}

  /** Nothing. */
  record LeaveOut(Remark.Reason reason) implements Choice {}

  /** Whatever the thing's layer becomes. */
  record AsLayer() implements Choice {}
}
