package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;
import toybench.games.circuitpuzzle.bot.logic.Schematic.GateSlot;

/**
 * Lists the designs that grow from one sketch. Any circuit is a chain of gates for each bulb, and
 * some side gates that feed the chains. Chains are cheap to find, and side gates have to be tried
 * blindly; so it goes through the designs with no side gate, smallest first, then those with one,
 * and so on.
 */
final class Enumeration {
  /** About as many steps of a chain as take the time of a tick. */
  private static final int STEPS_A_TICK = 100;

  private static final int STEPS_OF_A_SKETCH = 10;

  /**
   * A sketch to go on from.
   *
   * @param goal the first that it has not met
   * @param sides how many more side gates it is to get
   * @param newest where the signals of the side gate just added begin; 0 if none was
   */
  private record Node(Sketch sketch, int goal, int sides, int newest) {}

  private final Schematic schematic;
  private final Chains chains;
  private final Sketch start;
  private final Deque<Node> open = new ArrayDeque<>();
  private final int waiting;
  private int mostGates;
  private int sides;
  private int gates = -1;
  private long steps;

  Enumeration(Schematic schematic, Sketch start) {
    this.schematic = schematic;
    this.start = start;
    chains = new Chains(schematic);
    waiting = start.waiting().size();
    mostGates = schematic.gateSlots().stream().mapToInt(GateSlot::count).sum();
  }

  void limit(int most) {
    mostGates = Math.min(mostGates, most);
    if (gates > mostGates) {
      open.clear();
    }
  }

  boolean exhausted() {
    return mostGates < 0 || sides > mostGates + waiting;
  }

  /** The work done, in ticks. */
  long work() {
    return steps / STEPS_A_TICK;
  }

  /** Looks at one more sketch, and gives its design if it is complete. */
  Optional<Design> step() {
    steps += STEPS_OF_A_SKETCH;
    Node node = open.poll();
    if (node == null) {
      beginNextPass();
    } else if (node.goal() < schematic.goals().size()) {
      expand(node);
    } else if (node.sides() == 0 && node.sketch().gates() == gates) {
      steps += 10 * STEPS_A_TICK;
      return new Drafting(schematic, node.sketch()).design();
    }
    return Optional.empty();
  }

  private void beginNextPass() {
    gates++;
    if (gates > mostGates) {
      sides++;
      gates = Math.max(0, sides - waiting);
    }
    open.add(new Node(start, 0, sides, 0));
  }

  private void expand(Node node) {
    Schematic.Goal goal = schematic.goals().get(node.goal());
    Sketch sketch = node.sketch();
    int spare = gates - sketch.gates();
    if (node.sides() > 0 && sketch.on(goal.net()) == null) {
      for (GateSlot slot : schematic.gateSlots()) {
        if (spare > 0 && sketch.left(slot) > 0) {
          addSideGates(node, slot, Choice.NONE, slot.logic().start());
        }
      }
      for (Device device : sketch.waiting()) {
        feedSidePart(node, sketch, device, 0);
      }
    }
    int forChain = spare - Math.max(0, node.sides() - sketch.waiting().size());
    if (forChain >= 0 && (node.sides() == 0 || node.goal() + 1 < schematic.goals().size())) {
      for (Sketch met : chains.reach(sketch, goal, forChain).reversed()) {
        open.push(new Node(met, node.goal() + 1, node.sides(), 0));
      }
      steps += chains.steps();
    }
  }

  private void addSideGates(Node node, GateSlot slot, Choice inputs, int output) {
    Sketch sketch = node.sketch();
    steps++;
    if (inputs.size() < slot.inputs()) {
      for (int index = inputs.size() == 0 ? 0 : inputs.leastNext();
          index < sketch.size();
          index++) {
        addSideGates(node, slot, inputs.and(index), slot.logic().with(output, sketch.truth(index)));
      }
      return;
    }
    int truth = output & schematic.everySetting();
    // Side gates that do not feed each other could come in any order, so one order is enough.
    boolean inOrder = inputs.last() >= node.newest() || truth > sketch.truth(node.newest());
    if (inOrder && !sketch.has(truth)) {
      pushSide(node, sketch.plus(slot, inputs.among(sketch)));
    }
  }

  /** Feeds a fixed part's open inputs in every way, those that are alike in rising order. */
  private void feedSidePart(Node node, Sketch sketch, Device device, int from) {
    steps += STEPS_OF_A_SKETCH;
    List<Integer> unfed = sketch.unfed(device);
    if (unfed.isEmpty()) {
      pushSide(node, sketch);
    }
    unfed.stream()
        .filter(schematic::open)
        .findFirst()
        .ifPresent(net -> {
          boolean lone = schematic.lone(net);
          for (int index = lone ? from : 0; index < sketch.size(); index++) {
            feedSidePart(
                node,
                sketch.feeding(net, sketch.signals().get(index)),
                device,
                lone ? index : from);
          }
        });
  }

  private void pushSide(Node node, Sketch larger) {
    steps += STEPS_OF_A_SKETCH;
    boolean fromStock = larger.gates() > node.sketch().gates();
    open.push(
        new Node(larger, node.goal(), node.sides() - 1, fromStock ? node.sketch().size() : 0));
  }
}
