package toybench.games.circuitpuzzle.bot.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.bot.layout.Terrain.Site;
import toybench.games.circuitpuzzle.bot.layout.Terrain.Stance;
import toybench.games.circuitpuzzle.bot.logic.Design;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Stands a design's parts on the board by simulated annealing: it nudges parts and swaps gates'
 * inputs, to shorten the wires that they would need.
 */
final class Placement {
  /** The cost of what cannot be built, in nodes of wire. */
  private static final int CLASH = 200;

  private static final int NUDGES_A_PART = 250;
  private static final double FIRST_HEAT = 8;
  private static final int NO_SOURCE = -1;

  private final Terrain terrain;
  private final Design design;
  private final Dice dice;
  private final List<Design.End> sources;
  private final List<List<Stance>> choices;
  private final List<Stance> stances = new ArrayList<>();

  /** For each feed, its source among {@link #sources}. Swapping inputs changes it. */
  private final int[] sourceOfFeed;

  /** What it costs to crowd a pin. Tries differ in it, since tight is short but may not route. */
  private final int elbowRoom;

  private final int nudges;
  private int nudged;
  private int cost;

  /** Every part of the design must fit somewhere. */
  Placement(Terrain terrain, Design design, Dice dice) {
    this.terrain = terrain;
    this.design = design;
    this.dice = dice;
    sources = design.feeds().stream().map(Design.Feed::source).distinct().toList();
    sourceOfFeed =
        design.feeds().stream().map(Design.Feed::source).mapToInt(sources::indexOf).toArray();
    choices =
        design.slots().stream().map(slot -> List.copyOf(terrain.stancesOf(slot).values())).toList();
    choices.forEach(fitting -> stances.add(anyOf(fitting)));
    elbowRoom = 1 + dice.below(8);
    nudges = NUDGES_A_PART * stances.size() + 4 * design.alike().size();
    cost = cost();
  }

  boolean settled() {
    return nudged == nudges;
  }

  /** Makes one change, and takes it back if it costs more than the heat allows. */
  void nudge() {
    double heat = FIRST_HEAT * (nudges - nudged++) / nudges;
    Runnable back =
        stances.isEmpty() || (!design.alike().isEmpty() && dice.chance(0.2))
            ? swapInputs()
            : movePart();
    int changed = cost();
    if (changed <= cost + heat * dice.between(0, 1) * dice.between(0, 2)) {
      cost = changed;
    } else {
      back.run();
    }
  }

  /** Whether the parts keep clear of each other, and no wall cuts a wire's ends apart. */
  boolean buildable() {
    return cost < Terrain.UNREACHABLE && crowding(0) == 0;
  }

  List<Part> parts() {
    return stances.stream().map(Stance::part).toList();
  }

  /** The sites that each source has to join, its own first. */
  List<List<Site>> nets() {
    List<List<Site>> nets = new ArrayList<>();
    for (Design.End source : sources) {
      nets.add(new ArrayList<>());
      nets.getLast().add(siteOf(source));
    }
    for (int feed = 0; feed < sourceOfFeed.length; feed++) {
      nets.get(sourceOfFeed[feed]).add(siteOf(design.feeds().get(feed).sink()));
    }
    return nets;
  }

  private Runnable movePart() {
    int part = dice.below(stances.size());
    Stance before = stances.get(part);
    Spot near = before.part().at().moved(dice.below(5) - 2, dice.below(5) - 2);
    Stance after = dice.chance(0.8) ? terrain.stancesOf(design.slots().get(part)).get(near) : null;
    stances.set(part, after == null ? anyOf(choices.get(part)) : after);
    return () -> stances.set(part, before);
  }

  private Runnable swapInputs() {
    List<Integer> inputs = anyOf(design.alike());
    int one = anyOf(inputs);
    int other = anyOf(inputs);
    Runnable swap =
        () -> {
          int source = sourceOfFeed[one];
          sourceOfFeed[one] = sourceOfFeed[other];
          sourceOfFeed[other] = source;
        };
    swap.run();
    return swap;
  }

