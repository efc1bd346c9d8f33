package toybench.games.circuitpuzzle.bot.layout;

import java.util.List;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/**
 * A solution, ready to be built.
 *
 * @param ways every node of each wire
 */
public record Plan(List<Part> parts, List<List<Spot>> ways) {
  /** The finished board. */
  public Board builtOn(Board start) {
    return start
        .withParts(Stream.concat(start.parts().stream(), parts.stream()).toList())
        .withWires(
            Stream.concat(start.wires().stream(), ways.stream().map(way -> Wire.along(way, true)))
                .toList());
  }

  /** The length of its wires, in which a node on a track counts for several. */
  public int cost(Tracks tracks) {
    return ways.stream()
            .flatMap(List::stream)
            .mapToInt(spot -> tracks.cross(spot) ? Terrain.TRACK_COST : 1)
            .sum()
        - ways.size();
  }
}
