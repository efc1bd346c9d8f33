package toybench.games.circuitpuzzle.rules.spec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wire along the grid's lines. It joins all that it touches, except a wire that it crosses.
 *
 * @param path its two ends, and the corners between them
 * @param players in a level's file, whether it only shows the designer's own solution; in play,
 *     whether the player has drawn it
 */
public record Wire(List<Spot> path, @Nullable Boolean players) {
  /** From every node on a way. */
  public static Wire along(List<Spot> spots, @Nullable Boolean players) {
    List<Spot> corners = new ArrayList<>();
    for (int index = 0; index < spots.size(); index++) {
      boolean end = index == 0 || index == spots.size() - 1;
      if (end
          || (spots.get(index - 1).x() != spots.get(index + 1).x()
              && spots.get(index - 1).y() != spots.get(index + 1).y())) {
        corners.add(spots.get(index));
      }
    }
    return new Wire(List.copyOf(corners), players);
  }

  public boolean fixed() {
    return players == null || !players;
  }

  /** Every node that it touches, in order. A slanting stretch goes across first. */
  public List<Spot> spots() {
    List<Spot> spots = new ArrayList<>(path.subList(0, Math.min(1, path.size())));
    for (Spot corner : path) {
      while (!spots.getLast().equals(corner)) {
        Spot last = spots.getLast();
        int across = Integer.signum(corner.x() - last.x());
        spots.add(last.moved(across, across == 0 ? Integer.signum(corner.y() - last.y()) : 0));
      }
    }
    return spots;
  }

  public int length() {
    int length = 0;
    for (int index = 1; index < path.size(); index++) {
      length += path.get(index - 1).stepsTo(path.get(index));
    }
    return length;
  }
}
