package toybench.editors.scene.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** What dragging the selection, or one of its handles, does to it. */
final class Drags {
  /** A plane that is seen more nearly edge on than this cannot be pointed at. */
  private static final double EDGE_ON = 0.12;

  private static final double DEGREES_A_PIXEL = 0.75;
  private static final double RESTING = 0.1;
  private static final double THINNEST = 0.05;

  private final Site site;
  private final Snapping snapping;
  private final Pointer press;
  private final Held held;
  private final Vec3 middle;

  Drags(Site site, Pointer press) {
    this.site = site;
    this.press = press;
    snapping = site.snapping();
    held = new Held(site);
    middle = Boxes.middle(held.span());
  }

  Consumer<Pointer> along(Axis axis) {
    double from = axis.of(site.placings().get(site.selected().getFirst()).at());
    return pointer -> {
      double to = snapping.length(from + pulled(pointer, axis.unit()));
      held.move(axis.unit().times(to - from));
    };
  }

  Consumer<Pointer> round() {
    double from = held.span().turn();
    boolean edgeOn = Math.abs(press.ray().way().y()) < EDGE_ON;
    return pointer -> {
      Optional<Double> swept =
          edgeOn
              ? Optional.of((pointer.pixel().x() - press.pixel().x()) * DEGREES_A_PIXEL)
              : bearing(press).flatMap(start -> bearing(pointer).map(now -> now - start));
      swept.ifPresent(degrees -> held.turn(snapping.degrees(from + degrees) - from));
    };
  }

  Consumer<Pointer> stretching(Axis axis, int side) {
    Vec3 out = axis.unit().turned(held.span().turn()).times(side);
    double from = Math.max(THINNEST, axis.of(held.span().size()));
    double least = Math.min(from, snapping.grid().get() ? site.step() : THINNEST);
    return pointer -> {
      double to = Math.max(least, snapping.length(from + pulled(pointer, out)));
      held.stretch(axis, side, to / from, pointer.shift());
    };
  }

  /** What stands on something goes over the surfaces. What hangs in the air keeps its height. */
  Consumer<Pointer> body(Hit grabbed) {
    Placing lead = site.placings().get(grabbed.item());
    boolean resting =
        Math.abs(site.surfaces().restOf(lead, site.selected()) - lead.at().y()) < RESTING;
    boolean follows = snapping.surface().get() && resting && site.allows(Freedom.LIFT) && !edgeOn();
    return press
        .sight()
        .project(lead.at())
        .filter(_ -> follows)
        .map(foot -> overSurfaces(lead, foot))
        .orElseGet(() -> inPlane(lead, grabbed.point()));
  }

  /** The item's foot, which is at a pixel, keeps its distance from the pointer. */
  private Consumer<Pointer> overSurfaces(Placing lead, Vec2 foot) {
    List<Integer> ignored = new ArrayList<>(site.selected());
    Ray toFoot = press.sight().through(foot);
    // Else a mug under a table would leap onto the table as soon as it was touched.
    site.surfaces().hits(toFoot, site.selected()).stream()
        .filter(hit -> hit.point().y() > lead.at().y() + site.step())
        .forEach(hit -> ignored.add(hit.item()));
    return pointer -> {
      Vec2 at =
          new Vec2(
              foot.x() + pointer.pixel().x() - press.pixel().x(),
              foot.y() + pointer.pixel().y() - press.pixel().y());
      site.surfaces()
          .first(pointer.sight().through(at), ignored)
          .map(hit -> snapping.alongGround(site.surfaces().standing(hit, lead, ignored)))
          .ifPresent(to -> held.move(to.minus(lead.at())));
    };
  }

  private Consumer<Pointer> inPlane(Placing lead, Vec3 grabbed) {
    Axis across = edgeOn() ? Axis.nearest(press.sight().forward()) : Axis.Y;
    return pointer ->
        pointer
            .ray()
            .meets(grabbed, across.unit())
            .ifPresent(point -> {
              Vec3 free = lead.at().plus(point.minus(grabbed));
              Vec3 to = Axis.Y.with(snapping.alongGround(free), snapping.length(free.y()));
              held.move(across.with(to.minus(lead.at()), 0));
            });
  }

  private boolean edgeOn() {
    return Math.abs(press.ray().way().y()) < EDGE_ON;
  }

  private double pulled(Pointer pointer, Vec3 direction) {
    return pointer.ray().along(middle, direction) - press.ray().along(middle, direction);
  }

  private Optional<Double> bearing(Pointer pointer) {
    return pointer
        .ray()
        .meets(middle, Axis.Y.unit())
        .map(point -> Math.toDegrees(Math.atan2(point.x() - middle.x(), point.z() - middle.z())));
  }
}
