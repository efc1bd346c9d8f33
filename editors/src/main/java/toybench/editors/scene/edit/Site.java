package toybench.editors.scene.edit;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.editors.document.History;
import toybench.engine.content.Content;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.scene.Stock;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;

/** A 3D level being worked on, with the selection, the tool and the palette's entry in hand. */
public final class Site {
  /** More could not be drawn or checked at a useful pace. */
  public static final int MOST_ITEMS = 5000;

  private final History<SceneLevel> history;
  private final SceneFormat format;
  private final Supplier<Content> content;
  private final List<Stock> palette;
  private final Snapping snapping;
  private final Surfaces surfaces;
  private final ObjectProperty<List<Integer>> selection = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.SELECT);
  private final ObjectProperty<Stock> stock;
  private List<Item> measured = List.of();
  private List<Placing> placings = List.of();

  public Site(History<SceneLevel> history, Supplier<Content> content, SceneArt art) {
    this.history = history;
    this.content = content;
    format = level().format();
    palette = format.palette(content.get());
    stock = new SimpleObjectProperty<>(palette.getFirst());
    snapping = new Snapping(format.gridStep());
    surfaces = new Surfaces(this, art);
    history.current().subscribe(this::keepSelection);
  }

  public History<SceneLevel> history() {
    return history;
  }

  public SceneLevel level() {
    return history.current().getValue();
  }

  public Item item(int index) {
    return level().items().get(index);
  }

  public List<Stock> palette() {
    return palette;
  }

  public Snapping snapping() {
    return snapping;
  }

  public Surfaces surfaces() {
    return surfaces;
  }

  public ObjectProperty<Tool> tool() {
    return tool;
  }

  /** What {@link Tool#PLACE} puts down. */
  public ObservableValue<Stock> stock() {
    return stock;
  }

  public void choose(Stock chosen) {
    stock.set(chosen);
    tool.set(Tool.PLACE);
    select(List.of());
  }

  /** The indices of the selected items, in order. */
  public ObservableValue<List<Integer>> selection() {
    return selection;
  }

  public List<Integer> selected() {
    return selection.get();
  }

  public void select(Collection<Integer> indices) {
    int count = level().items().size();
    selection.set(indices.stream().filter(index -> index < count).distinct().sorted().toList());
  }

  /** Of each item, in order. */
  @SuppressWarnings("ReferenceEquality") // States share their list while it is unchanged.
  public List<Placing> placings() {
    if (measured != level().items()) {
      measured = level().items();
      placings = measured.stream().map(this::placing).toList();
    }
    return placings;
  }

  public Placing placing(Item item) {
    return format.placing(content.get(), item);
  }

  /** The box round the selection. */
  public Optional<Placing> span() {
    return selected().isEmpty()
        ? Optional.empty()
        : Optional.of(Boxes.around(selected().stream().map(placings()::get).toList()));
  }

  public Placing bounds() {
    return format.bounds(content.get(), level());
  }

  /** Of the grid. */
  public double step() {
    return format.gridStep();
  }

  /** Whether this may be done to any of the selection. */
  public boolean allows(Freedom freedom) {
    return selected().stream().anyMatch(index -> allows(item(index), freedom));
  }

  boolean allows(Item item, Freedom freedom) {
    return format.freedoms(item).contains(freedom);
  }

  /** An item as near to a placing as its freedoms and its format allow. */
  Item placed(Item item, Placing wanted) {
    Placing old = placing(item);
    Set<Freedom> freedoms = format.freedoms(item);
    Vec3 at = old.at();
    Vec3 size = old.size();
    for (Axis axis : Axis.values()) {
      at = freedoms.contains(axis.move()) ? axis.with(at, axis.of(wanted.at())) : at;
      size = freedoms.contains(axis.stretch()) ? axis.with(size, axis.of(wanted.size())) : size;
    }
    double turn = freedoms.contains(Freedom.TURN) ? wanted.turn() : old.turn();
    Placing allowed =
        new Placing(at, turn == old.turn() ? turn : Math.IEEEremainder(turn, 360), size);
    if (allowed.equals(old)) {
      return item;
    }
    // A format may spell the same placing another way, and that is no edit.
    Item changed = format.placed(content.get(), item, allowed);
    return placing(changed).equals(old) ? item : changed;
  }

  /** Items have no ids, so when their number changes, the selected ones are found by value. */
  private void keepSelection(SceneLevel before, SceneLevel after) {
    if (before.items().size() != after.items().size()) {
      Set<Item> held = selected().stream().map(before.items()::get).collect(Collectors.toSet());
      select(
          IntStream.range(0, after.items().size())
              .filter(index -> held.contains(after.items().get(index)))
              .boxed()
              .toList());
    }
  }
}
