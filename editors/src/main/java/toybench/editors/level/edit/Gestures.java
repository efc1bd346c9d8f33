package toybench.editors.level.edit;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import toybench.editors.document.History;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/** Works out what a press on the map begins. */
public final class Gestures {
  private final Desk desk;
  private final History<TileLevel> history;
  private final TileLevel before;
  private final Pointer press;

  private Gestures(Desk desk, Pointer press) {
    this.desk = desk;
    this.press = press;
    history = desk.history();
    before = desk.level();
  }

  /** Begins a gesture. Commit the desk's level under its name when the button is let go. */
  public static Gesture begin(Desk desk, Pointer press) {
    Gesture gesture = new Gestures(desk, press).choose();
    gesture.moveTo(press);
    return gesture;
  }

  /** The grips that can be dragged now. */
  public static List<Grip> grips(Desk desk) {
    return desk.selection()
        .get()
        .only()
        .map(index -> Grip.of(desk.level().entities().get(index), desk.level()))
        .orElse(List.of());
  }

  public static Optional<Grip> gripUnder(Desk desk, Pointer pointer) {
    return grips(desk).stream()
        .filter(grip -> grip.isUnder(pointer))
        .min(Comparator.comparing(Grip::look));
  }

  /**
   * A new entity as a click at a cell would place it: standing in that cell, and inside the level.
   */
  public static Entity standing(Entity fresh, Cell cell, Area bounds) {
    Area body = fresh.body();
    int x = Math.max(0, Math.min(cell.x(), bounds.width() - body.width()));
    return fresh.placedAt(new Cell(x, Math.max(0, cell.y() - body.height() + 1))).keptIn(bounds);
  }

  /** Where the top left of a stamp goes, for its middle to be at a cell. */
  public static Cell stampCorner(TileLevel stamp, Cell cell) {
    return cell.moved(-stamp.width() / 2, -stamp.height() / 2);
  }

  private Gesture choose() {
    Optional<Grip> grip = gripUnder(desk, press);
    if (grip.isPresent()) {
      return drag(grip.get(), desk.selection().get().only().orElseThrow());
    }
    Tool tool = desk.tool().getValue();
    boolean shaping = tool.paints() && tool != Tool.PENCIL;
    if (tool == Tool.ERASER || (press.erasing() && !shaping)) {
      return erase();
    }
    return switch (tool) {
      case SELECT -> select();
      case PENCIL ->
          desk.swatch().getValue() instanceof Swatch.OfEntity entity
              ? place(entity.fresh())
              : freehand(this::painted, "paint");
      case LINE ->
          shape(to ->
              Strokes.line(
                  press.cell(),
                  to.shift() ? Strokes.straightened(press.cell(), to.cell()) : to.cell()));
      case RECTANGLE ->
          shape(to -> to.shift() ? Strokes.border(box(to)) : box(to).cells().toList());
      case FILL -> fill();
      case PICKER -> Gesture.of("pick", this::pick);
      case STAMP -> stamp();
      case ERASER, PAN -> Gesture.done("pan");
    };
  }

  private Gesture drag(Grip grip, int index) {
    if (!press.erasing()) {
      return Gesture.of(
          "reshape", to -> history.preview(desk.with(index, grip.dragged().apply(to))));
    }
    if (grip.removed() != null) {
      history.preview(desk.with(index, grip.removed()));
    }
    return Gesture.done("reshape");
  }

  /** An entity under the press goes alone, so that the ground beneath it stays. */
  private Gesture erase() {
    Optional<Integer> entity = desk.entityAt(press.cell());
    if (entity.isPresent()) {
      desk.selection().set(Selection.of(entity.get()));
      history.preview(Clippings.removed(desk));
      return Gesture.done("erase");
    }
    Cell pictured = desk.pictureAt(press.cell());
    if (!pictured.equals(press.cell()) && desk.tile().layer() == 0) {
      history.preview(erased(before, List.of(pictured)));
      return Gesture.done("erase");
    }
    return freehand(this::erased, "erase");
  }

  private Gesture freehand(BiFunction<TileLevel, List<Cell>, TileLevel> brush, String name) {
    desk.layerShown(desk.tile().layer()).set(true);
    boolean moves = desk.tile().role().unique() && name.equals("paint");
    return trail(
        name,
        (from, to) ->
            history.preview(brush.apply(moves ? before : desk.level(), Strokes.line(from, to))));
  }

  /** A gesture that is told each step of the pointer's way, from cell to cell. */
  private Gesture trail(String name, BiConsumer<Cell, Cell> step) {
    AtomicReference<Cell> last = new AtomicReference<>(press.cell());
    return Gesture.of(name, to -> step.accept(last.getAndSet(to.cell()), to.cell()));
  }

  private Gesture shape(Function<Pointer, List<Cell>> cells) {
    desk.layerShown(desk.tile().layer()).set(true);
    return Gesture.of(
        press.erasing() ? "erase" : "paint",
        to ->
            history.preview(
                press.erasing()
                    ? erased(before, cells.apply(to))
                    : painted(before, cells.apply(to))));
  }

  /**
   * A layer behind is filled only as far as the tiles before it stay the same, so a room holds it.
   */
  private Gesture fill() {
    Cell from = press.cell();
    List<Grid> grids = before.layers().subList(0, desk.tile().layer() + 1);
    List<Cell> region =
        Strokes.flood(
            before.bounds(),
            from,
            cell -> grids.stream().allMatch(grid -> grid.at(cell) == grid.at(from)));
    Gesture once = shape(_ -> region.reversed());
    once.moveTo(press);
    return Gesture.done(once.name());
  }

