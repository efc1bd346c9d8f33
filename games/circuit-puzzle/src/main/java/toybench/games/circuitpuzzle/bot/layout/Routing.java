package toybench.games.circuitpuzzle.bot.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.bot.layout.Terrain.Site;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Wires up placed parts, one wire a step. Each wire branches from the nearest node of what its net
 * has joined so far. When one finds no way, all begins again with that net first.
 */
final class Routing {
  private static final int RESTARTS = 3;
  private static final int ENDS_TRIED = 4;

  /** Two nodes that a wire could join. */
  private record Span(Spot from, Spot to, Site sink, int distance) {}

  private final Terrain terrain;
  private final List<Part> parts;
  private final List<List<Site>> nets;
  private final Set<Spot> sweptAtTheEnd;
  private final List<List<Spot>> ways = new ArrayList<>();
  private final List<Site> sinks = new ArrayList<>();
  private final Set<Spot> tree = new LinkedHashSet<>();
  private int net = -1;
  private int restarts;
  private int routes;

  /** A wire that has to cross a track keeps off {@code sweptAtTheEnd}, where it would not last. */
  Routing(Terrain terrain, Placement placement, Set<Spot> sweptAtTheEnd, Dice dice) {
    this.terrain = terrain;
    this.sweptAtTheEnd = sweptAtTheEnd;
    parts = placement.parts();
    nets = placement.nets();
    dice.shuffle(nets);
  }

  boolean failed() {
    return restarts > RESTARTS;
  }

  Optional<Plan> plan() {
    return net < nets.size() ? Optional.empty() : Optional.of(new Plan(parts, List.copyOf(ways)));
  }

  /** Returns how often it asked the router. */
  int step() {
    routes = 0;
    if (sinks.isEmpty()) {
      beginNextNet();
    } else if (!joinNearestSink()) {
      nets.addFirst(nets.remove(net));
      restarts += net == 0 ? RESTARTS + 1 : 1;
      net = -1;
      ways.clear();
      sinks.clear();
    }
    return routes;
  }

  private void beginNextNet() {
    net++;
    if (net < nets.size()) {
      sinks.addAll(nets.get(net));
      tree.clear();
      tree.addAll(sinks.removeFirst().spots());
    }
  }

  private boolean joinNearestSink() {
    Layout layout = new Layout(new Plan(parts, ways).builtOn(terrain.layout().board()));
    List<Span> spans = nearestSpans(layout);
    if (!spans.isEmpty() && spans.getFirst().distance() == 0) {
      join(spans.getFirst().sink());
      return true;
    }
    return join(layout, spans, terrain.tracks()::cross)
        || (!terrain.tracks().none() && join(layout, spans, sweptAtTheEnd::contains));
  }

  private List<Span> nearestSpans(Layout layout) {
    List<Span> spans = new ArrayList<>();
    for (Site sink : sinks) {
      for (Spot from : tree) {
        sink.spots().stream()
            .filter(to -> layout.takesEnd(from) && layout.takesEnd(to))
            .min(Comparator.comparingInt(from::stepsTo))
            .ifPresent(to -> spans.add(new Span(from, to, sink, sink.distanceTo(from))));
      }
    }
    return spans.stream()
        .sorted(Comparator.comparingInt(Span::distance))
        .limit(ENDS_TRIED)
        .toList();
  }

  private boolean join(Layout layout, List<Span> spans, Predicate<Spot> barred) {
    for (Span span : spans) {
      routes++;
      // From the sink, which is the likelier to be shut in, so that a failure is quick.
      Optional<List<Spot>> way = Router.route(layout, span.to(), span.from(), barred);
      if (way.isPresent()) {
        ways.add(way.get().reversed());
        tree.addAll(way.get());
        join(span.sink());
        return true;
      }
    }
    return false;
  }

  private void join(Site sink) {
    sinks.remove(sink);
    tree.addAll(sink.spots());
  }
}
