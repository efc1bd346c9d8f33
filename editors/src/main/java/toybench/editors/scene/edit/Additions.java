package toybench.editors.scene.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;

/** Adds, copies and removes items. What is added is previewed and selected. */
public final class Additions {
  private final Site site;

  public Additions(Site site) {
    this.site = site;
  }

  /** The palette's entry in hand, where a click would put it. */
  public Optional<Item> inHand(Pointer pointer) {
    Item fresh = site.stock().getValue().item();
    List<Integer> itself = theOnly(fresh).stream().toList();
    Item item = itself.isEmpty() ? fresh : site.item(itself.getFirst());
    Placing box = site.placing(item);
    Vec3 hover = new Vec3(0, site.placing(fresh).at().y(), 0);
    return spot(pointer, box, itself, site.allows(item, Freedom.LIFT))
        .map(at -> site.placed(item, box.withAt(at.plus(hover))));
  }

  /** A level has one of some things, and to place that is to move it. */
  void place(Item item) {
    theOnly(item)
        .ifPresentOrElse(
            index -> {
              List<Item> items = new ArrayList<>(site.level().items());
              items.set(index, item);
              site.history().preview(site.level().withItems(items));
              site.select(List.of(index));
            },
            () -> add(List.of(item)));
  }

  /** The selection as a level of its own, with those items too that no level can be without. */
  public SceneLevel copy() {
    Set<Integer> selected = Set.copyOf(site.selected());
    return keeping(index -> selected.contains(index) || !multiplies(site.item(index)));
  }

  public void delete() {
    Set<Integer> selected = Set.copyOf(site.selected());
    site.history()
        .commit(
            "delete", keeping(index -> !selected.contains(index) || !multiplies(site.item(index))));
    site.select(List.of());
  }

  /**
   * Puts a copied level's items under the pointer.
   *
   * @return false if it has none that can be added
   */
  public boolean paste(SceneLevel clipping, Pointer pointer) {
    List<Item> items = clipping.items().stream().filter(this::multiplies).toList();
    if (items.isEmpty()) {
      return false;
    }
    Placing span = Boxes.around(items.stream().map(site::placing).toList());
    boolean lifts = items.stream().anyMatch(item -> site.allows(item, Freedom.LIFT));
    Vec3 by = spot(pointer, span, List.of(), lifts).orElse(span.at()).minus(span.at());
    return addMoved("paste", items, site.snapping().alongGround(by));
  }

  /** Puts copies of the selection beside it: to the right on the screen, if there is room. */
  public void duplicate(Sight sight) {
    Placing span = site.span().orElseThrow();
    Vec3 right = Axis.straightened(sight.right());
    Vec3 by =
        right.times(Math.ceil(2 * Boxes.reach(span, right) / site.step() - 1e-6) * site.step());
    Vec3 there = span.at().plus(by);
    boolean room = Boxes.nearestIn(site.bounds(), there).equals(there);
    addMoved(
        "duplicate",
        site.selected().stream().map(site::item).filter(this::multiplies).toList(),
        room ? by : by.times(-1));
  }

  private Optional<Vec3> spot(Pointer pointer, Placing box, List<Integer> ignored, boolean lifts) {
    Surfaces surfaces = site.surfaces();
    boolean onSurfaces = lifts && site.snapping().surface().get();
    Optional<Vec3> spot;
    if (pointer.sight().level()) {
      Vec3 point = pointer.sight().atTargetsDepth(pointer.pixel());
      spot =
          Optional.of(
              Axis.Y.with(
                  point,
                  onSurfaces ? surfaces.below(point, ignored) : site.snapping().length(point.y())));
    } else if (onSurfaces) {
      spot =
          surfaces.first(pointer.ray(), ignored).map(hit -> surfaces.standing(hit, box, ignored));
    } else {
      spot = pointer.ray().meets(site.bounds().at(), Axis.Y.unit());
    }
    Placing bounds = site.bounds();
    Vec3 size = bounds.size();
    Placing inner =
        bounds.withSize(
            new Vec3(
                Math.max(0, size.x() - 2 * Boxes.reach(box, Axis.X.unit())),
                size.y(),
                Math.max(0, size.z() - 2 * Boxes.reach(box, Axis.Z.unit()))));
    return spot.map(site.snapping()::alongGround).map(point -> Boxes.nearestIn(inner, point));
  }

  private boolean addMoved(String name, List<Item> items, Vec3 by) {
    boolean added =
        add(
            items.stream()
                .map(item -> {
                  Placing old = site.placing(item);
                  return site.placed(item, old.withAt(old.at().plus(by)));
                })
                .toList());
    site.history().commit(name, site.level());
    return added;
  }

  private boolean add(List<Item> added) {
    if (site.level().items().size() + added.size() > Site.MOST_ITEMS) {
      return false;
    }
    List<Item> old = site.level().items();
    Map<Integer, List<Item>> before =
        added.stream()
            .sorted(Comparator.comparingInt(this::rank))
            .collect(Collectors.groupingBy(this::placeInFile));
    List<Item> items = new ArrayList<>();
    List<Integer> selected = new ArrayList<>();
    for (int index = 0; index <= old.size(); index++) {
      for (Item item : before.getOrDefault(index, List.of())) {
        selected.add(items.size());
        items.add(item);
      }
      if (index < old.size()) {
        items.add(old.get(index));
      }
    }
    site.history().preview(site.level().withItems(items));
    site.select(selected);
    return true;
  }

  /**
   * Before its nearest neighbour in its list. Two people who work in different parts of a level
   * then add different lines of its file, which git can merge; at the end they would always clash.
   */
  private int placeInFile(Item item) {
    List<Item> items = site.level().items();
    List<Placing> placings = site.placings();
    Vec3 at = site.placing(item).at();
    return IntStream.range(0, items.size())
        .filter(index -> items.get(index).list().equals(item.list()))
        .boxed()
        .min(Comparator.comparingDouble(index -> placings.get(index).at().minus(at).length()))
        .orElseGet(() -> (int) items.stream().filter(other -> rank(other) < rank(item)).count());
  }

  private int rank(Item item) {
    return site.level().format().lists().indexOf(item.list());
  }

  private Optional<Integer> theOnly(Item item) {
    SceneFormat format = site.level().format();
    return multiplies(item)
        ? Optional.empty()
        : IntStream.range(0, site.level().items().size())
            .filter(index -> format.stockOf(site.item(index)).equals(format.stockOf(item)))
            .boxed()
            .findFirst();
  }

  private boolean multiplies(Item item) {
    return site.allows(item, Freedom.MULTIPLY);
  }

  private SceneLevel keeping(IntPredicate kept) {
    return site.level()
        .withItems(
            IntStream.range(0, site.level().items().size())
                .filter(kept)
                .mapToObj(site::item)
                .toList());
  }
}
