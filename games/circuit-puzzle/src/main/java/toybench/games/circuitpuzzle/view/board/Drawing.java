package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A board at one moment, in two layers: what stands still, and what is drawn anew each frame. */
final class Drawing {
  private final Shown shown;
  private final Traces traces;
  private final Electrons electrons;
  private final Fittings fittings;
  private final Labels labels;
  private final HazardMarks hazards;

  /** The drawing that it follows saves work, if it was of the same circuit. */
  Drawing(Shown shown, @Nullable Drawing before) {
    this.shown = shown;
    traces = new Traces(shown);
    electrons = new Electrons(shown);
    fittings = new Fittings(shown);
    if (before != null && shown.setAs(before.shown)) {
      labels = before.labels;
      hazards = before.hazards;
    } else {
      labels = new Labels(shown.now().circuit().wiring().layout());
      hazards = new HazardMarks(shown);
    }
  }

  Shown shown() {
    return shown;
  }

  List<Spot> liveNodes() {
    return traces.liveNodes();
  }

  void still(Pen pen, boolean marksFixed) {
    Scenery.draw(pen, shown, labels);
    if (marksFixed) {
      fittings.mounts(pen);
      traces.beds(pen);
    }
    traces.draw(pen);
    fittings.draw(pen);
    labels.draw(pen);
  }

  void moving(Pen pen, double moverSeconds, Motion motion) {
    traces.glow(pen, motion);
    if (motion.rainbow()) {
      traces.rainbow(pen, motion.clock());
    }
    electrons.draw(pen, motion.clock());
    fittings.animate(pen, motion);
    hazards.draw(pen, motion.clock());
    shown.movers().forEach(mover -> Cutters.draw(pen, mover, moverSeconds, motion.clock()));
  }
}
