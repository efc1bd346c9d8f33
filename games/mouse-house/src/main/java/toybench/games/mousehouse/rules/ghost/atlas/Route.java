package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import toybench.games.mousehouse.rules.mouse.Body;

/** The best way to one perch from every other. */
public final class Route {

  private final Atlas atlas;
  private final @Nullable Perch start;
  private final double[] costs;
  private final double[] seconds;
  private final @Nullable Link[] next;

  private record Open(double cost, Perch perch) implements Comparable<Open> {
    @Override
    public int compareTo(Open other) {
      int order = Double.compare(cost, other.cost);
      return order != 0 ? order : Integer.compare(perch.index(), other.perch.index());
    }
  }

  Route(Atlas atlas, @Nullable Perch destination, Nerve nerve) {
    this.atlas = atlas;
    start = atlas.start();
    costs = new double[atlas.perches().size()];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    seconds = costs.clone();
    next = new Link[costs.length];
    if (destination != null) {
      spreadFrom(destination, nerve);
    }
  }

  public Atlas atlas() {
    return atlas;
  }

  /** Null at the end, and where there is no way. */
  public @Nullable Link next(Perch perch) {
    return next[perch.index()];
  }

  /** The perch at which a mouse joins this route from the ground under it, if it can. */
  public @Nullable Perch join(Body body) {
    return atlas.find(body.x(), body.y(), body.z(), this);
  }

  /** The time that the rest of the way takes with no pause; infinite where there is none. */
  public double secondsFrom(@Nullable Perch perch) {
    return perch == null ? Double.POSITIVE_INFINITY : seconds[perch.index()];
  }

  /** As {@link #secondsFrom(Perch)}, with the run to the perch. */
  public double secondsFrom(Body body, @Nullable Perch perch) {
    return secondsFrom(perch)
        + (perch == null ? 0 : atlas.secondsFor(perch.distanceTo(body.x(), body.z())));
  }

  public double secondsFromStart() {
    return secondsFrom(start);
  }

  public List<Link> hopsFrom(@Nullable Perch perch, int most) {
    List<Link> hops = new ArrayList<>();
    for (Link link = perch == null ? null : next(perch);
        link != null && hops.size() < most;
        link = next(link.to())) {
      if (link.hop()) {
        hops.add(link);
      }
    }
    return hops;
  }

  /** The seconds from a perch, with what the risks on the way are worth avoiding. */
  public double cost(@Nullable Perch perch) {
    return perch == null ? Double.POSITIVE_INFINITY : costs[perch.index()];
  }

  int size() {
    return costs.length;
  }

  /** Dijkstra's search, backward along the links. */
  private void spreadFrom(Perch destination, Nerve nerve) {
    costs[destination.index()] = 0;
    seconds[destination.index()] = 0;
    Queue<Open> queue = new PriorityQueue<>(List.of(new Open(0, destination)));
    while (!queue.isEmpty()) {
      Open open = queue.remove();
      if (open.cost() > costs[open.perch().index()]) {
        continue;
      }
      for (Link link : atlas.into(open.perch())) {
        int from = link.from().index();
        double cost = open.cost() + nerve.cost(link);
        if (cost < costs[from]) {
          costs[from] = cost;
          seconds[from] = seconds[open.perch().index()] + link.seconds();
          next[from] = link;
          queue.add(new Open(cost, link.from()));
        }
      }
    }
  }
}
