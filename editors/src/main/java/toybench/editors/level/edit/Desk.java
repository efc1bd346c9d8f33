package toybench.editors.level.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.History;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/** A level on the editor's desk: its history, and what is chosen, selected and shown. */
public final class Desk {
  /**
   * An entity that covers more tiles than this is picked by its edge, to let clicks reach what is
   * in it.
   */
  private static final int LARGEST_SOLID_BODY = 40;

  private static final int FURTHEST_PICTURE = 2;

  private final History<TileLevel> history;
  private final List<Swatch> palette;
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PENCIL);
  private final ObjectProperty<Swatch> swatch;
  private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
  private final List<BooleanProperty> layersShown;
  private final BooleanProperty entitiesShown = new SimpleBooleanProperty(true);
  private Swatch.OfTile tile;
  private @Nullable TileLevel stamp;
  private @Nullable Floating floating;
  private Function<Entity, Optional<Area>> pictured = _ -> Optional.empty();

  public Desk(History<TileLevel> history, List<Swatch> palette) {
    this.history = history;
    this.palette = palette;
    tile = tiles().findFirst().orElseThrow();
    swatch = new SimpleObjectProperty<>(tile);
    layersShown =
        level().layers().stream()
            .<BooleanProperty>map(_ -> new SimpleBooleanProperty(true))
            .toList();
    // Indexes mean other entities once one has come or gone.
    history
        .current()
        .subscribe((before, now) -> {
          if (before.entities().size() != now.entities().size()
              || !before.bounds().equals(now.bounds())) {
            selection.set(Selection.NONE);
          }
        });
    entitiesShown.subscribe(_ -> selection.set(Selection.NONE));
    selection.subscribe(now -> {
      if (now.area() == null) {
        floating = null;
      }
    });
  }

  public History<TileLevel> history() {
    return history;
  }

  public TileLevel level() {
    return history.current().getValue();
  }

  public List<Swatch> palette() {
    return palette;
  }

  public Stream<Swatch.OfTile> tiles() {
    return palette.stream().filter(Swatch.OfTile.class::isInstance).map(Swatch.OfTile.class::cast);
  }

  public ObservableValue<Tool> tool() {
    return tool;
  }

  public ObservableValue<Swatch> swatch() {
    return swatch;
  }

  public ObjectProperty<Selection> selection() {
    return selection;
  }

  public BooleanProperty layerShown(int layer) {
    return layersShown.get(layer);
  }

  public BooleanProperty entitiesShown() {
    return entitiesShown;
  }

  /** The tile that was last chosen, whose layer is the one that is painted on and erased. */
  public Swatch.OfTile tile() {
    return tile;
  }

  public Optional<TileLevel> stamp() {
    return Optional.ofNullable(stamp);
  }

  /** Keeps a piece of level for the stamp. */
  public void setStamp(TileLevel piece) {
    stamp = piece;
  }

  public void use(Tool next) {
    if (next.paints() && next != Tool.PENCIL) {
      swatch.set(tile);
    }
    if (next == Tool.STAMP && !selection.get().isEmpty()) {
      stamp = Clippings.copy(this);
    }
    if (next != Tool.SELECT && next != Tool.PAN) {
      selection.set(Selection.NONE);
    }
    tool.set(next);
  }

  /** Takes a swatch, with a tool that can put it down and its layer in view. */
  public void choose(Swatch chosen) {
    boolean anyShape = false;
    if (chosen instanceof Swatch.OfTile painted) {
      tile = painted;
      layerShown(painted.layer()).set(true);
      anyShape = !painted.role().unique();
    } else {
      entitiesShown.set(true);
    }
    swatch.set(chosen);
    use(anyShape && tool.get().paints() ? tool.get() : Tool.PENCIL);
  }

  /** Says which tiles an entity's picture covers, so that a click on that picks a large one too. */
  public void pickByPicture(Function<Entity, Optional<Area>> covered) {
    pictured = covered;
  }

  /**
   * The tile whose picture is at a cell: the cell's own or, if that is empty, a large one's near
   * it.
   */
  public Cell pictureAt(Cell cell) {
    if (level().at(0, cell) != Grid.EMPTY || !layerShown(0).get()) {
      return cell;
    }
    return Area.of(cell)
        .grown(FURTHEST_PICTURE)
        .cells()
        .filter(near ->
            tileAt(0, near)
                .filter(tile -> level().format().footprint(tile, near).contains(cell))
                .isPresent())
        .findFirst()
        .orElse(cell);
  }

  /**
   * The index of the entity at a cell or, failing that, of the one with the shortest way through
   * it.
   */
  public Optional<Integer> entityAbout(Cell cell) {
    List<Entity> entities = level().entities();
    return entityAt(cell)
        .or(() ->
            IntStream.range(0, entities.size())
                .filter(index ->
                    entities.get(index).span().union(entities.get(index).body()).contains(cell))
                .boxed()
                .min(
                    Comparator.comparingInt(index ->
                        size(entities.get(index).span().union(entities.get(index).body())))));
  }

  Optional<Floating> floating() {
    return Optional.ofNullable(floating);
  }

  void setFloating(@Nullable Floating tiles) {
    floating = tiles;
  }

  /** The index of the smallest entity in view at a cell. */
  public Optional<Integer> entityAt(Cell cell) {
    List<Entity> entities = entitiesShown.get() ? level().entities() : List.of();
    return IntStream.range(0, entities.size())
        .filter(index -> isPickedAt(entities.get(index), cell))
        .boxed()
        .min(Comparator.comparingInt(index -> size(entities.get(index).body())));
  }

  public Optional<Swatch.OfTile> tileAt(int layer, Cell cell) {
    char symbol = level().at(layer, cell);
    return tiles().filter(each -> each.layer() == layer && each.symbol() == symbol).findFirst();
  }

  /** The swatch that an entity is most like: the one of its kind with the most values in common. */
  public Optional<Swatch.OfEntity> swatchOf(Entity entity) {
    return palette.stream()
        .filter(Swatch.OfEntity.class::isInstance)
        .map(Swatch.OfEntity.class::cast)
        .filter(each -> each.fresh().kind().equals(entity.kind()))
        .max(Comparator.comparingLong(each -> textsInCommon(each.fresh(), entity)));
  }

  /** The indexes of the layers in view, front to back. */
  public List<Integer> layersInView() {
    return IntStream.range(0, layersShown.size())
        .filter(layer -> layerShown(layer).get())
        .boxed()
        .toList();
  }

  /** An area's tiles, and the entities in view that stand in it. */
  public Selection boxed(Area area) {
    floating = null;
    List<Entity> entities = entitiesShown.get() ? level().entities() : List.of();
    return new Selection(
        area,
        IntStream.range(0, entities.size())
            .filter(index -> area.contains(entities.get(index).place()))
            .boxed()
            .toList());
  }

  /** The level with one entity replaced. */
  public TileLevel with(int index, Entity changed) {
    List<Entity> entities = new ArrayList<>(level().entities());
    entities.set(index, changed);
    return level().withEntities(entities);
  }

  private boolean isPickedAt(Entity entity, Cell cell) {
    Area body = entity.body();
    return body.contains(cell)
        && (size(body) <= LARGEST_SOLID_BODY
            || !body.grown(-1).contains(cell)
            || pictured.apply(entity).filter(area -> area.contains(cell)).isPresent());
  }

  private static int size(Area area) {
    return area.width() * area.height();
  }

  private static long textsInCommon(Entity one, Entity other) {
    return one.values()
        .propertyStream()
        .filter(entry ->
            entry.getValue().isTextual()
                && entry.getValue().equals(other.values().get(entry.getKey())))
        .count();
  }
}
