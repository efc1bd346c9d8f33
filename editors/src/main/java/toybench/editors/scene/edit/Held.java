package toybench.editors.scene.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;

/** The selection as it was taken hold of. Each change is previewed afresh from that state. */
public final class Held {
  private final Site site;
  private final SceneLevel before;
  private final List<Integer> indices;
  private final List<Placing> placings;
  private final Placing span;

  /** There must be a selection. */
  public Held(Site site) {
    this.site = site;
    before = site.level();
    indices = site.selected();
    placings = site.placings();
    span = site.span().orElseThrow();
  }

  /** It stops where the first item would leave the level's bounds. */
  public void move(Vec3 wanted) {
    Vec3 by = wanted;
    for (Axis axis : Axis.values()) {
      for (int index : indices) {
        Vec3 from = placings.get(index).at();
        double room = axis.of(Boxes.nearestIn(site.bounds(), from.plus(by)).minus(from));
        by = axis.with(by, Math.clamp(room, Math.min(0, axis.of(by)), Math.max(0, axis.of(by))));
      }
    }
    Vec3 allowed = by;
    change((item, old) -> site.placed(item, old.withAt(old.at().plus(allowed))));
  }

  /** Several items turn as one, about the middle of them all. */
  public void turn(double degrees) {
    change((item, old) ->
        site.placed(
            item,
            old.withTurn(old.turn() + degrees)
                .withAt(span.at().plus(old.at().minus(span.at()).turned(degrees)))));
  }

  /** Each comes to rest on what is under it, the lowest first, so that a stack stays a stack. */
  public void drop() {
    List<Integer> falling = new ArrayList<>(indices);
    falling.sort(Comparator.comparingDouble(index -> placings.get(index).at().y()));
    List<Item> items = new ArrayList<>(before.items());
    while (!falling.isEmpty()) {
      Placing old = placings.get(falling.getFirst());
      double rest = site.surfaces().restOf(old, falling);
      int index = falling.removeFirst();
      items.set(index, site.placed(items.get(index), old.withAt(Axis.Y.with(old.at(), rest))));
      site.history().preview(before.withItems(items));
    }
  }

  Placing span() {
    return span;
  }

  /**
   * Moves one side of the selection's box, and keeps the opposite one where it is.
   *
   * @param side 1 or -1, along the axis
   * @param evenly whether the other axes grow in proportion
   */
  void stretch(Axis axis, int side, double factor, boolean evenly) {
    Vec3 out = axis.unit().turned(span.turn()).times(side);
    Vec3 anchor = axis == Axis.Y ? span.at() : span.at().minus(out.times(axis.of(span.size()) / 2));
    change((item, old) -> {
      Axis own = Axis.nearest(out.turned(-old.turn()));
      Vec3 size =
          evenly ? old.size().times(factor) : own.with(old.size(), own.of(old.size()) * factor);
      Placing sized = site.placing(site.placed(item, old.withSize(size)));
      // One item's format may have stopped it short, and it must not slide on from there.
      double grown = indices.size() == 1 ? own.of(sized.size()) / own.of(old.size()) : factor;
      Vec3 offset = old.at().minus(anchor);
      Vec3 moved =
          evenly ? offset.times(grown) : offset.plus(out.times(offset.dot(out) * (grown - 1)));
      return site.placed(item, new Placing(anchor.plus(moved), old.turn(), sized.size()));
    });
  }

  private void change(BiFunction<Item, Placing, Item> edit) {
    List<Item> items = new ArrayList<>(before.items());
    indices.forEach(index -> items.set(index, edit.apply(items.get(index), placings.get(index))));
    site.history().preview(before.withItems(items));
  }
}