  private void pick(Pointer pointer) {
    Cell cell = pointer.cell();
    desk.entityAt(cell)
        .<Swatch>flatMap(index -> desk.swatchOf(before.entities().get(index)))
        .or(() ->
            desk.layersInView().stream()
                .flatMap(layer -> desk.tileAt(layer, desk.pictureAt(cell)).stream())
                .findFirst())
        .ifPresent(desk::choose);
  }

  /** A drag repeats the stamp side by side. */
  private Gesture stamp() {
    TileLevel piece = desk.stamp().orElse(null);
    if (piece == null) {
      return Gesture.done("stamp");
    }
    Cell origin = stampCorner(piece, press.cell());
    Set<Cell> stamped = new HashSet<>();
    return trail(
        "stamp",
        (from, to) -> {
          for (Cell cell : Strokes.line(from, to)) {
            Cell corner =
                origin.moved(
                    Math.floorDiv(cell.x() - origin.x(), piece.width()) * piece.width(),
                    Math.floorDiv(cell.y() - origin.y(), piece.height()) * piece.height());
            if (stamped.add(corner)) {
              history.preview(Clippings.stamped(desk, desk.level(), piece, corner));
            }
          }
        });
  }

  private Gesture select() {
    Cell cell = press.cell();
    Selection selection = desk.selection().get();
    Optional<Integer> entity = desk.entityAt(cell);
    if (press.shift() && entity.isPresent()) {
      desk.selection().set(selection.toggled(entity.get()));
      return Gesture.done("select");
    }
    boolean inBox = selection.area() != null && selection.area().contains(cell);
    if (inBox || entity.filter(selection.entities()::contains).isPresent()) {
      return move();
    }
    if (entity.isPresent()) {
      desk.selection().set(Selection.of(entity.get()));
      return move();
    }
    Cell pictured = desk.pictureAt(cell);
    if (desk.layerShown(0).get()
        && desk.tileAt(0, pictured).filter(tile -> tile.role().unique()).isPresent()) {
      desk.selection().set(new Selection(Area.of(pictured), List.of()));
      desk.setFloating(Clippings.frontTile(before, pictured));
      return move();
    }
    return Gesture.of(
        "select",
        to -> {
          boolean bare =
              desk.layersInView().stream().allMatch(layer -> before.at(layer, cell) == Grid.EMPTY);
          boolean nothing = box(to).isEmpty() || (bare && to.cell().equals(cell));
          desk.selection().set(nothing ? Selection.NONE : desk.boxed(box(to)));
        });
  }

  private Gesture move() {
    BiConsumer<Integer, Integer> moveBy = Clippings.lift(desk);
    Cell from = press.cell();
    return Gesture.of(
        "move", to -> moveBy.accept(to.cell().x() - from.x(), to.cell().y() - from.y()));
  }

  /** A press on one of the same kind moves that one, in place of piling another on it. */
  private Gesture place(Entity fresh) {
    Optional<Integer> same =
        desk.entityAt(press.cell())
            .filter(index -> before.entities().get(index).kind().equals(fresh.kind()));
    if (same.isPresent()) {
      desk.selection().set(Selection.of(same.get()));
      return move();
    }
    if (!before.bounds().contains(press.cell())) {
      return Gesture.done("place");
    }
    desk.entitiesShown().set(true);
    Entity clicked = standing(fresh, press.cell(), before.bounds());
    return Gesture.of(
        "place",
        to -> {
          Entity placed = to.cell().equals(press.cell()) ? clicked : drawnOut(clicked, to);
          history.preview(before.plus(placed));
          desk.selection().set(Selection.of(desk.level().entities().lastIndexOf(placed)));
        });
  }

  /** A drag while placing sets the entity's path, or else its size, its radius or its target. */
  private Entity drawnOut(Entity entity, Pointer to) {
    EntityKind kind = entity.kind();
    Cell end = before.bounds().nearest(to.cell());
    if (kind.handle(Handle.Path.class).isPresent()) {
      Cell last = before.bounds().nearest(end.moved(0, 1 - entity.body().height()));
      return entity.withPath(List.of(entity.place(), last));
    }
    Area box = box(to);
    return kind.handle(Handle.Size.class)
        .map(size -> Grip.sized(entity, size, box.width(), box.height(), before))
        .map(sized ->
            standing(
                sized,
                new Cell(sized.body().width() == 1 ? press.cell().x() : box.x(), box.bottom() - 1),
                before.bounds()))
        .or(() ->
            kind.handle(Handle.Radius.class)
                .map(radius -> Grip.reaching(entity, radius.key(), to, before)))
        .or(() -> kind.handle(Handle.Target.class).map(_ -> entity.withTarget(end)))
        .orElseGet(() -> standing(entity, end, before.bounds()));
  }

  private Area box(Pointer to) {
    return Area.between(press.cell(), to.cell()).within(before.bounds());
  }

  private TileLevel painted(TileLevel level, List<Cell> cells) {
    return level.painted(desk.tile(), cells);
  }

  private TileLevel erased(TileLevel level, List<Cell> cells) {
    return level.withTiles(desk.tile().layer(), cells, _ -> Grid.EMPTY);
  }
}
