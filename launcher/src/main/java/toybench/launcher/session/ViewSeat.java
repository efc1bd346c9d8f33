package toybench.launcher.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.run.Rewind;
import toybench.engine.run.Run;
import toybench.engine.sim.Simulation;
import toybench.engine.space.Vec3;
import toybench.ui.game.GameView;
import toybench.ui.hud.Trails;

/** Holds a game's view, and makes a new one from the state if drawing fails. */
final class ViewSeat<S extends Simulation<S>> {
  /** A view that fails again this soon is not going to work. */
  private static final int FRAMES_OF_PROBATION = 120;

  private final StackPane holder = new StackPane();
  private final Trails trails = new Trails();
  private final Supplier<GameView<S>> create;
  private GameView<S> view;
  private Consumer<GameView<S>> phase = GameView::enterTitle;
  private @Nullable S shownState;
  private @Nullable Content shownContent;
  private int probation;
  private int shownTick;

  ViewSeat(Supplier<GameView<S>> create) {
    this.create = create;
    view = create.get();
    holder.getChildren().addAll(view.node(), trails.node());
    holder.setMinSize(0, 0);
  }

  Node node() {
    return holder;
  }

  GameView<S> view() {
    return view;
  }

  /** Moves the view to a phase of a run; a view made later is moved there too. */
  void enter(Run<S> run, Consumer<GameView<S>> entry) {
    phase = entry;
    // A new run starts at its beginning, so this is a result that was wound back.
    boolean jumped = isAnother(run) && run.tick() > 0;
    sync(run);
    entry.accept(view);
    if (jumped) {
      view.jumpTo(run.simulation());
    }
  }

  /**
   * Lets the view show a run.
   *
   * @return what that threw, if it did, and the view was made anew
   */
  Optional<RuntimeException> present(Run<S> run, Consumer<GameView<S>> work) {
    try {
      boolean jumped = isAnother(run) && run.tick() != shownTick;
      sync(run);
      if (jumped) {
        view.jumpTo(run.simulation());
      }
      work.accept(view);
      probation = Math.max(0, probation - 1);
      return Optional.empty();
    } catch (RuntimeException failure) {
      if (probation > 0) {
        throw failure;
      }
      probation = FRAMES_OF_PROBATION;
      view.close();
      view = create.get();
      holder.getChildren().setAll(view.node(), trails.node());
      shownState = null;
      enter(run, phase);
      return Optional.of(failure);
    }
  }

  /**
   * Call it before the view draws. A paused camera stays as it is while a trail is being worked
   * out, or it would lurch all through a scrub.
   */
  void makeRoomFor(Rewind<S> rewind, boolean paused) {
    List<Vec3> predicted = rewind.predictedTrail();
    if (!paused) {
      view.keepInView(List.of());
    } else if (!predicted.isEmpty()) {
      view.keepInView(
          Stream.concat(predicted.stream(), rewind.recordedTrail().stream())
              .map(place -> place.minus(predicted.getFirst()))
              .toList());
    }
  }

  /** Call it after the view has drawn. */
  void showTrails(List<Vec3> predicted, List<Vec3> recorded) {
    trails.show(predicted, recorded, view::onScreen);
  }

  /** Hands the view a run, if it is not the one that it has. */
  void sync(Run<S> run) {
    shownTick = run.tick();
    if (!run.simulation().equals(shownState) || !run.content().equals(shownContent)) {
      shownState = run.simulation();
      shownContent = run.content();
      view.show(run.content(), run.simulation());
    }
  }

  private boolean isAnother(Run<S> run) {
    return shownState != null && !run.simulation().equals(shownState);
  }
}
