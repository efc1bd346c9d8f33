package toybench.editors.scene.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Ink;
import toybench.editors.frame.Proving;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Site;
import toybench.engine.model.Model;
import toybench.engine.prove.Verdict;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;
import toybench.ui.three.Sketch;

/**
 * A proof's route and its ghost; or else a shade on what the search reached, and what it missed.
 */
final class ProofMarks {
  private static final int MOST_PATCHES = 16384;
  private static final int PATCHES_ACROSS = 70;
  private static final double REST_SECONDS = 1;
  private static final int TICKS_A_POINT = 3;
  private static final double LIFT = 0.08;

  /** Deep enough to show on a pale blue floor. */
  private static final Color SHADE = Color.web("#1f55ff", 0.5);

  /** A search keeps few places, and smaller patches would leave gaps between them. */
  private static final int LEAST_STEPS_A_PATCH = 5;

  private final Site site;
  private final SceneArt art;
  private final Sketch shade = new Sketch(MOST_PATCHES, SHADE);
  private final Phantom ghost = new Phantom("ghost");
  private List<Vec3> route = List.of();
  private List<Vec3> missed = List.of();
  private @Nullable Model player;
  private double seconds;
  private double heading;

  ProofMarks(Site site, SceneArt art) {
    this.site = site;
    this.art = art;
  }

  Node shade() {
    return shade.node();
  }

  Node ghost() {
    return ghost.node();
  }

  /** {@code missedItems} are indices in the level as it is. */
  void show(Proving.Status status, List<Integer> missedItems) {
    missed = missedItems.stream().map(site.placings()::get).map(Boxes::middle).toList();
    route =
        status instanceof Proving.Status.Done(Verdict verdict)
            ? verdict.proof().map(proof -> underWay(proof.route())).orElse(List.of())
            : List.of();
    seconds = 0;
    ghost.hide();
    shade(
        switch (status) {
          case Proving.Status.Searching searching -> searching.reached();
          case Proving.Status.Done(Verdict verdict) when !verdict.proved() -> verdict.reached();
          default -> List.of();
        });
  }

  /** Says whether there is a ghost to move. */
  boolean advance(double passed) {
    if (route.isEmpty()) {
      return false;
    }
    seconds = (seconds + passed) % (Ticks.toSeconds(route.size()) + REST_SECONDS);
    Vec3 step = route.get(tick()).minus(route.get(Math.max(0, tick() - TICKS_A_POINT)));
    if (step.x() != 0 || step.z() != 0) {
      heading = Math.toDegrees(Math.atan2(step.x(), step.z()));
    }
    if (player == null) {
      player = art.player();
    }
    ghost.show(player, new Placing(route.get(tick()), heading, Vec3.ZERO));
    return true;
  }

  void draw(Tracer tracer) {
    tracer.line(
        IntStream.iterate(0, tick -> tick < route.size(), tick -> tick + TICKS_A_POINT)
            .mapToObj(route::get)
            .toList(),
        Ink.ROUTE,
        2.5);
    if (!route.isEmpty()) {
      // From across a room the ghost itself is a speck.
      tracer.at(route.get(tick()), at -> tracer.ink().ring(at, 13, Ink.PAPER, 2.5));
    }
    missed.forEach(point -> tracer.at(point, at -> tracer.ink().cross(at, 11)));
  }

  /** Leaves out the wait for a countdown, in which the ghost would seem to be stuck. */
  private static List<Vec3> underWay(List<Vec3> route) {
    int from = 0;
    while (from + 1 < route.size() && route.get(from + 1).equals(route.get(from))) {
      from++;
    }
    return route.subList(from, route.size());
  }

  private int tick() {
    return Math.min(route.size() - 1, Ticks.of(seconds));
  }

  /** One patch for each square that was reached, at the lowest place in each of its storeys. */
  private void shade(List<Vec3> places) {
    Vec3 size = site.bounds().size();
    double side =
        Math.max(LEAST_STEPS_A_PATCH * site.step(), Math.max(size.x(), size.z()) / PATCHES_ACROSS);
    Map<Vec2, TreeSet<Double>> heights = new HashMap<>();
    for (Vec3 place : places) {
      Vec2 square =
          new Vec2(Math.floor(place.x() / side) * side, Math.floor(place.z() / side) * side);
      heights.computeIfAbsent(square, _ -> new TreeSet<>()).add(place.y());
    }
    heights.forEach((square, storeys) -> {
      double last = Double.NEGATIVE_INFINITY;
      for (double y : storeys) {
        if (y - last > side) {
          shade.moveTo(square.x(), y + LIFT, square.y() + side / 2, side);
          shade.lineTo(square.x() + side, y + LIFT, square.y() + side / 2, side);
        }
        last = y;
      }
    });
    shade.finish();
  }
}
