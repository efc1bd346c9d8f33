package toybench.editors.circuit.edit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import toybench.editors.circuit.logic.Goals;
import toybench.engine.document.Document;
import toybench.engine.json.Json;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A level as the editor holds it, with its author's notes. Immutable. */
public record Plan(Document<LevelSpec> document) {
  public static Plan of(LevelSpec level) {
    return new Plan(LevelSpec.KIND.type().of(level));
  }

  public LevelSpec level() {
    return document.value();
  }

  public Board board() {
    return Board.drawn(level());
  }

  public Block bounds() {
    return new Block(new Spot(0, 0), level().width(), level().height());
  }

  public Piece things() {
    LevelSpec level = level();
    return new Piece(
        level.parts(),
        LevelSpec.listed(level.wires()),
        LevelSpec.listed(level.walls()),
        LevelSpec.listed(level.faults()),
        LevelSpec.listed(level.movers()));
  }

  public List<Part> switches() {
    return things().partsOf(PartKind.SWITCH);
  }

  public List<Part> bulbs() {
    return things().partsOf(PartKind.BULB);
  }

  /** A file may have more switches than a truth table can hold. Its goals are then left alone. */
  public boolean hasTable() {
    return switches().size() <= LevelSpec.MOST_SWITCHES;
  }

  /** With these things in place of its own, just as they are. */
  public Plan with(Piece things) {
    return with(things, LevelSpec.listed(level().stock()));
  }

  public Plan withStock(List<LevelSpec.Stock> stock) {
    return with(things(), stock);
  }

  public Plan replacing(Piece old, Piece fresh) {
    return with(things().replacing(old, fresh));
  }

  /** With a change to its JSON, which must leave every value in its range. */
  public Plan edited(Consumer<ObjectNode> change) {
    ObjectNode json = Json.tree(level());
    change.accept(json);
    return new Plan(document.withValue(Json.bind(json, LevelSpec.class)));
  }

  public Plan withPar(LevelSpec.Par par) {
    return edited(json -> json.set("par", Json.tree(par)));
  }

  /** As near to a size as its range and the things on the board allow. */
  public Plan resized(int width, int height) {
    Spot far = things().span().map(Piece::farCorner).orElse(new Spot(0, 0));
    return edited(json ->
        json.put("width", side("width", Math.max(width, far.x() + 1)))
            .put("height", side("height", Math.max(height, far.y() + 1))));
  }

  public Plan withGoal(Part bulb, @Nullable String goal) {
    return replacing(Piece.of(bulb), Piece.of(Parts.withGoal(bulb, goal)));
  }

  /**
   * With more things, whose goals must count all the switches. The old goals ignore the new ones.
   */
  public Plan plus(Piece added) {
    int own = switches().size();
    int more = added.partsOf(PartKind.SWITCH).size();
    Plan ready = more == 0 ? this : withGoals(goal -> Goals.widened(goal, 0, own, more));
    return ready.with(ready.things().plus(added));
  }

  /** Without some things, and without the faults that were in them. */
  public Plan minus(Piece removed) {
    Piece rest = things().minus(removed);
    Plan result =
        with(
            rest.withFaults(
                rest.faults().stream()
                    .filter(fault -> Faults.sits(fault, rest) || !Faults.sits(fault, removed))
                    .toList()));
    List<Part> switches = switches();
    int count = switches.size();
    for (int index = count - 1; index >= 0 && hasTable(); index--) {
      if (removed.parts().contains(switches.get(index))) {
        int gone = index;
        int among = count--;
        result = result.withGoals(goal -> Goals.without(goal, among, gone));
      }
    }
    return result;
  }

  /** Whether things could be added: all on the board, and none on what would be in its way. */
  public boolean hasRoomFor(Piece added) {
    return hasRoomFor(added, new Layout(board()));
  }

  /** The limit that adding some things would break. The problems list tells of the lesser ones. */
  Optional<Refusal> limitOn(Piece added) {
    int more = added.partsOf(PartKind.SWITCH).size();
    if (more > 0 && switches().size() + more > LevelSpec.MOST_SWITCHES) {
      return Optional.of(Refusal.SWITCHES);
    }
    boolean full =
        level().parts().size() + added.parts().size() > LevelCheck.MOST_PARTS
            || things().size() + added.size()
                > LevelCheck.MOST_PARTS + LevelCheck.MOST_WIRES + LevelCheck.MOST_WALLS;
    return full ? Optional.of(Refusal.FULL) : Optional.empty();
  }

  boolean hasRoomFor(Piece added, Layout layout) {
    return added.inside(bounds())
        && added.parts().stream().allMatch(layout::fits)
        && added.metal().noneMatch(layout::blocked)
        && added.walls().stream()
            .flatMap(wall -> wall.spots().stream())
            .noneMatch(spot ->
                layout.pin(spot)
                    || layout.arms(spot) > 0
                    || layout.board().partAt(spot).isPresent())
        && added.within(things()).isEmpty();
  }

  private Plan withGoals(UnaryOperator<String> change) {
    return with(
        things()
            .withParts(
                level().parts().stream()
                    .map(part ->
                        part.goal() == null
                            ? part
                            : Parts.withGoal(part, change.apply(part.goal())))
                    .toList()));
  }

  private Plan with(Piece things, List<LevelSpec.Stock> stock) {
    LevelSpec old = level();
    return new Plan(
        document.withValue(
            new LevelSpec(
                old.name(),
                old.hint(),
                old.stage(),
                old.width(),
                old.height(),
                old.timeLimit(),
                old.par(),
                things.parts(),
                stored(old.wires(), things.wires()),
                stored(old.walls(), things.walls()),
                stored(old.stock(), stock),
                stored(old.faults(), things.faults()),
                stored(old.movers(), things.movers()))));
  }

  /** A list that has become empty is left out of the file. */
  private static <T> @Nullable List<T> stored(@Nullable List<T> old, List<T> now) {
    if (now.equals(LevelSpec.listed(old))) {
      return old;
    }
    return now.isEmpty() ? null : now;
  }

  private static int side(String key, int wanted) {
    return (int) Declared.range(Declared.LEVEL, key).nearest(wanted);
  }
}
