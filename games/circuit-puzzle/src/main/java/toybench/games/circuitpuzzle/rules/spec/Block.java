package toybench.games.circuitpuzzle.rules.spec;

import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.json.Range;

/** A rectangle of nodes, from its top left one. */
public record Block(
    Spot at,
    @Range(min = 1, max = LevelSpec.LONGEST_SIDE, help = "Width in nodes") int width,
    @Range(min = 1, max = LevelSpec.LONGEST_SIDE, help = "Height in nodes") int height) {

  public boolean covers(Spot spot) {
    return spot.x() >= at.x()
        && spot.x() < at.x() + width
        && spot.y() >= at.y()
        && spot.y() < at.y() + height;
  }

  public List<Spot> spots() {
    return IntStream.range(0, width * height)
        .mapToObj(index -> at.moved(index % width, index / width))
        .toList();
  }
}
