package toybench.games.oddarms.view.world;

import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Easing;
import toybench.ui.three.Glare;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;

/** The hero's model, posed by whichever of its two clips it has. */
final class Figure {
  private static final double BLEND_LAG = 0.07;
  private static final double STRIDE_SECONDS = 0.48;

  private final Model model;
  private final ModelView view;
  private final Placement placement;
  private final Bounds bounds;
  private final Glare glare = new Glare(Color.color(0.42, 0.28, 0.28));
  private final @Nullable Clip idle;
  private final @Nullable Clip run;
  private double idleTime;
  private double runTime;
  private double running;

  Figure(Model model) {
    this.model = model;
    view = new ModelView(model);
    placement = new Placement(view.node());
    idle = model.clip("idle").orElse(null);
    run = model.clip("run").orElse(null);
    pose();
    bounds = view.pose().bounds();
  }

  @SuppressWarnings("ReferenceEquality") // An outfit keeps the object of a slot that is unchanged.
  boolean shows(@Nullable Model other) {
    return model == other;
  }

  Node node() {
    return view.node();
  }

  Bounds bounds() {
    return bounds;
  }

  Stance stance() {
    return Stance.of(bounds);
  }

  Placement placement() {
    return placement;
  }

  void setFlashing(boolean on) {
    glare.set(view, on);
  }

  /** Moves on by a frame, at a pace where 1 is a full run. */
  void animate(double pace, double seconds) {
    if (seconds > 0) {
      idleTime += seconds;
      runTime += seconds * Math.clamp(pace, 0.6, 1.8);
      running += (Math.min(1, 2 * pace) - running) * Easing.catchUp(seconds, BLEND_LAG);
      pose();
    }
  }

  /** Adds to a matrix the motion that stands in for a missing clip. */
  void bob(Matrix4f matrix) {
    if (run == null) {
      double step = running * Timing.wave(runTime, STRIDE_SECONDS);
      matrix
          .translate(0, (float) (0.1 * bounds.height() * Math.abs(step)), 0)
          .rotateZ((float) (0.12 * step));
    }
    if (idle == null) {
      matrix.scale(1, (float) (1 + 0.025 * Timing.wave(idleTime, 1.8)), 1);
    }
  }

  private void pose() {
    if (idle != null || run != null) {
      view.pose().reset();
      loop(idle, idleTime, 1);
      loop(run, runTime, running);
      view.refresh();
    }
  }

  private void loop(@Nullable Clip clip, double time, double weight) {
    if (clip != null) {
      view.pose()
          .blend(clip, clip.seconds() > 0 ? (float) (time % clip.seconds()) : 0, (float) weight);
    }
  }
}
