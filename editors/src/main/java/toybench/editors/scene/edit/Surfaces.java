package toybench.editors.scene.edit;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import toybench.engine.model.Model;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;

/**
 * Finds what is under the pointer, and what a thing would stand on, by the models' own triangles.
 */
public final class Surfaces {
  /** A model's top may be rounded, or have a lip. Within this many grid steps, its box counts. */
  private static final double TOP_TOLERANCE = 0.7;

  private static final double CLEARANCE = 0.02;

  private final Site site;
  private final SceneArt art;
  private final Map<Model, Triangles> triangles = new WeakHashMap<>();

  Surfaces(Site site, SceneArt art) {
    this.site = site;
    this.art = art;
  }

  /** The nearest item on a ray. */
  public Optional<Hit> pick(Ray ray) {
    return hits(ray, List.of()).stream().findFirst();
  }

  /** Whether some item is between a point and the camera. */
  public boolean hides(Vec3 point, Sight sight) {
    Vec3 way = point.minus(sight.eye());
    double distance = way.length();
    return pick(new Ray(sight.eye(), way.times(1 / distance)))
        .filter(hit -> hit.distance() < distance - site.step())
        .isPresent();
  }

  /** The nearest item on a ray, or else the ground. */
  public Optional<Hit> first(Ray ray, Collection<Integer> ignored) {
    return hits(ray, ignored).stream()
        .findFirst()
        .or(() ->
            ray.meets(site.bounds().at(), Axis.Y.unit())
                .map(point ->
                    new Hit(Hit.GROUND, point.minus(ray.from()).length(), point, Axis.Y.unit())));
  }

  /** Where the player would stand under the pointer; empty if that is outside the level. */
  public Optional<Vec3> footing(Pointer pointer) {
    Placing player = new Placing(Vec3.ZERO, 0, new Vec3(1, 1, 1).times(2 * site.step()));
    return first(pointer.ray(), List.of())
        .map(hit -> standing(hit, player, List.of()))
        .filter(point -> Boxes.nearestIn(site.bounds(), point).equals(point));
  }

  /** The height of what lies under a point. */
  public double below(Vec3 point, Collection<Integer> ignored) {
    Vec3 from = point.plus(new Vec3(0, CLEARANCE, 0));
    return first(Ray.down(from), ignored).map(this::heightOf).orElse(site.bounds().at().y());
  }

  /** The height at which a box would come to rest if it fell. */
  double restOf(Placing box, Collection<Integer> ignored) {
    // From a little way up, in case it has sunk in.
    Vec3 from = box.at().plus(new Vec3(0, Math.min(site.step(), box.size().y()), 0));
    double rest = below(from, ignored);
    // A plank lies on its ends, with nothing under its middle.
    for (Vec3 corner : Boxes.corners(box).subList(0, 4)) {
      rest = Math.max(rest, below(from.plus(corner.minus(box.at()).times(0.8)), ignored));
    }
    return rest;
  }

  /** Where a box stands when it is put at a hit: on a top, or at the foot of a side. */
  Vec3 standing(Hit hit, Placing box, Collection<Integer> ignored) {
    if (hit.bears()) {
      return Axis.Y.with(hit.point(), heightOf(hit));
    }
    Vec3 out = Axis.Y.with(hit.normal(), 0);
    Vec3 beside = hit.point().plus(out.times(Boxes.reach(box, out) + CLEARANCE));
    return Axis.Y.with(beside, below(beside, ignored));
  }

  /** Nearest first. */
  List<Hit> hits(Ray ray, Collection<Integer> ignored) {
    Set<Integer> skipped = new HashSet<>(ignored);
    List<Placing> placings = site.placings();
    return IntStream.range(0, placings.size())
        .filter(index -> !skipped.contains(index) && passesNear(ray, placings.get(index)))
        .mapToObj(index ->
            triangles
                .computeIfAbsent(art.figure(site.level(), site.item(index)), Triangles::new)
                .cast(ray, placings.get(index), index))
        .flatMap(Optional::stream)
        .sorted(Comparator.comparingDouble(Hit::distance))
        .toList();
  }

  private double heightOf(Hit hit) {
    if (hit.item() == Hit.GROUND) {
      return site.bounds().at().y();
    }
    double top = Boxes.top(site.placings().get(hit.item())).y();
    return hit.point().y() > top - TOP_TOLERANCE * site.step() ? top : hit.point().y();
  }

  /** Generous, since a handle or a flag may stick out of its item's box. */
  private boolean passesNear(Ray ray, Placing box) {
    Vec3 to = Boxes.middle(box).minus(ray.from());
    return to.minus(ray.way().times(to.dot(ray.way()))).length()
        <= box.size().length() + 4 * site.step();
  }
}