  private int cost() {
    int total = crowding(elbowRoom);
    for (List<Site> net : nets()) {
      total += span(net);
    }
    return total;
  }

  /** The length of the shortest tree that joins some sites. It uses the list up. */
  private static int span(List<Site> sites) {
    int[] nearest = new int[sites.size()];
    Arrays.fill(nearest, Terrain.UNREACHABLE);
    int total = 0;
    int joined = 0;
    for (int left = sites.size() - 1; left > 0; left--) {
      Site newest = sites.set(joined, sites.get(left));
      nearest[joined] = nearest[left];
      joined = 0;
      for (int index = 0; index < left; index++) {
        nearest[index] = Math.min(nearest[index], newest.distanceTo(sites.get(index)));
        joined = nearest[index] < nearest[joined] ? index : joined;
      }
      total += nearest[joined];
    }
    return total;
  }

  /** The cost of parts and pins that are on, or in the way of, something else. */
  private int crowding(int tight) {
    int total = 0;
    for (int part = 0; part < stances.size(); part++) {
      Stance stance = stances.get(part);
      for (int other = 0; other < part; other++) {
        Block body = stances.get(other).body();
        total += within(stance.body(), body, 0, 0) ? CLASH : 0;
        total += within(stance.body(), body, 3, 1) ? tight / 2 : 0;
      }
      for (int pin = 0; pin < stance.pins().size(); pin++) {
        total += crowdingOfPin(part, pin, tight);
      }
    }
    return total;
  }

  /** A pin may stand right on what it has to join, and then needs no wire. */
  private int crowdingOfPin(int part, int pin, int tight) {
    List<Spot> pins = stances.get(part).pins();
    Spot spot = pins.get(pin);
    Spot front = spot.moved(pin == pins.size() - 1 ? 1 : -1, 0);
    int net = terrain.netAt(spot);
    int total =
        net == Terrain.NO_NET || joins(new Design.OnPin(part, pin), new Design.OnNet(net))
            ? 0
            : CLASH;
    total += terrain.layout().blocked(front) || terrain.layout().pin(front) ? tight : 0;
    for (int other = 0; other < stances.size(); other++) {
      Stance stance = stances.get(other);
      if (other != part && within(stances.get(part).body(), stance.body(), 3, 1)) {
        int shared = stance.pins().indexOf(spot);
        boolean clash =
            stance.body().covers(spot)
                || (shared >= 0
                    && !joins(new Design.OnPin(part, pin), new Design.OnPin(other, shared)));
        total += clash ? CLASH : 0;
        total += stance.body().covers(front) || stance.pins().contains(front) ? tight : 0;
      }
    }
    return total;
  }

  private boolean joins(Design.End one, Design.End other) {
    return sourceOf(one) != NO_SOURCE && sourceOf(one) == sourceOf(other);
  }

  private int sourceOf(Design.End end) {
    for (int feed = 0; feed < sourceOfFeed.length; feed++) {
      if (design.feeds().get(feed).sink().equals(end)
          || sources.get(sourceOfFeed[feed]).equals(end)) {
        return sourceOfFeed[feed];
      }
    }
    return NO_SOURCE;
  }

  /** Whether two blocks overlap, once one has grown by so much on each side. */
  private static boolean within(Block one, Block other, int across, int down) {
    return one.at().x() - across < other.at().x() + other.width()
        && other.at().x() - across < one.at().x() + one.width()
        && one.at().y() - down < other.at().y() + other.height()
        && other.at().y() - down < one.at().y() + one.height();
  }

  private Site siteOf(Design.End end) {
    return switch (end) {
      case Design.OnNet(int net) -> terrain.siteOf(net);
      case Design.OnPin(int part, int pin) -> terrain.siteAt(stances.get(part).pins().get(pin));
    };
  }

  private <T> T anyOf(List<T> items) {
    return items.get(dice.below(items.size()));
  }
}
