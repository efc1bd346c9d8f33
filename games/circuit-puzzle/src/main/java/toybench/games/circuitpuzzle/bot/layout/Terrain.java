package toybench.games.circuitpuzzle.bot.layout;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Heading;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A starting board as ground to build on: where parts fit, and how far apart nodes are by wire. */
public final class Terrain {
  static final int UNREACHABLE = Short.MAX_VALUE;
  static final int NO_NET = -1;

  /** What a node on an obstacle's track counts as, in nodes. */
  static final int TRACK_COST = 8;

  /** Some nodes that are joined, with the distance from them to every other. */
  final class Site {
    private final List<Spot> spots;
    private short @Nullable [] distances;

    private Site(List<Spot> spots) {
      this.spots = spots;
    }

    List<Spot> spots() {
      return spots;
    }

    int distanceTo(Spot spot) {
      if (distances == null) {
        distances = flood(spots);
      }
      return distances[index(spot)];
    }

    int distanceTo(Site other) {
      if (other.spots.size() > spots.size()) {
        return other.distanceTo(this);
      }
      int least = UNREACHABLE;
      for (Spot spot : other.spots) {
        least = Math.min(least, distanceTo(spot));
      }
      return least;
    }
  }

  /** A part from the stock, standing where it fits the starting board. */
  record Stance(Part part, Block body, List<Spot> pins) {}

  private final Layout layout;
  private final Board board;
  private final Tracks tracks;
  private final List<LevelSpec.Stock> slots;
  private final List<Spot> nodes;
  private final List<Site> nodeSites;
  private final int[] netOfNode;
  private final int[] costOfNode;
  private final Map<Integer, Site> netSites = new LinkedHashMap<>();
  private final Map<Integer, Map<Spot, Stance>> stances = new LinkedHashMap<>();

  public Terrain(Wiring wiring, List<LevelSpec.Stock> slots, Tracks tracks) {
    this.slots = slots;
    this.tracks = tracks;
    layout = wiring.layout();
    board = layout.board();
    nodes = new Block(new Spot(0, 0), board.width(), board.height()).spots();
    nodeSites = nodes.stream().map(spot -> new Site(List.of(spot))).toList();
    netOfNode =
        nodes.stream()
            .mapToInt(spot -> wiring.conducts(spot) ? wiring.netAt(spot) : NO_NET)
            .toArray();
    costOfNode = nodes.stream().mapToInt(spot -> tracks.cross(spot) ? TRACK_COST : 1).toArray();
  }

  Layout layout() {
    return layout;
  }

  Tracks tracks() {
    return tracks;
  }

  Site siteAt(Spot spot) {
    return nodeSites.get(index(spot));
  }

  /** The nodes of a net on which a wire can end. */
  Site siteOf(int net) {
    return netSites.computeIfAbsent(
        net,
        _ ->
            new Site(
                nodes.stream()
                    .filter(spot -> netAt(spot) == net && layout.takesEnd(spot))
                    .toList()));
  }

  int netAt(Spot spot) {
    return netOfNode[index(spot)];
  }

  /** Everywhere that a slot's part fits. */
  Map<Spot, Stance> stancesOf(int slot) {
    return stances.computeIfAbsent(
        slot,
        _ -> {
          Map<Spot, Stance> fitting = new LinkedHashMap<>();
          nodes.stream()
              .map(slots.get(slot)::part)
              .filter(layout::fits)
              .forEach(part -> fitting.put(part.at(), new Stance(part, part.body(), part.pins())));
          return fitting;
        });
  }

  /** A wire can end on a pin, but not pass over one. */
  private short[] flood(List<Spot> from) {
    short[] distances = new short[nodes.size()];
    Arrays.fill(distances, (short) UNREACHABLE);
    from.forEach(spot -> distances[index(spot)] = 0);
    Queue<Spot> open = new ArrayDeque<>(from);
    Heading[] headings = Heading.values();
    while (!open.isEmpty()) {
      Spot spot = open.remove();
      for (Heading heading : headings) {
        Spot next = heading.from(spot);
        int distance =
            layout.blocked(next) ? UNREACHABLE : distances[index(spot)] + costOfNode[index(next)];
        if (distance < UNREACHABLE && distance < distances[index(next)]) {
          distances[index(next)] = (short) distance;
          if (!layout.pin(next)) {
            open.add(next);
          }
        }
      }
    }
    return distances;
  }

  private int index(Spot spot) {
    return spot.y() * board.width() + spot.x();
  }
}
