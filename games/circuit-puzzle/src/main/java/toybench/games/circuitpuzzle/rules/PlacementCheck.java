package toybench.games.circuitpuzzle.rules;

import static toybench.games.circuitpuzzle.rules.LevelCheck.place;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.LevelCheck.Finding;
import toybench.games.circuitpuzzle.rules.LevelCheck.Kind;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Checks where a level's things lie. Each gets one finding at most, for its first mistake. */
final class PlacementCheck {
  private final LevelSpec level;
  private final Board board;
  private final Layout drawn;
  private final Layout start;

  /** Two bits a node: whether a wire runs to the right of it, and whether one runs down. */
  private final BitSet laid = new BitSet();

  private final List<Part> placed = new ArrayList<>();
  private final List<Finding> found = new ArrayList<>();

  PlacementCheck(LevelSpec level) {
    this.level = level;
    board = Board.drawn(level);
    drawn = new Layout(board);
    start = new Layout(Board.atStart(level));
  }

  List<Finding> findings() {
    each("walls", level.walls(), (wall, path) -> onBoard("the wall", corners(wall), path));
    each("parts", level.parts(), this::checkPart);
    each("wires", level.wires(), this::checkWire);
    each("faults", level.faults(), this::checkFault);
    each("movers", level.movers(), this::checkMover);
    return found;
  }

  private static <T> void each(String key, @Nullable List<T> list, BiConsumer<T, String> check) {
    List<T> items = LevelSpec.listed(list);
    for (int index = 0; index < items.size(); index++) {
      check.accept(items.get(index), key + "[" + index + "]");
    }
  }

  private void checkPart(Part part, String path) {
    String name = "the " + part.kind() + " at " + place(part.at());
    if (!onBoard(name, Stream.concat(corners(part.body()), part.pins().stream()), path)) {
      return;
    }
    Optional<String> other =
        placed.stream()
            .filter(earlier -> covers(earlier.body(), part) || covers(part.body(), earlier))
            .map(earlier -> "the " + earlier.kind() + " at " + place(earlier.at()))
            .findFirst()
            .or(() ->
                board.walls().stream()
                    .filter(wall -> covers(wall, part))
                    .map(wall -> "the wall at " + place(wall.at()))
                    .findFirst());
    if (other.isPresent()) {
      String message = name + " overlaps " + other.get() + "; only pins may meet";
      found.add(Kind.PART_OVERLAPS.at(part.at(), path, message));
    }
    placed.add(part);
  }

  private void checkWire(Wire wire, String path) {
    List<Spot> corners = wire.path();
    long points = corners.stream().distinct().count();
    if (points < 2) {
      String message = "the wire has " + points + " different points; allowed: 2 or more";
      found.add(Kind.WIRE_TOO_SHORT.at(points == 0 ? null : corners.getFirst(), path, message));
      return;
    }
    if (!onBoard("the wire", corners.stream(), path)) {
      return;
    }
    for (int index = 1; index < corners.size(); index++) {
      Spot from = corners.get(index - 1);
      Spot to = corners.get(index);
      if (from.x() != to.x() && from.y() != to.y()) {
        String message =
            "the wire slants from %s to %s; allowed: along a row or a column"
                .formatted(place(from), place(to));
        found.add(Kind.WIRE_SLANTS.at(from, path, message));
        return;
      }
    }
    lay(wire.spots(), path);
  }

  private void lay(List<Spot> spots, String path) {
    Optional<Spot> blocked = spots.stream().filter(drawn::blocked).findFirst();
    if (blocked.isPresent()) {
      Spot at = blocked.get();
      String message =
          "the wire runs through the %s at %s; it has to go round"
              .formatted(
                  board.partAt(at).map(part -> part.kind().toString()).orElse("wall"), place(at));
      found.add(Kind.WIRE_BLOCKED.at(at, path, message));
      return;
    }
    for (int step = 1; step < spots.size(); step++) {
      Spot from = spots.get(step - 1);
      Spot to = spots.get(step);
      Spot first = from.compareTo(to) < 0 ? from : to;
      int stretch = 2 * (first.y() * board.width() + first.x()) + (from.x() == to.x() ? 1 : 0);
      if (laid.get(stretch)) {
        String message =
            "two wires lie on each other from %s to %s; they may only meet or cross"
                .formatted(place(from), place(to));
        found.add(Kind.WIRES_OVERLAP.at(from, path, message));
        return;
      }
      laid.set(stretch);
    }
  }

  private void checkFault(LevelSpec.Fault fault, String path) {
    Spot at = fault.at();
    boolean dead = fault.kind() == LevelSpec.FaultKind.DEAD;
    boolean placedWell =
        dead
            ? start.board().parts().stream()
                .anyMatch(part -> part.kind().isGate() && part.at().equals(at))
            : start.arms(at) > 0 && !start.crossing(at);
    if (!placedWell) {
      String allowed = dead ? "the \"at\" of a fixed gate" : "a fixed wire, but not a crossing";
      String message =
          "the " + fault.kind() + " fault is at " + place(at) + "; allowed: " + allowed;
      found.add(Kind.STRAY_FAULT.at(at, path, message));
    }
  }

  private void checkMover(LevelSpec.Mover mover, String path) {
    int points = mover.path().size();
    if (points == 0 || points > LevelCheck.MOST_WAYPOINTS) {
      String message =
          "the mover's path has " + points + " points; allowed: 1 to " + LevelCheck.MOST_WAYPOINTS;
      found.add(Kind.BAD_PATH.at(points == 0 ? null : mover.path().getFirst(), path, message));
    } else {
      onBoard("the mover", mover.path().stream().flatMap(at -> corners(mover.blockOn(at))), path);
    }
  }

  private boolean onBoard(String name, Stream<Spot> spots, String path) {
    Optional<Spot> off = spots.filter(spot -> !board.holds(spot)).findFirst();
    if (off.isPresent()) {
      Spot last = new Spot(board.width() - 1, board.height() - 1);
      Spot edge =
          new Spot(Math.clamp(off.get().x(), 0, last.x()), Math.clamp(off.get().y(), 0, last.y()));
      String message =
          "%s reaches %s, off the board; allowed: (0, 0) to %s"
              .formatted(name, place(off.get()), place(last));
      found.add(Kind.OFF_BOARD.at(edge, path, message));
    }
    return off.isEmpty();
  }

  private static boolean covers(Block block, Part part) {
    return part.pins().stream().anyMatch(block::covers)
        || part.body().spots().stream().anyMatch(block::covers);
  }

  private static Stream<Spot> corners(Block block) {
    return Stream.of(block.at(), block.at().moved(block.width() - 1, block.height() - 1));
  }
}
