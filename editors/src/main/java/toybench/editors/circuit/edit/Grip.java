package toybench.editors.circuit.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import toybench.engine.json.Shape;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * A handle that reshapes the board, a wall or a moving obstacle.
 *
 * @param index of the point of a path that it moves or adds
 */
public record Grip(Kind kind, int index, Vec2 at) {
  /** What dragging it does. */
  public enum Kind {
    BOARD,
    SIZE,
    POINT,
    NEW_POINT
  }

  /** The board's corner, and those of the one thing that is selected. */
  public static List<Grip> all(Plan plan, Piece selection) {
    List<Grip> grips = new ArrayList<>();
    if (selection.size() == 1) {
      selection.walls().forEach(wall -> grips.add(corner(Kind.SIZE, wall)));
      selection.movers().forEach(mover -> grips.addAll(of(mover)));
    }
    grips.add(corner(Kind.BOARD, plan.bounds()));
    return grips;
  }

  /** With one thing in place of another, if there is room. */
  static Optional<Change> reshaped(Plan plan, Piece before, Piece after) {
    return Optional.of(new Change(plan.replacing(before, after), after))
        .filter(_ -> plan.with(plan.things().minus(before)).hasRoomFor(after));
  }

  /** The level with this grip of a thing dragged to a point. */
  Optional<Change> dragged(Plan plan, Piece thing, Vec2 point) {
    Spot corner = new Spot((int) Math.round(point.x() - 0.5), (int) Math.round(point.y() - 0.5));
    if (kind == Kind.BOARD) {
      return Optional.of(new Change(plan.resized(corner.x() + 1, corner.y() + 1), thing));
    }
    if (!thing.walls().isEmpty()) {
      return reshaped(
          plan, thing, Piece.of(stretched(thing.walls().getFirst().at(), corner, Declared.WALL)));
    }
    LevelSpec.Mover mover = thing.movers().getFirst();
    List<Spot> path = new ArrayList<>(mover.path());
    Block size = Piece.stops(mover).getFirst();
    Spot stop =
        Spot.nearest(
            new Vec2(
                point.x() - (mover.width() - 1) / 2.0, point.y() - (mover.height() - 1) / 2.0));
    switch (kind) {
      case POINT -> path.set(index, stop);
      case NEW_POINT -> path.add(index, stop);
      default -> size = stretched(size.at(), corner, Declared.MOVER);
    }
    return reshaped(
        plan,
        thing,
        Piece.of(
            new LevelSpec.Mover(size.width(), size.height(), List.copyOf(path), mover.speed())));
  }

  /** The level without this point of a path, which keeps at least two. */
  Optional<Change> removed(Plan plan, Piece thing) {
    if (kind != Kind.POINT || thing.movers().getFirst().path().size() <= 2) {
      return Optional.empty();
    }
    LevelSpec.Mover mover = thing.movers().getFirst();
    List<Spot> path = new ArrayList<>(mover.path());
    path.remove(index);
    return reshaped(
        plan,
        thing,
        Piece.of(
            new LevelSpec.Mover(mover.width(), mover.height(), List.copyOf(path), mover.speed())));
  }

  public static Vec2 middle(Block block) {
    return new Vec2(
        block.at().x() + (block.width() - 1) / 2.0, block.at().y() + (block.height() - 1) / 2.0);
  }

  private static List<Grip> of(LevelSpec.Mover mover) {
    List<Block> stops = Piece.stops(mover);
    List<Grip> grips = new ArrayList<>();
    for (int index = 0; index < stops.size(); index++) {
      Vec2 here = middle(stops.get(index));
      grips.add(new Grip(Kind.POINT, index, here));
      if (index == 0) {
        grips.add(corner(Kind.SIZE, stops.getFirst()));
      } else {
        Vec2 last = middle(stops.get(index - 1));
        grips.add(
            new Grip(
                Kind.NEW_POINT,
                index,
                new Vec2((last.x() + here.x()) / 2, (last.y() + here.y()) / 2)));
      }
    }
    return grips;
  }

  private static Grip corner(Kind kind, Block block) {
    Spot far = Piece.farCorner(block);
    return new Grip(kind, 0, new Vec2(far.x() + 0.5, far.y() + 0.5));
  }

  private static Block stretched(Spot from, Spot to, Shape.Fields shape) {
    return new Block(
        from,
        (int) Declared.range(shape, "width").nearest(to.x() - from.x() + 1),
        (int) Declared.range(shape, "height").nearest(to.y() - from.y() + 1));
  }
}
